// One pupil's computer without its window. It answers each line that it reads, once that is so:
// `play` with the round's proof.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { openApp } from '../../src/main/app/controller';
import { NEVER_YIELD } from '../../src/main/platform/job';

const [folder = '', classFolder, name = ''] = process.argv.slice(2);

const { controller, player, room } = openApp({ folder, classFolder, game: 'numbers' });

function answer(text: string): void {
  controller.act(player.session.turn, { type: 'answer', text });
  controller.afterCommand();
}

/** Until a window would have been told so. */
async function untilPaused(isPaused: boolean): Promise<void> {
  while ((controller.view().computer.pausedMinutes !== undefined) !== isPaused)
    await once(controller, 'view');
}

await controller.start();
answer(name);
console.log('ready');
for await (const line of createInterface({ input: process.stdin })) {
  if (line === 'play') answer('1');
  else if (line === 'synced') await room.syncNow(NEVER_YIELD);
  else await untilPaused(line === 'paused');
  console.log(line === 'play' ? player.session.playing?.opened?.proof : line);
}
await controller.close();
