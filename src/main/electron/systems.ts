// Where Linux, Windows and macOS differ. Nothing here uses Electron, so tests can call it as each.
import { closeSync, fstatSync, openSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { isatty } from 'node:tty';

type Platform = NodeJS.Platform;

const EDITING = ['undo', 'redo', '-', 'cut', 'copy', 'paste', 'selectAll'] as const;
const VIEWING = ['resetZoom', 'zoomIn', 'zoomOut', '-', 'togglefullscreen'] as const;

const MENUS = {
  desktop: { game: ['teacher', '-', 'quit'], view: VIEWING, help: ['about'] },
  mac: {
    game: ['about', '-', 'teacher', '-', 'hide', 'hideOthers', '-', 'quit'],
    // Without these, macOS has no copy or paste in a text field.
    edit: EDITING,
    view: VIEWING,
    window: ['minimize', 'close'],
  },
  // macOS can't be without a menu: it would keep the last one, and Cmd+Q, Cmd+H and Cmd+M with it.
  macKiosk: { game: [], edit: EDITING },
} as const;

export type MenuTitle = keyof typeof MENUS.desktop | keyof typeof MENUS.mac;
export type MenuEntry = (typeof MENUS.mac)[keyof typeof MENUS.mac][number];
export type MenuLayout = Partial<Record<MenuTitle, readonly MenuEntry[]>>;

export function menuLayout(platform: Platform, kiosk: boolean): MenuLayout | undefined {
  if (platform === 'darwin') return kiosk ? MENUS.macKiosk : MENUS.mac;
  return kiosk ? undefined : MENUS.desktop;
}

export function hasDisplay(platform: Platform, env: NodeJS.ProcessEnv): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** A mode's bits for its type. On Windows `isFIFO()` is always false, though the mode says pipe. */
const FILE_TYPE = { mask: 0o170000, pipe: 0o010000 };

/** A shortcut or a log-in gives a program no output, or a log that nobody is looking at. */
export function hasReader(stream: number): boolean {
  try {
    const target = fstatSync(stream);
    const isPipe = (target.mode & FILE_TYPE.mask) === FILE_TYPE.pipe;
    const isJournal = process.env.JOURNAL_STREAM === `${target.dev}:${target.ino}`;
    return isatty(stream) || isPipe || (target.isSocket() && !isJournal);
  } catch {
    return false;
  }
}

/** Elsewhere a window takes the installed program's icon. */
export function needsWindowIcon(platform: Platform): boolean {
  return platform === 'linux';
}

/** A Linux session such as cage ends with its program, so there the process must stay the same. */
export function restartsInPlace(platform: Platform): boolean {
  return platform === 'linux';
}

const SIGNATURE = 'lock-holder';

/** Chromium's lock names its computer, except on Windows. */
export function signLock(platform: Platform, folder: string): void {
  try {
    if (platform === 'win32') writeFileSync(join(folder, SIGNATURE), hostname());
  } catch {
    // An unsigned lock is taken for this computer's.
  }
}

/**
 * On Windows the holder keeps the file open, and lets nobody else write to it. One that is merely
 * there, as a backup or a roaming profile can leave it, is refused for another reason or not at all.
 */
function isKeptOpen(path: string): boolean {
  try {
    closeSync(openSync(path, 'r+'));
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EBUSY';
  }
}

/** The computer whose Roshambo holds Chromium's single-instance lock in a folder, if any does. */
export function lockHolder(platform: Platform, folder: string): string | undefined {
  if (platform === 'win32' && !isKeptOpen(join(folder, 'lockfile'))) return undefined;
  try {
    if (platform === 'win32') return readFileSync(join(folder, SIGNATURE), 'utf8');
    const [, computer, pid] =
      /^(.*)-(\d+)$/.exec(readlinkSync(join(folder, 'SingletonLock'))) ?? [];
    // The link outlives a crash. Signal 0 only asks whether the process is there.
    if (computer === hostname()) process.kill(Number(pid), 0);
    return computer;
  } catch (error) {
    const isAnotherUsers = (error as NodeJS.ErrnoException).code === 'EPERM';
    return platform === 'win32' || isAnotherUsers ? hostname() : undefined;
  }
}

/** Electron follows the session's type, unless `--ozone-platform` names another. */
export function isWayland(
  platform: NodeJS.Platform,
  ozone: string,
  env: NodeJS.ProcessEnv,
): boolean {
  const chosen = ozone === '' || ozone === 'auto' ? env.XDG_SESSION_TYPE : ozone;
  return platform === 'linux' && chosen === 'wayland';
}
