import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Computer } from '../../e2e/app';
import { ensureSystemPackages } from '../../scripts/lib/system.js';
import { seededRandom } from '../../src/main/game/seeded';
import { compareStarts, reportStarts } from '../launch';
import { median, milliseconds, percentile, report, reportRatio } from '../measure';
import { reportWaiting, timeMatch } from '../play';
import { writeSchoolYears } from '../school-year';
import { buildPupil, PupilComputer } from './pupils';

const COMPUTERS = 30;
const KILLS = 1_000;

function shareOf(computer: Computer, name = 'share'): string {
  mkdirSync(computer.path(name));
  return computer.path(name);
}

export async function room(computer: Computer): Promise<void> {
  const [folder, program] = [shareOf(computer), await buildPupil(computer.path('build'))];
  const pupils = Array.from(
    { length: COMPUTERS },
    (_, seat) => new PupilComputer(program, computer.path(`pc${seat}`), folder, `Pupil ${seat}`),
  );
  try {
    await Promise.all(pupils.map((pupil) => pupil.ask('play')));
    const app = await computer.launch('--class-folder', folder);
    await app.openTeacher('Results');
    await app.activate('Projector');
    const shown = (rounds: number): Promise<unknown> =>
      app.page.waitForFunction(
        (text) => document.querySelector('[role=status]')?.textContent?.includes(text),
        `${rounds} rounds`,
      );
    await shown(COMPUTERS);

    const times: number[] = [];
    for (let round = 2; round <= 21; round += 1) {
      await setTimeout(round * 137);
      times.push(
        await milliseconds(() =>
          Promise.all([shown(COMPUTERS * round), ...pupils.map((pupil) => pupil.ask('play'))]),
        ),
      );
    }
    const slowest = Math.max(...times);
    const figure = `median ${median(times).toFixed(0)} ms, at most ${slowest.toFixed(0)}`;
    report('Rounds of 30 computers on the projector', figure, '≤ 3000 ms', slowest <= 3_000);
    await app.press('Escape', 'Escape');
    await reportWaiting('Processor while waiting, in a room of 30', app);
  } finally {
    await Promise.all(pupils.map((pupil) => pupil.kill()));
  }
}

export async function share(computer: Computer): Promise<void> {
  ensureSystemPackages({ cc: 'gcc' });
  const library = computer.path('slow-share.so');
  execFileSync('cc', [
    '-shared',
    '-fPIC',
    '-o',
    library,
    join(import.meta.dirname, 'slow-share.c'),
  ]);
  const folder = shareOf(computer, 'slow');
  const alone = await timeMatch(computer, { asksMain: true });
  Object.assign(process.env, { LD_PRELOAD: library, SLOW_SHARE: folder });
  try {
    const slow = await timeMatch(
      computer,
      { flags: ['--class-folder', folder], asksMain: true },
      async (app) => {
        // Without this, a library that slowed nothing would pass.
        await app.openTeacher('Room');
        await app.page.getByText('is not answering').waitFor();
      },
    );
    // The fists beat without waiting for the main process, so the frame alone would hide a hung one.
    for (const [what, times] of [
      ['Key to frame', 'keyToFrame'],
      ['Key to stored', 'keyToStored'],
    ] as const) {
      const [ours, theirs] = [percentile(slow[times], 0.95), percentile(alone[times], 0.95)];
      reportRatio(`${what}, a 5 s share beside none`, ours, theirs, 'ms', 1.1);
    }
  } finally {
    delete process.env.LD_PRELOAD;
  }
}

export async function year(computer: Computer): Promise<void> {
  const folder = shareOf(computer);
  writeSchoolYears(folder, computer.folder, 1);
  const starts = await compareStarts(
    computer.args(['--class-folder', folder]),
    computer.args([`--data-dir=${computer.path('alone')}`]),
  );
  reportStarts('Launch, a year’s history beside none', starts);
}

export async function kills(computer: Computer): Promise<void> {
  const [folder, program] = [shareOf(computer), await buildPupil(computer.path('build'))];
  const random = seededRandom(1);
  const start = (seat: number): PupilComputer =>
    new PupilComputer(program, computer.path(`pc${seat}`), folder, `Pupil ${seat}`);
  const proofsFrom = (...flags: string[]): string[] => {
    const path = computer.path('out.csv');
    if (computer.command(...flags, '--export-csv', path).status !== 0)
      throw new Error('The export failed.');
    return readFileSync(path, 'utf8').match(/\w+:[\da-f]{32}/g) ?? [];
  };

  const seats = [0, 1, 2, 3];
  const shown: string[] = [];
  await Promise.all(
    seats.map(async (seat) => {
      for (let life = 0; life < KILLS / seats.length; life += 1) {
        const pupil = start(seat);
        // A first round is slow, and would use up the whole life.
        shown.push((await pupil.ask('play')) ?? 'no first round');
        const killed = setTimeout(random(400)).then(() => pupil.kill());
        for (let proof; (proof = await pupil.ask('play')); await setTimeout(random(10)))
          shown.push(proof);
        await killed;
      }
      const last = start(seat);
      while ((await last.ask('behind')) !== 'false') await setTimeout(200);
      await last.kill();
    }),
  );

  const pooled = proofsFrom('--class-folder', folder);
  const found = new Set(pooled);
  const stored = seats.flatMap((seat) => proofsFrom(`--data-dir=${computer.path(`pc${seat}`)}`));
  const lost = new Set([...shown, ...stored].filter((proof) => !found.has(proof))).size;
  const doubled = pooled.length - found.size;
  const figure = `${pooled.length} rounds: ${lost} lost, ${doubled} doubled`;
  report(
    `${KILLS} kills of computers that are playing`,
    figure,
    'none',
    lost + doubled === 0 && shown.length > 0,
  );
}
