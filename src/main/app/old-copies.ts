import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Message } from '../../shared/i18n';
import { namesIn } from '../platform/folders';
import type { Store } from '../store/store';
import { MAX_UPGRADED_REVISION, removeEarlierFiles } from '../upgrade/detect';

const SET_ASIDE = /^roshambo\.damaged-(\d+)\.db/;

/**
 * The files from before an upgrade, and a damaged database, hold names that a deletion can't reach.
 * So each is kept only until a deletion is made after it.
 */
export async function removeOldCopies(dataFolder: string, store: Store): Promise<Message[]> {
  const latest = store.latestRevisionOf('deletion');
  if (latest <= MAX_UPGRADED_REVISION || store.database.failure) return [];
  for (const name of namesIn(dataFolder))
    if (Number(SET_ASIDE.exec(name)?.[1]) < latest) rmSync(join(dataFolder, name), { force: true });
  return removeEarlierFiles(dataFolder);
}
