import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Computer } from '../../e2e/app';
import { seededRandom } from '../../src/main/game/seeded';
import { report } from '../measure';
import { copyFolder, inRoom, schoolOf } from '../school';
import { sized } from '../size';
import { bundle } from '../windowless';
import { PupilComputer } from './pupil-computer';

const KILLS = sized(1_000, 4);
const SEATS = [0, 1, 2, 3];

/** Every round that a pupil was shown, or that a computer kept, must reach the teacher once. */
export async function kills(computer: Computer): Promise<void> {
  const school = await schoolOf(computer, 0);
  const program = await bundle('room/pupil.ts', computer.path('build'));
  const folders = SEATS.map((seat) => copyFolder(school.pupil, computer.path(`pc-${seat}`)));
  const random = seededRandom(1);
  const shown: string[] = [];

  async function playAndDie(folder: string, seat: number): Promise<void> {
    const start = (): PupilComputer =>
      new PupilComputer(program, folder, school.share, `Pupil ${seat}`);
    for (let life = 0; life < KILLS / SEATS.length; life += 1) {
      const pupil = start();
      // A first round is slow, and would use up the whole life.
      shown.push((await pupil.ask('play')) ?? 'no first round');
      const killed = setTimeout(random(400)).then(() => pupil.kill());
      for (let proof; (proof = await pupil.ask('play')); await setTimeout(random(10)))
        shown.push(proof);
      await killed;
    }
    const last = start();
    await last.ask('synced');
    await last.kill();
  }

  function proofsFrom(...flags: string[]): string[] {
    const path = computer.path('out.csv');
    const { status, stderr } = computer.command(...flags, '--export-csv', path);
    if (status !== 0) throw new Error(`The export failed. ${stderr}`);
    return readFileSync(path, 'utf8').match(/\w+:[\da-f]{32}/g) ?? [];
  }

  await Promise.all(folders.map(playAndDie));
  const pooled = proofsFrom(...inRoom(school.teacher, school.share));
  const found = new Set(pooled);
  const stored = folders.flatMap((folder) => proofsFrom(`--data-dir=${folder}`));
  const lost = new Set([...shown, ...stored].filter((proof) => !found.has(proof))).size;
  const doubled = pooled.length - found.size;
  const figure = `${pooled.length} rounds: ${lost} lost, ${doubled} doubled`;
  report(`${KILLS} kills of computers that are playing`, figure);
  if (lost + doubled > 0) throw new Error('Rounds were lost or doubled.');
}
