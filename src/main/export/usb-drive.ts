import { join } from 'node:path';
import { type Message, message, sentences } from '../../shared/i18n';
import { textOfCopy } from '../lessons/copy';
import type { Storage } from '../lessons/storage';
import { replaceFile } from '../platform/atomic-file';
import { tryReading, writing } from '../platform/errors';
import { ensureFolder } from '../platform/folders';
import type { Pause } from '../platform/job';

/** Writes every lesson on this computer into a folder. Many computers can share one drive. */
export async function copyLessonsTo(
  drive: string,
  { store, notes, library }: Storage,
  pause: Pause,
): Promise<Message> {
  const { byLesson, warnings } = store.list();
  const folder = writing(drive, () => ensureFolder(drive, 'roshambo-lessons'));
  let rounds = 0;
  for (const [place, [lesson, paths]] of [...byLesson].entries()) {
    await pause(() => ({ done: place / byLesson.size }));
    const files = paths.flatMap(
      (path) =>
        tryReading(
          path,
          () => store.read(path),
          (problem) => warnings.push(problem),
        ) ?? [],
    );
    files.push(...store.unsavedOf(lesson));
    for (const file of files) {
      const [target, text] = [join(folder, file.copyName), textOfCopy(file, notes.erasures.here)];
      if (text) writing(target, () => replaceFile(target, text));
    }
    rounds += library.merge(files).size;
  }
  return sentences(message('lessons.copied', { rounds, path: folder }), ...warnings);
}
