import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Message } from '../../shared/i18n';
import { NEVER_YIELD } from '../platform/job';
import { Pupils, type Records } from '../pupils/directory';
import { CodeBook } from '../room/code-book';
import { RoomKeys } from '../room/keys';
import { readClassFolder } from '../room/read-only';
import { peekAtSettings } from '../settings/store';
import { Store } from '../store/store';
import { DATABASE_FILE } from '../store/tables';
import { earlierRoomFolder, hasEarlierFiles } from '../upgrade/detect';
import type { Launch } from './launch';

/** All that a data folder holds, with the class folder that the flag names. Neither is changed. */
export async function openSnapshot({
  folder,
  config,
  classFolder,
}: Launch): Promise<{ records: Records; problems: Message[] }> {
  const hasEarlier = hasEarlierFiles(folder);
  const path = join(folder, DATABASE_FILE);
  const scratch = hasEarlier || classFolder !== undefined || !existsSync(path);
  const store = new Store(folder, { scratch, readOnly: !scratch });
  const problems: Message[] = [];
  if (hasEarlier) {
    const { upgradeDataFolder } = await import('../upgrade');
    problems.push(
      ...(await upgradeDataFolder(folder, store, NEVER_YIELD, { keepFiles: true })).problems,
    );
  }
  if (classFolder) {
    const { roomKey, pinHash } = { ...peekAtSettings(folder), ...config };
    const keys = [
      ...(roomKey ? [RoomKeys.ofRoomKey(roomKey)] : []),
      ...new CodeBook(folder).codes.map(RoomKeys.ofCode).reverse(),
    ];
    problems.push(...(await readClassFolder(classFolder, store, keys, earlierRoomFolder(pinHash))));
  }
  return { records: { store, pupils: new Pupils(store) }, problems };
}
