import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { type Message, message } from '../../shared/i18n';
import type { Launch } from '../app/launch';
import { type Computer, openComputer } from '../app/parts';
import { openSnapshot } from '../app/snapshot';
import { upgradeIfNeeded } from '../app/upgrading';
import { claimDataFolder } from '../electron/data-folder';
import { saveBackup } from '../export/backup';
import { exportCsv } from '../export/csv';
import { importFrom } from '../export/import';
import { requireSettingsTarget, saveRoomSettings } from '../export/room-settings';
import { listLessons } from '../lessons/library';
import { firstOf, refuse } from '../platform/errors';
import { NEVER_YIELD } from '../platform/job';
import { peekAtSettings } from '../settings/store';
import { warn } from './exit';
import type { Flags } from './flags';
import { playLeagueIn } from './league';

const MAX_WARNINGS = 100;

const warnOf = (problems: readonly Message[]): void =>
  firstOf(problems, MAX_WARNINGS).forEach(warn);

async function exportAll(path: string, launch: Launch, flags: Flags): Promise<Message> {
  const { folder, config } = launch;
  if (!existsSync(folder)) warn(message('files.noFolder', { path: folder }));
  // Few rounds are held at a time, but in a long export V8 would let garbage pile up to many times that.
  setFlagsFromString('--heap-growing-percent=50');
  const { records, problems } = await openSnapshot(launch);
  const separator = flags['csv-separator'] ?? { ...peekAtSettings(folder), ...config }.csvSeparator;
  const request = { path, separator, sheet: 'rounds', dataFolder: folder } as const;
  warnOf(problems);
  return exportCsv(records, listLessons(records).lessons, request, NEVER_YIELD);
}

async function backUp(path: string, launch: Launch): Promise<Message> {
  if (!existsSync(launch.folder)) refuse(message('files.noFolder', { path: launch.folder }));
  const { records, problems } = await openSnapshot({ ...launch, classFolder: undefined });
  warnOf(problems);
  return saveBackup(records.store, path, launch.folder, NEVER_YIELD);
}

/** Its own earlier files come first, so that "new" means new to this computer. */
async function openUpgraded(launch: Launch): Promise<Computer> {
  const computer = openComputer(launch);
  await upgradeIfNeeded(computer, NEVER_YIELD);
  return computer;
}

async function importAll(path: string, launch: Launch): Promise<Message> {
  const { store } = await openUpgraded(launch);
  const { done, problems } = await importFrom(path, store, NEVER_YIELD);
  warnOf(problems);
  return done;
}

function requireNotRunning(): void {
  if (!claimDataFolder()) refuse(message('terminal.closeFirst'));
}

/** The code is all that goes to standard output, for a script to take. */
async function setUpRoom(path: string, launch: Launch): Promise<Message> {
  const folder = launch.classFolder ?? refuse(message('request.refused'));
  requireSettingsTarget(path, launch.folder, folder);
  requireNotRunning();
  const computer = await openUpgraded(launch);
  const { setUp, room, state } = computer;
  const { notices } = state.values;
  const { hasOtherRoom } = await setUp.teachIn(folder, NEVER_YIELD);
  if (hasOtherRoom) refuse(message('terminal.otherRoom', { path: folder }));
  await room.close();
  warnOf(state.values.notices.filter((notice) => !notices.includes(notice)));
  saveRoomSettings(computer, path, launch.folder);
  warn(message('terminal.roomSetUp', { path }));
  return message('verbatim', { text: room.code ?? '' });
}

function resetPin(launch: Launch): Message {
  if (!existsSync(launch.folder)) return message('files.noFolder', { path: launch.folder });
  requireNotRunning();
  openComputer(launch).lock.forgetPin();
  return message('terminal.pinForgotten');
}

/**
 * Does the work of flags that ask for no window, in this order, and gives the last one's line.
 * None may wait for a timer or a stream: Chromium would go on to look for a display, and crash without one.
 */
export async function runCommand(flags: Flags, launch: Launch): Promise<Message> {
  const { 'export-csv': csv, 'set-up-room': settings, import: source, backup, league } = flags;
  if (league) return playLeagueIn(league, launch);
  const steps = [
    source && (() => importAll(source, launch)),
    settings && (() => setUpRoom(settings, launch)),
    backup && (() => backUp(backup, launch)),
    csv && (() => exportAll(csv, launch, flags)),
  ];
  let said: Message | undefined;
  for (const step of steps) {
    if (step && said) warn(said);
    if (step) said = await step();
  }
  return said ?? resetPin(launch);
}
