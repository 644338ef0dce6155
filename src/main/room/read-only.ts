import { type Message, message } from '../../shared/i18n';
import { refuse } from '../platform/errors';
import { NEVER_YIELD } from '../platform/job';
import type { Store } from '../store/store';
import { earlierFilesIn } from './earlier-folder';
import type { RoomKeys } from './keys';
import { roomIdsIn } from './layout';
import { Presence } from './presence';
import { Share } from './share';
import { Sync } from './sync';
import { connectInThisProcess } from './worker/serve';

/** Adds all that a class folder holds to a store, and writes nothing there. Says what was skipped. */
export async function readClassFolder(
  folder: string,
  store: Store,
  knownKeys: readonly RoomKeys[],
  earlierOwnFolder?: string,
): Promise<Message[]> {
  const share = new Share(folder, connectInThisProcess);
  await share.call('inspect');
  const logs = await share.call('listLogs');
  const rooms = roomIdsIn(logs);
  const keys =
    knownKeys.find(({ id }) => rooms.includes(id)) ?? (rooms.length ? undefined : knownKeys[0]);
  if (!keys && logs.length > 0) refuse(message('folder.needsKey', { path: folder }));

  if (keys && logs.length > 0) {
    store.sendTo({ room: keys.id });
    const sync = new Sync({ store, share, keys, presence: new Presence(), readOnly: true });
    // A pupil's computer has passed over other days' rounds.
    sync.restart({ fromStart: true });
    while (await sync.poll(undefined, NEVER_YIELD));
    // Plain files beside a room are anybody's, and count for nothing.
    return sync.skipped;
  }
  const { applyProposedDeletions, takeInEarlierFiles } = await import('../upgrade');
  const files = await earlierFilesIn(share, earlierOwnFolder);
  const { problems } = await takeInEarlierFiles(files, store, NEVER_YIELD, {
    from: 'class-folder',
  });
  applyProposedDeletions(store);
  return problems;
}
