import { existsSync } from 'node:fs';
import { type Message, message } from '../../shared/i18n';
import { AppController } from '../app/controller';
import type { Launch } from '../app/launch';
import { claimDataFolder } from '../electron/data-folder';
import { readClassFolder } from '../class-folder';
import { exportCsv } from '../export/csv';
import { Notes } from '../notes/notes';
import { LessonStore } from '../lessons/store';
import { importLessons } from '../export/transfer';
import { UserError } from '../platform/errors';
import { runToEnd } from '../platform/job';
import { peekAtSettings } from '../settings/store';
import { warn } from './exit';
import type { Flags } from './flags';
import { playLeagueIn } from './league';

function exportAll(path: string, { folder, config, classFolder }: Launch, flags: Flags): Message {
  if (!existsSync(folder)) warn(message('files.noFolder', { path: folder }));
  const notes = new Notes(folder);
  const found = new LessonStore(folder).find();
  if (classFolder)
    found.files = [...found.files, ...readClassFolder(classFolder, found.files, notes)];
  const separator = flags['csv-separator'] ?? { ...peekAtSettings(folder), ...config }.csvSeparator;
  const request = { path, separator, sheet: 'rounds', dataFolder: folder } as const;
  const { done, warnings } = runToEnd(exportCsv(found, notes, request));
  warnings.forEach(warn);
  return done;
}

function importAll(path: string, { folder }: Launch): Message {
  const { done, warnings } = runToEnd(
    importLessons(path, new LessonStore(folder), new Notes(folder)),
  );
  warnings.forEach(warn);
  return done;
}

function resetPin(launch: Launch): Message {
  if (!existsSync(launch.folder)) return message('files.noFolder', { path: launch.folder });
  if (!claimDataFolder()) throw new UserError(message('terminal.closeFirst'));
  new AppController(launch).lock.forgetPin();
  return message('terminal.pinForgotten');
}

/** Does the work of flags that ask for no window, and gives its last line. */
export function runCommand(flags: Flags, launch: Launch): Message {
  const { 'export-csv': csvPath, import: source, league } = flags;
  if (league) return playLeagueIn(league, launch);
  if (csvPath) {
    if (source) warn(importAll(source, launch));
    return exportAll(csvPath, launch, flags);
  }
  if (source) return importAll(source, launch);
  if (flags['reset-pin']) return resetPin(launch);
  throw new UserError(message('request.refused'));
}
