import { posix } from 'node:path';
import { message } from '../../shared/i18n';
import { refuse } from '../platform/errors';
import type { EarlierFiles } from '../upgrade';
import { isEarlierRoomPath } from '../upgrade/detect';
import type { Share } from './share';

/** What an earlier release stored in a class folder, read through the share's own process. */
export async function earlierFilesIn(share: Share, roomFolder?: string): Promise<EarlierFiles> {
  const names = await share.call('listTop');
  const ownFolder = names.find((name) => name === roomFolder);
  const tops = names.filter((name) => /^roshambo-class/i.test(name) || name === ownFolder);
  const paths = [...names, ...(await share.call('listBelow', tops))];
  return {
    paths: paths.filter((path) => !tops.includes(path) && isEarlierRoomPath(path, ownFolder)),
    async read(path, maxBytes) {
      const chunk = await share.call('read', path, 0, maxBytes);
      return (
        chunk?.bytes ?? refuse(message('cannotRead', { path, cause: message('cause.missing') }))
      );
    },
  };
}

export async function removeEarlierFilesFrom(
  share: Share,
  paths: readonly string[],
): Promise<void> {
  const folders = new Set<string>();
  for (const path of paths) {
    await share.call('remove', path);
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder))
      folders.add(folder);
  }
  await share.call('removeEmptyFolders', [...folders].sort().reverse());
}
