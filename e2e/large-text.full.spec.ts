import { test } from './app';
import { expectLaidOut } from './looks';
import { playTour } from './tour';

for (const textSize of [150, 200]) {
  test(`at ${textSize}% text the hands, the result and the question are in view together`, async ({
    computer,
  }) => {
    computer.store({ motion: 'reduced', textSize });
    const app = await computer.launch('--seed=1');
    await app.resize(1366, 768);
    await playTour(app, 'Mia', (where) => expectLaidOut(app, where, { mayScroll: true }));
  });
}
