// Films one real round of Classic for the README.
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Computer } from '../../e2e/app';
import { type Frame, toGif } from './gif';

const SHORTEST_FRAME_MS = 30;

const computer = new Computer();
try {
  computer.store({ theme: 'light', sound: 'off' });
  // This seed's first draw is rock.
  const app = await computer.launch('--game=classic', '--seed=1');
  await app.resize(960, 600);
  await app.enter('Matt');
  await setTimeout(600);

  const frames: Frame[] = [];
  const cdp = await app.page.context().newCDPSession(app.page);
  cdp.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    const at = (metadata.timestamp ?? 0) * 1000;
    // Viewers slow down a GIF whose frames are too short, so a quick frame replaces the last.
    const last = frames.at(-1);
    if (last && at - last.at < SHORTEST_FRAME_MS) last.png = Buffer.from(data, 'base64');
    else frames.push({ at, png: Buffer.from(data, 'base64') });
    cdp.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await cdp.send('Page.startScreencast', { format: 'png' });
  await setTimeout(700);
  await app.page.keyboard.type('paper\n', { delay: 130 });
  await setTimeout(2_900);
  await cdp.send('Page.stopScreencast');

  writeFileSync('docs/round.gif', toGif(frames));
  console.log(`Wrote docs/round.gif from ${frames.length} frames.`);
} finally {
  await computer.dispose();
}
