import type { FolderStatus } from '../../shared/contract/lessons';
import { query } from '../app/calls';

const ASK_EVERY_MS = 2_000;

/** The class folder's status, kept fresh while there is one. Call it as a component is set up. */
export function watchFolder(hasFolder: () => boolean): { status?: FolderStatus } {
  let status = $state.raw<FolderStatus>();

  async function ask(): Promise<void> {
    const reply = await query('folderStatus');
    if (reply.ok && JSON.stringify(reply.value) !== JSON.stringify(status)) status = reply.value;
  }

  $effect(() => {
    if (!hasFolder()) return void (status = undefined);
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  });
  return {
    get status() {
      return status;
    },
  };
}
