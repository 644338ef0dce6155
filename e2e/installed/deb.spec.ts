import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options as Fuse, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { FALLBACK } from '../../scripts/lib/fallback-electron.js';
import { bestLanguage } from '../../src/shared/i18n';
import { test as base } from './fixtures';
import { type Program, SHAPES } from './program';
import { apt, installer, isInstalled, outputOf } from './system';
import { expectFixturesToOpen, expectUtf16ToOpen } from './stored-data';

const HOME = '/opt/roshambo';
const ASAR = `${HOME}/resources/app.asar`;
const DESKTOP_ENTRY = '/usr/share/applications/roshambo.desktop';

const install = () => apt('install', '--reinstall', '--no-install-recommends', installer('.deb'));

const test = base.extend<object, { deb: undefined }>({
  deb: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      if (isInstalled('roshambo')) {
        throw new Error('This test would replace your Roshambo. First: apt-get remove roshambo');
      }
      try {
        install();
        await use(undefined);
      } finally {
        if (isInstalled('roshambo')) apt('purge', 'roshambo');
      }
    },
    { scope: 'worker', auto: true, timeout: 300_000 },
  ],
});

test.beforeEach(({ account }) => account.becomeOrdinaryUser());

/** Measures the renderer against the main process, as a container may confine them both. */
async function expectSandboxed(program: Program) {
  const confinement = (pid: number) => {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    return {
      filters: Number(/^Seccomp_filters:\s(\d+)/m.exec(status)?.[1]),
      namespace: (kind: string) => readlinkSync(`/proc/${pid}/ns/${kind}`),
      seesFiles: existsSync(`/proc/${pid}/root/etc/passwd`),
    };
  };
  const main = confinement(await program.processId('browser'));
  const renderer = confinement(await program.processId('renderer'));
  expect(renderer.filters).toBeGreaterThan(main.filters);
  expect(renderer.namespace('pid')).not.toBe(main.namespace('pid'));
  expect(renderer.namespace('net')).not.toBe(main.namespace('net'));
  expect([main.seesFiles, renderer.seesFiles]).toEqual([true, false]);
}

test('lessons outlive a restart, an upgrade and the removal', async ({ account, start }) => {
  await (await start('roshambo')).playSession('Matt');
  expect(account.storedShapes('roshambo')).toEqual(SHAPES);

  install();
  await (await start('roshambo')).playSession('Ada');
  const rows = account.exportedRows('roshambo');
  expect(rows.map(({ player }) => player)).toEqual(['Matt', 'Matt', 'Matt', 'Ada', 'Ada', 'Ada']);

  apt('purge', 'roshambo');
  expect([HOME, DESKTOP_ENTRY].filter(existsSync)).toEqual([]);
  install();
  expect(account.storedShapes('roshambo')).toEqual([...SHAPES, ...SHAPES]);
});

test('what earlier releases stored opens whole, and can teach a room', async ({
  account,
  start,
}) => {
  await expectFixturesToOpen({ account, start }, 'roshambo');
});

test('it reads files that were saved as UTF-16', async ({ account, start }) => {
  await expectUtf16ToOpen({ account, start }, 'roshambo');
});

test('it speaks the system’s language', async ({ start }) => {
  const { page } = await start('roshambo', [], { LANG: 'pt_BR.UTF-8' });
  expect(await page.evaluate(() => navigator.language)).toBe('pt-BR');
  await expect(page.locator('html')).toHaveAttribute('lang', bestLanguage(['pt-BR']));
});

test('the renderer is sandboxed', async ({ start }) => {
  await expectSandboxed(await start('roshambo'));
});

test('the renderer is sandboxed without user namespaces, as on Ubuntu', async ({ start }) => {
  await expectSandboxed(await start('roshambo', ['--disable-namespace-sandbox']));
});

test('the AppArmor profile is put in place only where AppArmor can read it', ({ account }) => {
  const shipped = '/usr/share/roshambo/apparmor-profile';
  const profile = account.path('etc/apparmor.d/roshambo');
  cpSync(shipped, account.path(shipped));
  const isInPlaceAfter = (script: string, step: string, parser: 'true' | 'false') => {
    writeFileSync(account.path('apparmor_parser'), `#!/bin/sh\n${parser}`, { mode: 0o755 });
    const env = { DPKG_ROOT: account.home, PATH: `${account.home}:/usr/bin:/bin` };
    outputOf(`/var/lib/dpkg/info/roshambo.${script}`, [step], account.options(env));
    return existsSync(profile);
  };
  expect(isInPlaceAfter('postinst', 'configure', 'false')).toBe(false);
  expect(isInPlaceAfter('postinst', 'configure', 'true')).toBe(true);
  expect(readFileSync(profile, 'utf8')).toContain(`${realpathSync('/usr/bin/roshambo')} flags=`);
  expect(isInPlaceAfter('postrm', 'upgrade', 'true')).toBe(true);
  expect(isInPlaceAfter('postrm', 'remove', 'true')).toBe(false);
});

test('the fuses are set, and the program obeys them', async ({ start }) => {
  const [OFF, ON] = ['0', '1'].map((digit) => digit.charCodeAt(0));
  expect(await getCurrentFuseWire(`${HOME}/roshambo`)).toMatchObject({
    [Fuse.RunAsNode]: OFF,
    [Fuse.EnableNodeOptionsEnvironmentVariable]: OFF,
    [Fuse.EnableNodeCliInspectArguments]: OFF,
    [Fuse.GrantFileProtocolExtraPrivileges]: OFF,
    [Fuse.OnlyLoadAppFromAsar]: ON,
    [Fuse.EnableEmbeddedAsarIntegrityValidation]: ON,
  });
  const program = await start('roshambo', ['--inspect=0'], { ELECTRON_RUN_AS_NODE: '1' });
  expect(program.stderr).not.toContain('Debugger listening');
});

test('the desktop entry is valid, has its icon and matches the window', async ({
  account,
  start,
}) => {
  expect(outputOf('desktop-file-validate', [DESKTOP_ENTRY])).toBe('');
  const entry = readFileSync(DESKTOP_ENTRY, 'utf8');
  const valueOf = (key: string) => new RegExp(`^${key}=(.+)$`, 'm').exec(entry)?.[1];
  expect(entry).toMatch(/^\[Desktop Action Kiosk\]\n.*\nExec=roshambo --kiosk$/m);
  expect(existsSync(`/usr/share/icons/hicolor/256x256/apps/${valueOf('Icon')}.png`)).toBe(true);

  await start(`${valueOf('Exec')}`);
  const search = ['search', '--onlyvisible', '--class', `^${valueOf('StartupWMClass')}$`];
  expect(outputOf('xdotool', [...search, 'getwindowname'], account.options())).toBe('Roshambo');
});

test('only the built app is inside, with its licences', () => {
  const built = /^\/(package\.json|out(\/[\w-]+)*(\/[\w.-]+\.(c?js|css|html|png|woff2))?)$/;
  const others = listPackage(ASAR, { isPack: false }).filter((path) => !built.test(path));
  expect([...new Set(others.map((path) => path.split('/', 3).join('/')))].sort()).toEqual(
    ['', '/iconv-lite', '/jschardet', '/safer-buffer'].map((path) => `/node_modules${path}`),
  );
  expect(others.filter((path) => /\.(md|ts|map)$/.test(path))).toEqual([]);
  expect(statSync(ASAR).size).toBeLessThan(7.5e6);
  const languages = new Set(readdirSync(`${HOME}/locales`).map((name) => name.slice(0, 2)));
  expect([...languages].sort().join(' ')).toBe('ar de en es fr hi ja pt ru zh');
  expect(readdirSync(`${HOME}/resources`).sort()).toEqual([
    'LICENSE.txt',
    'LICENSES.third-party.txt',
    'app.asar',
  ]);
  expect(readdirSync(HOME)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );

  // One from each process, one that only another package asks for, one that isn't bundled, and the font.
  const licenses = readFileSync(`${HOME}/resources/LICENSES.third-party.txt`, 'utf8');
  for (const name of [
    'valibot',
    'svelte',
    'd3-array',
    'jschardet',
    '@fontsource-variable/fredoka',
  ]) {
    expect(licenses).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
});

test('every library that it links to is inside or is a declared dependency', () => {
  const depends = outputOf('dpkg-query', ['--show', '--showformat=${Depends}', 'roshambo']);
  const declared = depends.split(/, | \| /).filter(isInstalled);
  const provided = outputOf('dpkg-query', ['--listfiles', 'roshambo', ...declared]).split(/[/\n]/);

  const binaries = readdirSync(HOME).filter((file) => /^[\w-]+$|\.so\b/.test(file));
  const needed = binaries
    .map((file) => join(HOME, file))
    .filter((path) => statSync(path).isFile())
    .flatMap((path) => outputOf('objdump', ['-p', path]).match(/(?<=NEEDED +)\S+/g) ?? []);
  expect(needed).toContain('libc.so.6');
  expect(needed.filter((library) => !provided.includes(library))).toEqual([]);
});

test('the file names say whether the runtime is the fallback', async ({ start }) => {
  const isFallback = (await (await start('roshambo')).electronVersion()) === FALLBACK.electron;
  for (const extension of ['.deb', '.tar.gz']) {
    expect(installer(extension).endsWith(`-fallback${extension}`)).toBe(isFallback);
  }
});
