import { expect, test } from './app';
import { mashKiosk } from './mash';

test('mashing keys never gets out or breaks the app', async ({ computer }) => {
  expect(await mashKiosk(computer, 3_000)).toBeGreaterThan(0);
});
