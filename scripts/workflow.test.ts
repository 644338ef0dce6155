import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './lib/run.js';
import { FONTS, LIBRARIES } from './lib/system.js';

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');

/** The suites of other folders run as root, and so install what they lack. */
const RUN_AS_A_USER = ['e2e', 'scripts/lib', 'scripts/packaging'];

function packagesAskedForIn(folder: string) {
  return readdirSync(join(ROOT, folder))
    .filter((name) => /\.[jt]s$/.test(name))
    .flatMap((name) => read(folder, name).match(/ensureSystemPackages\(\{[^}]*/g) ?? [])
    .flatMap((call) => call.match(/(?<=: ')[^']+/g) ?? []);
}

test('the workflow installs each system package that a suite asks for', () => {
  const needed = [
    ...Object.values({ ...LIBRARIES, ...FONTS }),
    ...RUN_AS_A_USER.flatMap(packagesAskedForIn),
  ];
  expect(needed).toEqual(expect.arrayContaining(['xvfb', 'orca', 'speech-dispatcher-espeak-ng']));

  const [command] = /apt-get install(.*\\\n)*.*/.exec(read('.github/actions/prepare/action.yml'));
  const installed = command.split(/\s+/).map((name) => name.replace(/t64$/, ''));
  expect(needed.filter((name) => !installed.includes(name))).toEqual([]);
});
