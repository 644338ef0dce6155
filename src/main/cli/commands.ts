import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { type Message, message } from '../../shared/i18n';
import { AppController } from '../app/controller';
import type { Launch } from '../app/launch';
import { claimDataFolder } from '../electron/data-folder';
import { openToRead } from '../class-folder/read-only';
import { exportCsv } from '../export/csv';
import { Notes } from '../notes/notes';
import { LessonLibrary } from '../lessons/library';
import { LessonStore } from '../lessons/store';
import { importLessons } from '../export/import';
import { firstOf, UserError } from '../platform/errors';
import { NO_PAUSE } from '../platform/job';
import { peekAtSettings } from '../settings/store';
import { warn } from './exit';
import type { Flags } from './flags';
import { playLeagueIn } from './league';

const MOST_WARNINGS = 100;

async function exportAll(
  path: string,
  { folder, config, classFolder }: Launch,
  flags: Flags,
): Promise<Message> {
  if (!existsSync(folder)) warn(message('files.noFolder', { path: folder }));
  // Few rounds are held at a time, but in a long export V8 would let garbage pile up to many times that.
  setFlagsFromString('--heap-growing-percent=50');
  const notes = new Notes(folder);
  const library = new LessonLibrary(new LessonStore(folder), notes);
  const { pool, problems = [] } = classFolder ? await openToRead(classFolder, notes) : {};
  library.pool = pool;
  const separator = flags['csv-separator'] ?? { ...peekAtSettings(folder), ...config }.csvSeparator;
  const request = { path, separator, sheet: 'rounds', dataFolder: folder } as const;
  const { done, warnings } = await exportCsv(
    { library, notes },
    await library.listAll(),
    request,
    NO_PAUSE,
  );
  firstOf([...warnings, ...problems], MOST_WARNINGS).forEach(warn);
  return done;
}

async function importAll(path: string, { folder }: Launch): Promise<Message> {
  const storage = { store: new LessonStore(folder), notes: new Notes(folder) };
  const { done, warnings } = await importLessons(path, storage, NO_PAUSE);
  warnings.forEach(warn);
  return done;
}

function resetPin(launch: Launch): Message {
  if (!existsSync(launch.folder)) return message('files.noFolder', { path: launch.folder });
  if (!claimDataFolder()) throw new UserError(message('terminal.closeFirst'));
  new AppController(launch).lock.forgetPin();
  return message('terminal.pinForgotten');
}

/** Does the work of flags that ask for no window, and gives its last line. */
export async function runCommand(flags: Flags, launch: Launch): Promise<Message> {
  const { 'export-csv': csvPath, import: source, league } = flags;
  if (league) return playLeagueIn(league, launch);
  if (csvPath) {
    if (source) warn(await importAll(source, launch));
    return exportAll(csvPath, launch, flags);
  }
  if (source) return importAll(source, launch);
  if (flags['reset-pin']) return resetPin(launch);
  throw new UserError(message('request.refused'));
}
