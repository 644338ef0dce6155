import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { ESLint } from 'eslint';
import { expect, it, onTestFinished } from 'vitest';
import config from '../../eslint.config.js';

/** Lints the first file of a small project, with the real configuration. */
async function faultsOf(files: Record<string, string>) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'roshambo-lint-')));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, code] of Object.entries(files)) {
    const path = join(cwd, 'src', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, name.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code);
  }
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig: config });
  const [{ messages }] = await eslint.lintFiles(`src/${Object.keys(files)[0]}`);
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId.includes('imports'))
    .map(({ message }) => message);
}

function faultsOfImport(from: string, to: string) {
  if (!/\.(ts|svelte)$/.test(to)) return faultsOf({ [from]: `import '${to}';` });
  const name = posix.relative(posix.dirname(from), to).replace(/(\/index)?\.ts$/, '');
  return faultsOf({ [from]: `import './${name}';`, [to]: '' });
}

const STORE = 'renderer/app/view-store.svelte.ts';

it.each([
  ['shared/a.ts', 'renderer/ui/b.ts', 'shared must not import renderer'],
  ['shared/a.ts', 'main/game/b.ts', 'shared must not import main'],
  ['renderer/play/A.svelte', 'main/game/b.ts', 'renderer must not import main'],
  ['main/app/a.ts', 'renderer/ui/b.ts', 'main must not import renderer'],
  ['preload/index.ts', 'main/ipc/b.ts', 'preload must not import main'],
  ['main/game/modes/a.ts', 'main/platform/b.ts', 'does not lie below'],
  ['main/analysis/a.ts', 'main/platform/b.ts', 'does not lie below'],
  ['main/lessons/a.ts', 'main/app/b.ts', 'does not lie below'],
  ['main/app/a.ts', 'main/electron/b.ts', 'does not lie below'],
  ['main/new/a.ts', 'main/game/b.ts', 'Give main/new a layer'],
  ['main/game/a.ts', 'node:fs', 'without Node'],
  ['main/analysis/a.ts', 'fs', 'without Node'],
  ['renderer/app/a.ts', 'node:fs', 'without Node'],
  ['main/app/a.ts', 'electron', 'import Electron'],
  ['renderer/app/a.ts', 'electron/renderer', 'import Electron'],
  ['renderer/ui/A.svelte', 'renderer/play/index.ts', 'knows no feature'],
  ['renderer/hands/a.ts', 'renderer/app/bridge.ts', 'no bridge'],
  ['renderer/play/A.svelte', 'renderer/app/bridge.ts', 'app/calls.ts'],
  ['renderer/input/a.ts', STORE, 'Only screens'],
  ['renderer/play/Arena.svelte', STORE, 'Only screens'],
  ['renderer/lab/A.svelte', 'renderer/results/B.svelte', 'its index.ts'],
])('%s must not import %s', async (from, to, fault) => {
  expect(await faultsOfImport(from, to)).toEqual([expect.stringContaining(fault)]);
});

it.each([
  ['main/lessons/a.ts', 'main/analysis/b.ts'],
  ['main/cli/a.ts', 'main/electron/b.ts'],
  ['main/platform/a.ts', 'node:fs'],
  ['main/index.ts', 'electron'],
  ['renderer/ui/A.svelte', 'shared/b.ts'],
  ['renderer/play/GameScreen.svelte', STORE],
  ['renderer/lab/A.svelte', 'renderer/results/index.ts'],
])('%s may import %s', async (from, to) => {
  expect(await faultsOfImport(from, to)).toEqual([]);
});

it('keeps ipcMain to the gate', async () => {
  const code = "import { ipcMain } from 'electron';";
  expect(await faultsOf({ 'main/ipc/a.ts': code })).toEqual([expect.stringContaining('gate')]);
  expect(await faultsOf({ 'main/ipc/gate.ts': code })).toEqual([]);
});

it('finds a cycle through types, components, exports and late imports', async () => {
  expect(
    await faultsOf({
      'renderer/ui/a.ts': "export type { B } from './B.svelte';",
      'renderer/ui/B.svelte': "import type { C } from './c';",
      'renderer/ui/c.ts': "await import('./a');",
    }),
  ).toEqual([expect.stringMatching(/A cycle: .*a\.ts → .*B\.svelte → .*c\.ts → .*a\.ts/)]);
});
