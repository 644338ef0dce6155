import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { app } from 'electron';
import { GAMES, OPPONENTS, RULE_SET_IDS } from '../../shared/domain';
import { LANGUAGE_CODES, message } from '../../shared/i18n';
import type { Launch } from '../app/launch';
import { keepElectronDataIn } from '../electron/data-folder';
import { codeOf, UserError } from '../platform/errors';
import { readConfigFile } from '../settings/file';
import { expandPath } from '../settings/paths';
import { ARGUMENTS, asksForWindow } from './arguments';
import { runCommand } from './commands';
import { canOpenWindow, exit, orExit } from './exit';
import { type Flags, parseFlags } from './flags';

function isInTheWay(folder: string): boolean {
  try {
    return !statSync(folder).isDirectory();
  } catch (error) {
    return codeOf(error) === 'ENOTDIR';
  }
}

function launchFor(flags: Flags): Launch {
  const { game, opponent, rounds, rules, seed, kiosk, language } = flags;
  const folder = resolve(flags['data-dir'] ?? app.getPath('userData'));
  if (isInTheWay(folder)) throw new UserError(message('flag.notAFolder', { path: folder }));
  const config = flags.config === undefined ? {} : readConfigFile(flags.config);
  const classFolder = flags['class-folder'] && resolve(expandPath(flags['class-folder']));
  return { folder, config, game, opponent, rounds, rules, seed, kiosk, language, classFolder };
}

/** Carries out whatever needs no window and exits, or else says how to launch. */
export async function readCommandLine(): Promise<Launch> {
  const flags = orExit(2, () => parseFlags(ARGUMENTS));
  const lists = {
    games: GAMES.join(', '),
    opponents: OPPONENTS.join(', '),
    rules: RULE_SET_IDS.join(', '),
    languages: LANGUAGE_CODES.join(', '),
  };
  if (flags.help) exit(0, message('terminal.help', lists));
  if (flags.version) exit(0, message('terminal.version', { version: app.getVersion() }));

  const launch = orExit(2, () => launchFor(flags));
  keepElectronDataIn(launch.folder);
  if (!asksForWindow(ARGUMENTS)) exit(0, await runCommand(flags, launch));
  if (!canOpenWindow()) exit(1, message('terminal.noDisplay'));
  return launch;
}
