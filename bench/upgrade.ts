// Whether the main process keeps answering while it takes in another year of lessons.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, type Computer, expect } from '../e2e/app';
import { outcomeOf } from '../src/main/game/rules';
import { freshId } from '../src/main/platform/entropy';
import { milliseconds, report } from './measure';
import { inRoom, schoolOf } from './school';
import { classesOf, lessonsOf, recordsOfLesson, roundsIn } from './school/records';
import { IS_TINY, sized, YEARS } from './size';
import { reportStall, watchStalls } from './stalls';

const ADDED_YEARS = sized(1, 0.01);
const PATIENCE = { timeout: 1_800_000 };

const toLines = (lines: object[]): string =>
  lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** A file for each match, as each computer of version 2 wrote its own. */
function writeEarlierLessons(folder: string): void {
  mkdirSync(folder);
  for (const { id: lesson, facts, matches } of lessonsOf(classesOf(ADDED_YEARS), ADDED_YEARS))
    for (const { pupil, rounds } of matches) {
      const lines = rounds.map((round) => ({
        ...round,
        player: pupil.name,
        pupil: pupil.id,
        outcome: outcomeOf({ player: round.playerShape, opponent: round.opponentShape }),
      }));
      writeFileSync(
        join(folder, `${lesson}.${freshId()}.jsonl`),
        toLines([
          { format: 'roshambo-lesson', version: 2, lesson },
          { rev: 1, ...facts },
          ...lines,
        ]),
      );
    }
}

function writeBackup(path: string): void {
  const records = [...lessonsOf(classesOf(ADDED_YEARS), ADDED_YEARS)]
    .flatMap(recordsOfLesson)
    .map((draft) => ({ ...draft, rev: 1 }));
  const batches = [];
  for (let start = 0; start < records.length; start += 200)
    batches.push({ records: records.slice(start, start + 200) });
  writeFileSync(
    path,
    toLines([{ format: 'roshambo-backup', version: 1 }, ...batches, { end: true }]),
  );
}

async function reportLongWork(app: App, what: string, work: () => Promise<void>): Promise<void> {
  const stalls = await watchStalls(app);
  // Work that is over at once shows no progress.
  const progress = IS_TINY || app.page.getByRole('progressbar').first().waitFor();
  const time = await milliseconds(() => Promise.all([work(), progress]));
  report(`Time for ${what}`, `${(time / 1_000).toFixed(0)} s, with progress shown`);
  reportStall(`in ${what}`, await stalls());
}

export async function upgrade(computer: Computer): Promise<void> {
  const backup = computer.path('year.roshambo');
  writeBackup(backup);
  for (const years of YEARS) {
    const { name, teacher, share } = await schoolOf(computer, years);
    writeEarlierLessons(join(teacher, 'lessons'));
    const app = await computer.launch(...inRoom(teacher, share));
    await reportLongWork(app, `an upgrade, ${name}`, () => expect(app.field).toBeFocused(PATIENCE));

    await app.openTeacher('Backups');
    await app.chooseFile(backup);
    await reportLongWork(app, `an import, ${name}`, async () => {
      await app.button('Import a file').click();
      const done = `${roundsIn(ADDED_YEARS).toLocaleString('en')} new`;
      await app.page.getByText(done).first().waitFor(PATIENCE);
    });

    const { lessons } = (await app.command('lessons', {})).value;
    const rounds = lessons.reduce((sum: number, { rounds = 0 }) => sum + rounds, 0);
    expect(rounds).toBe(roundsIn(years) + 2 * roundsIn(ADDED_YEARS));
    await app.electron.close();
  }
}
