import { setTimeout } from 'node:timers/promises';
import { type App, Computer } from '../e2e/app';
import { FAULTS } from '../e2e/faults';
import { launchRoomKiosk, mashKiosk } from '../e2e/mash';
import { loadTranslator, message } from '../src/shared/i18n';
import { median, megabytesOf, milliseconds, report, reportRatio } from './measure';
import { sized } from './size';

const PUPILS = sized(120, 2);
const ROUNDS_EACH = sized(34, 2);
const KEYS = sized(15_000, 125);
const LANGUAGES = ['en', 'ar', 'ja'] as const;
const PLACES = ['ladder', 'build', 'league', 'knockout', 'results', 'lab'];

export async function mash(): Promise<void> {
  for (const language of LANGUAGES.slice(0, sized(3, 1))) {
    const computer = new Computer();
    const rounds = await mashKiosk(computer, KEYS, language).finally(() => computer.dispose());
    report(
      `${KEYS} mashed keys, in ${language}`,
      `still a locked kiosk, with no error; ${rounds} rounds played`,
    );
  }
}

/** Garbage that waits to be collected swings by more than a leak would add. */
async function collectGarbage({ electron, page }: App): Promise<void> {
  await page.requestGC();
  await electron.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('vm').runInNewContext('gc')({ type: 'major', flavor: 'last-resort' });
  });
}

/** Each pupil picks a language, plays a match and looks at one other screen. */
export async function soak(computer: Computer): Promise<void> {
  const app = await launchRoomKiosk(computer, 'en', '--game=match', `--rounds=${ROUNDS_EACH}`);
  const act = async (action: object): Promise<void> => {
    await app.command('act', { turn: (await app.view()).turn, action });
  };
  const settledMegabytes = async (): Promise<number> => {
    await collectGarbage(app);
    await setTimeout(sized(10_000, 0));
    return megabytesOf(app.electron.process().pid ?? 0);
  };
  await app.resize(1024, 768);
  let early = 0;
  for (let pupil = 1; pupil <= PUPILS; pupil += 1) {
    const language = LANGUAGES[Math.floor(pupil / PLACES.length) % LANGUAGES.length] ?? 'en';
    await app.command('prefer', { language });
    await app.page.locator(`html[lang=${language}] .hands`).waitFor();
    await app.enter(`Pupil ${pupil}`);
    await app.page.keyboard.type('123'.repeat(ROUNDS_EACH).slice(0, ROUNDS_EACH));
    const again = (await loadTranslator(language)).text(message('playAgain'));
    await app.page.getByRole('group', { name: again }).waitFor();
    await act({ type: 'go', place: PLACES[pupil % PLACES.length] });
    await app.page.locator('.duel:has(.winner), .choices').first().waitFor({ state: 'detached' });
    await act({ type: 'new-player' });
    if (pupil === Math.ceil(PUPILS / 4)) early = await settledMegabytes();
  }
  const late = await settledMegabytes();
  const { length } = computer.storedRounds();
  if (length !== PUPILS * ROUNDS_EACH) throw new Error(`${length} rounds were stored.`);
  if (computer.pageErrors.length > 0) throw new Error(computer.pageErrors.join('\n'));
  reportRatio(`Memory after ${length} rounds, beside a quarter`, late, early, 'MB', 1.1);
}

export async function recovery(computer: Computer): Promise<void> {
  for (const [fault, cause] of Object.entries(FAULTS)) {
    const times: number[] = [];
    for (let run = 0; run < sized(5, 1); run += 1) {
      const app = await computer.launchKiosk(`--data-dir=${computer.path(fault + run)}`);
      await setTimeout(1_000 + run * 50);
      times.push(await milliseconds(() => cause(app)));
      await app.electron.close();
    }
    const figure = `${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`;
    report(`A ${fault} page is back in`, figure, '≤ 2000 ms', Math.max(...times) <= 2_000);
  }
}
