// One pupil's computer without its window: the real controller, lessons and class folder code.
// It answers each line that it reads: for `play`, with the round's proof once that is saved.
import { createInterface } from 'node:readline';
import { AppController } from '../../src/main/app/controller';
import { connectInThisProcess as connect } from '../../src/main/class-folder/worker/serve';

const [folder = '', classFolder, name = ''] = process.argv.slice(2);

const app = new AppController({ folder, classFolder, connect, game: 'numbers' });
const answer = (text: string): void => app.act(app.session.turn, { type: 'answer', text });

/** Until a window would have been told so. */
function untilPaused(isPaused: boolean): Promise<void> {
  return new Promise((resolve) => {
    app.onChange = () => {
      if ((app.view().computer.pausedMinutes !== undefined) === isPaused) resolve();
    };
    app.onChange();
  });
}

await app.start();
answer(name);
console.log('ready');
for await (const line of createInterface({ input: process.stdin })) {
  if (line === 'play') answer('1');
  if (line === 'paused' || line === 'resumed') await untilPaused(line === 'paused');
  console.log(
    line === 'play' ? app.session.playing?.opened?.proof : app.classFolder.status?.behind,
  );
}
app.close();
