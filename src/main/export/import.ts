import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { type Message, message, sentences } from '../../shared/i18n';
import { firstOf, reading, refuse, tryReading, UserError } from '../platform/errors';
import { filesBelow, isClutter } from '../platform/folders';
import type { YieldPoint } from '../platform/job';
import { readStart } from '../platform/text-file';
import type { Changes, Store } from '../store/store';
import { addBackup, isBackup } from './backup';

const MAX_FILES = 50_000;
const MAX_NAMED = 5;

function pathsAt(source: string, problems: Message[]): string[] {
  if (!reading(source, () => statSync(source)).isDirectory()) return [source];
  const paths = filesBelow(source, (problem) => problems.push(problem), MAX_FILES + 1);
  if (paths.length > MAX_FILES)
    refuse(message('import.tooMany', { path: source, limit: MAX_FILES }));
  return paths.filter((path) => !isClutter(path)).sort();
}

function describeStrangers(paths: readonly string[]): Message[] {
  const shown = paths.slice(0, MAX_NAMED).map((path) => basename(path));
  const names = (paths.length > MAX_NAMED ? [...shown, '…'] : shown).join(', ');
  return names ? [message('import.strangers', { files: paths.length, names })] : [];
}

/**
 * Adds a backup, a lesson file, or all of those below a folder. Doing it again changes nothing.
 * Throws a UserError if nothing could be read.
 */
export async function importFrom(
  source: string,
  store: Store,
  yieldPoint: YieldPoint,
): Promise<{ done: Message; problems: Message[] }> {
  const problems: Message[] = [];
  const paths = pathsAt(source, problems);
  const backups: string[] = [];
  for (const path of paths) {
    await yieldPoint(() => ({ done: 0 }));
    if (tryReading(path, () => statSync(path).isFile() && isBackup(path))) backups.push(path);
  }

  const counts: Changes['rounds'][] = [];
  for (const path of backups) {
    try {
      const added = await addBackup(store, { path, size: statSync(path).size }, yieldPoint);
      counts.push(added.rounds);
      problems.push(...added.problems);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(error.detail);
    }
  }
  const { takeInEarlierFiles } = await import('../upgrade');
  const others = {
    paths: paths.filter((path) => !backups.includes(path)),
    read: async (path: string, maxBytes: number) => readStart(path, maxBytes),
  };
  const earlier = await takeInEarlierFiles(others, store, yieldPoint, { from: 'import' });
  problems.push(...earlier.problems);

  const total = (fate: keyof Changes['rounds']): number =>
    [...counts, earlier.rounds].reduce((sum, rounds) => sum + rounds[fate], 0);
  const [fresh, known, deleted] = [total('fresh'), total('known'), total('deleted')];
  const strangers = describeStrangers(earlier.strangers);
  const wasRead = counts.length + earlier.taken.length + fresh + known + deleted > 0;
  if (!wasRead)
    refuse(
      sentences(message('import.nothing', { path: source }), ...strangers, ...firstOf(problems)),
    );
  const { failure } = store.database;
  if (failure) refuse(message('import.notSaved', { cause: failure }));
  const skipped = deleted > 0 ? [message('import.erased', { rounds: deleted })] : [];
  return {
    done: sentences(message('import.done', { fresh, known }), ...skipped, ...strangers),
    problems,
  };
}
