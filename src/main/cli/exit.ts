import { writeSync } from 'node:fs';
import { app } from 'electron';
import { english, type Message, message } from '../../shared/i18n';
import { showInAnotherProcess } from '../electron/problem-box';
import { hasDisplay, hasReader } from '../electron/systems';
import { UserError } from '../platform/errors';
import { ARGUMENTS, asksForWindow } from './arguments';

const STDOUT = 1;
const STDERR = 2;

/** Unbuffered, because the process ends straight after. */
function print(stream: number, said: Message): void {
  try {
    writeSync(stream, `${english.text(said)}\n`);
  } catch {
    // Started from an icon, a Windows program has no console to print to.
  }
}

/** Chromium's own switches can name a screen that the environment doesn't. */
export function canOpenWindow(): boolean {
  const { commandLine } = app;
  const usesX11 = ['', 'x11'].includes(commandLine.getSwitchValue('ozone-platform'));
  return hasDisplay(process.platform, process.env) || !usesX11 || commandLine.hasSwitch('display');
}

function wouldGoUnseen(): boolean {
  const expectsWindow = asksForWindow(ARGUMENTS) && hasDisplay(process.platform, process.env);
  return expectsWindow && ![STDOUT, STDERR].some(hasReader);
}

export function warn(said: Message): void {
  print(STDERR, said);
}

/** Ends at once, before Chromium looks for a display. */
export function exit(code: number, said: Message): never {
  print(code === 0 ? STDOUT : STDERR, said);
  if (code !== 0 && wouldGoUnseen()) showInAnotherProcess(said);
  app.releaseSingleInstanceLock();
  process.exit(code);
}

export function orExit<T>(code: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) exit(code, error.detail);
    throw error;
  }
}

/** Ends a command or a start that threw, with one line. */
export function exitAfter(error: unknown): never {
  if (error instanceof UserError) exit(1, error.detail);
  exit(1, message('start.unexpected', { error: String(error).replace(/\n.*/s, '') }));
}
