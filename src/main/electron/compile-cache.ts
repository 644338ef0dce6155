import { existsSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';
import { ARGUMENTS, asksForWindow, flagsIn } from '../cli/arguments';

/** Keeps this process's compiled code beside Chromium's cache of the page's. */
export function keepCompiledCode(): void {
  // A command may be run by an administrator, on a folder that somebody else can write to.
  if (!asksForWindow(ARGUMENTS)) return;
  const given = flagsIn(ARGUMENTS).findLast(({ name }) => name === 'data-dir')?.value;
  const caches = join(given ?? app.getPath('userData'), 'electron');
  // A start that is refused must make no folder.
  if (existsSync(caches)) enableCompileCache(join(caches, 'compile-cache'));
}
