import type { Message } from '../../shared/i18n';
import type { Pool } from '../lessons/pool';
import type { Notes } from '../notes/notes';
import { FolderReader } from './folder-reader';
import { NoteReader } from './note-reader';
import { Share } from './share';
import { connectInThisProcess } from './worker/serve';

/** Opens a class folder for a command with no window. It writes nothing. */
export async function openToRead(
  classFolder: string,
  notes: Notes,
): Promise<{ pool: Pool; problems: Message[] }> {
  const share = new Share(classFolder, connectInThisProcess);
  await share.call('inspect', classFolder);
  // Years of robots and stars would only take up memory.
  const noteReader = new NoteReader(share, {
    pooled: (kind) => notes.pooled(kind),
    setPooled: (name, note) =>
      (note && ['robot', 'ladder', 'bug'].includes(note.kind)) || notes.setPooled(name, note),
  });
  await noteReader.readAll();
  const pool = new FolderReader(share);
  return { pool, problems: [...noteReader.problems, ...(await pool.findAll()).problems] };
}
