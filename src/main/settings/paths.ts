// One settings file serves a whole room, where every account has a home of its own.
import { homedir } from 'node:os';
import { isAbsolute, join, relative, sep } from 'node:path';

/**
 * Fills in a leading `~` and each `%VARIABLE%`. As in Windows, a variable that isn't set stays as it
 * is written, so the message about the missing folder shows it.
 */
export function expandPath(path: string): string {
  const filled = path.replace(/%([^%\\/]+)%/g, (written, name) => process.env[name] || written);
  return /^~([\\/]|$)/.test(path) ? join(homedir(), ...filled.split(/[\\/]/).slice(1)) : filled;
}

/** By their names alone: asking a share that hangs would freeze the app. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  // On Windows, the way to another drive is an absolute path.
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** A path below this user's home, written so that `expandPath` finds it in anybody's. */
export function portablePath(path: string): string {
  if (!isAbsolute(path) || !isInside(homedir(), path)) return path;
  return ['~', ...relative(homedir(), path).split(sep).filter(Boolean)].join('/');
}
