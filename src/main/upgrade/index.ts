// Turns the lesson files and notes of earlier releases into records. Nothing else knows them.
import type { Message } from '../../shared/i18n';
import type { YieldPoint } from '../platform/job';
import type { Changes, Store } from '../store/store';
import { type EarlierFiles, Source } from './source';
import { takeIn } from './take-in';

export { upgradeDataFolder } from './data-folder';
export { applyProposedDeletions } from './erasures';
export type { EarlierFiles };

export interface TakenIn {
  rounds: Changes['rounds'];
  problems: Message[];
  /** The files that can be removed: the store has all that they hold, or they are of no more use. */
  taken: string[];
  /** The files that are none of ours. */
  strangers: string[];
}

export async function takeInEarlierFiles(
  files: EarlierFiles,
  store: Store,
  yieldPoint: YieldPoint,
  { from }: { from: 'import' | 'class-folder' },
): Promise<TakenIn> {
  const source = new Source(files, from);
  const { rounds, isStored } = await takeIn(source, store, yieldPoint);
  const { problems, taken, strangers } = source;
  return { rounds, problems, taken: isStored ? taken : [], strangers };
}
