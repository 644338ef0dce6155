import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Computer } from '../../e2e/app';
import { CACHE } from '../../scripts/systems/programs.js';
import { DATABASE_VERSION } from '../../src/main/store/tables';
import { bundle, startWindowless } from '../windowless';

/** The paths of a copy that a benchmark may change. */
export interface School {
  /** Such as "10 years". */
  name: string;
  share: string;
  /** The data folders of two computers that have been in the room all along. */
  teacher: string;
  pupil: string;
  /** The pupils' settings file. */
  config: string;
}

/** With the files' times, by which a computer tells that a log is as it read it. */
export function copyFolder(from: string, to: string): string {
  execFileSync('cp', ['--archive', '--no-target-directory', from, to]);
  return to;
}

async function make(computer: Computer, years: number, folder: string): Promise<void> {
  const unfinished = `${folder}.part`;
  rmSync(unfinished, { recursive: true, force: true });
  const program = await bundle('school/make.ts', computer.path('make'));
  const [status] = await once(startWindowless(program, [unfinished, `${years}`]), 'close');
  if (status !== 0) throw new Error('The school could not be made.');
  renameSync(unfinished, folder);
}

/** A room with so many years behind it. A year or more takes long to make, so that is kept. */
export async function schoolOf(computer: Computer, years: number): Promise<School> {
  const folder = computer.path(`school-${years}`);
  if (years < 1) await make(computer, years, folder);
  else {
    const kept = join(CACHE, `school-${years}-database-${DATABASE_VERSION}`);
    if (!existsSync(kept)) await make(computer, years, kept);
    copyFolder(kept, folder);
  }
  return {
    name: years === 1 ? 'a year' : `${years} years`,
    share: join(folder, 'share'),
    teacher: join(folder, 'teacher'),
    pupil: join(folder, 'pupil'),
    config: join(folder, 'pupils.json'),
  };
}

export const inRoom = (dataFolder: string, share: string): string[] => [
  `--data-dir=${dataFolder}`,
  `--class-folder=${share}`,
];
