import { spawnSync } from 'node:child_process';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { needsLinks } from '../platform/testing';
import {
  hasDisplay,
  hasReader,
  isWayland,
  lockHolder,
  menuLayout,
  needsWindowIcon,
  restartsInPlace,
  signLock,
} from './systems';

const entriesOf = (platform, kiosk) => Object.values(menuLayout(platform, kiosk)).flat();

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-lock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

it('a kiosk has no menu, but on macOS one that edits text and does nothing else', () => {
  expect([menuLayout('linux', true), menuLayout('win32', true)]).toEqual([undefined, undefined]);
  expect(entriesOf('darwin', true).join(' ')).toBe('undo redo - cut copy paste selectAll');
  // The first menu becomes the application's, whatever it holds.
  expect(Object.keys(menuLayout('darwin', true))).toEqual(['game', 'edit']);
});

it.each(['linux', 'win32', 'darwin'])('the desktop on %s can quit and undo a zoom', (platform) => {
  const expected = ['quit', 'resetZoom', 'teacher', 'about'];
  expect(entriesOf(platform, false)).toEqual(expect.arrayContaining(expected));
  expect(entriesOf(platform, false).includes('paste')).toBe(platform === 'darwin');
});

it.each([
  ['linux', { display: false, icon: true, inPlace: true }],
  ['win32', { display: true, icon: false, inPlace: false }],
  ['darwin', { display: true, icon: false, inPlace: false }],
])('%s, with an empty environment', (platform, expected) => {
  expect({
    display: hasDisplay(platform, {}),
    icon: needsWindowIcon(platform),
    inPlace: restartsInPlace(platform),
  }).toEqual(expected);
  expect(hasDisplay(platform, { WAYLAND_DISPLAY: 'wayland-0' })).toBe(true);
});

it.for(['linux', 'darwin'])('on %s a lock is a link to a live process', (platform, context) => {
  needsLinks(context);
  const holderOf = (make: (lock: string) => void) => {
    const folder = newFolder();
    make(join(folder, 'SingletonLock'));
    return lockHolder(platform, folder);
  };
  const ended = spawnSync(process.execPath, ['--version']).pid;
  expect(holderOf((lock) => symlinkSync(`${hostname()}-${process.pid}`, lock))).toBe(hostname());
  expect(holderOf((lock) => symlinkSync('room-7-pc-2-123', lock))).toBe('room-7-pc-2');
  expect(holderOf((lock) => symlinkSync(`${hostname()}-${ended}`, lock))).toBeUndefined();
  expect(holderOf((lock) => writeFileSync(lock, ''))).toBeUndefined();
  expect(holderOf(() => {})).toBeUndefined();
});

it.each([
  ['missing', () => {}],
  ['left behind', (path) => writeFileSync(path, '')],
  ['read-only', (path) => writeFileSync(path, '', { mode: 0o444 })],
  ['a folder', (path) => mkdirSync(path)],
])('on Windows nobody holds a lock whose file is %s', (_, make) => {
  const folder = newFolder();
  signLock('win32', folder);
  make(join(folder, 'lockfile'));
  expect(lockHolder('win32', folder)).toBeUndefined();
});

it('on Windows a lock is held while its file is kept open, by whoever signed it', ({ skip }) => {
  skip(process.platform !== 'win32', 'only Windows can open a file for one process alone');
  const UV_FS_O_EXLOCK = 0x10000000;
  const folder = newFolder();
  writeFileSync(join(folder, 'lockfile'), '');
  const lock = openSync(join(folder, 'lockfile'), UV_FS_O_EXLOCK);
  signLock('win32', folder);
  expect(lockHolder('win32', folder)).toBe(hostname());
  writeFileSync(join(folder, 'lock-holder'), 'ROOM7-PC2');
  expect(lockHolder('win32', folder)).toBe('ROOM7-PC2');
  closeSync(lock);
  expect(lockHolder('win32', folder)).toBeUndefined();
});

it('a pipe has a reader, and a file or a closed stream has none', () => {
  // The test runner reads this process's output through a pipe.
  expect(hasReader(1)).toBe(true);
  const file = openSync(join(newFolder(), 'log'), 'w');
  expect(hasReader(file)).toBe(false);
  closeSync(file);
  expect(hasReader(file)).toBe(false);
});

it.each([
  ['linux', '', 'wayland', true],
  ['linux', 'x11', 'wayland', false],
  ['linux', 'wayland', 'tty', true],
  ['linux', '', 'x11', false],
  ['win32', '', 'wayland', false],
])(
  '%s with the ozone platform "%s" in a %s session is on Wayland: %s',
  (platform, ozone, type, is) => {
    expect(isWayland(platform, ozone, { XDG_SESSION_TYPE: type })).toBe(is);
  },
);
