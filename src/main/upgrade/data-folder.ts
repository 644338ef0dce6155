import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type Message, message } from '../../shared/i18n';
import { cannot, firstOf, tryReading } from '../platform/errors';
import { filesBelow } from '../platform/folders';
import type { YieldPoint } from '../platform/job';
import { readStart } from '../platform/text-file';
import type { Store } from '../store/store';
import { BEFORE_UPGRADE, EARLIER_CACHES, EARLIER_FOLDERS, HEARD_ERASURES } from './detect';
import { Source } from './source';
import { takeIn } from './take-in';

/** Unlike `before-upgrade`, it is never removed, since the store lacks what its files hold. */
const NOT_UPGRADED = 'not-upgraded';

/** It never replaces a file of the same name from an earlier upgrade. */
function moveInto(dataFolder: string, folder: string, path: string): void {
  const wanted = join(dataFolder, folder, relative(dataFolder, path));
  let target = wanted;
  for (let copy = 2; existsSync(target); copy += 1) target = `${wanted}.${copy}`;
  mkdirSync(dirname(target), { recursive: true });
  renameSync(path, target);
}

function removeIfEmpty(folder: string): void {
  // A folder that stays is looked at again at the next start.
  tryReading(folder, () => {
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isDirectory()) removeIfEmpty(join(folder, entry.name));
    rmdirSync(folder);
  });
}

/** A file that could not be read this time stays where it is, to be tried at the next start. */
async function moveAside(
  dataFolder: string,
  source: Source,
  yieldPoint: YieldPoint,
): Promise<void> {
  const unusable = [...source.refused, ...source.strangers];
  const moves = [
    [BEFORE_UPGRADE, [...source.taken, ...source.damaged]],
    [NOT_UPGRADED, unusable],
  ] as const;
  for (const [folder, paths] of moves)
    for (const path of paths) {
      await yieldPoint(() => ({ done: 1 }));
      try {
        moveInto(dataFolder, folder, path);
      } catch (error) {
        source.problems.push(cannot('Write', path, error));
      }
    }
  for (const name of EARLIER_FOLDERS) removeIfEmpty(join(dataFolder, name));
}

/** Adds this computer's earlier files to the store. They move only once it is all on the disk. */
export async function upgradeDataFolder(
  dataFolder: string,
  store: Store,
  yieldPoint: YieldPoint,
  { keepFiles = false }: { keepFiles?: boolean } = {},
): Promise<{ problems: Message[] }> {
  const unlisted: Message[] = [];
  const paths = [
    ...EARLIER_FOLDERS.flatMap((name) =>
      filesBelow(join(dataFolder, name), (problem) => unlisted.push(problem)),
    ),
    ...[HEARD_ERASURES, ...EARLIER_CACHES].map((name) => join(dataFolder, name)).filter(existsSync),
  ];
  const source = new Source({ paths, read: async (path, most) => readStart(path, most) }, 'own');
  const { isStored } = await takeIn(source, store, yieldPoint);
  const movesFiles = isStored && !keepFiles;
  if (movesFiles) await moveAside(dataFolder, source, yieldPoint);

  const strangers = source.strangers.map((path) => message('upgrade.notALesson', { path }));
  const problems = firstOf([...unlisted, ...source.problems, ...strangers]);
  if (movesFiles && source.refused.length + strangers.length > 0)
    problems.push(message('upgrade.setAside', { path: join(dataFolder, NOT_UPGRADED) }));
  return { problems };
}
