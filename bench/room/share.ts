import type { Computer } from '../../e2e/app';
import { SambaShare } from '../../e2e/systems/samba';
import { percentile, reportRatio } from '../measure';
import { timeMatch } from '../play';
import { schoolOf } from '../school';

/** Play with a file server that has hung, beside play with no room. */
export async function share(computer: Computer): Promise<void> {
  const { config } = await schoolOf(computer, 0);
  const alone = await timeMatch(computer, { asksMain: true });
  const server = new SambaShare();
  try {
    await server.start();
    const flags = [`--config=${config}`, `--class-folder=${await server.mount()}`];
    server.freeze();
    const hung = await timeMatch(computer, { flags, asksMain: true }, async (app) => {
      // Without this, a server that still answered would pass.
      await app.openTeacher('Room');
      await app.page.getByText('is not answering').waitFor();
      server.thaw();
    });
    // The fists beat without waiting for the main process, so the frame alone would hide a hung one.
    for (const [what, times] of [
      ['Key to frame', 'keyToFrame'],
      ['Key to stored', 'keyToStored'],
    ] as const) {
      const [ours, theirs] = [percentile(hung[times], 0.95), percentile(alone[times], 0.95)];
      reportRatio(`${what}, a hung share beside none`, ours, theirs, 'ms', 1.1);
    }
  } finally {
    server.stop();
  }
}
