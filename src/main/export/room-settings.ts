import { type Message, message } from '../../shared/i18n';
import type { TeacherLock } from '../kiosk/teacher-lock';
import { refuse } from '../platform/errors';
import type { Room } from '../room/room';
import { writeConfigFile } from '../settings/file';
import { isInside } from '../settings/paths';
import type { SettingsStore } from '../settings/store';
import { requireSafeTarget } from './safe-target';

/** For a file that pupils must not read. */
export function requireOutside(classFolder: string | undefined, path: string): void {
  if (classFolder && isInside(classFolder, path)) refuse(message('setUp.notInClassFolder'));
}

/** The file holds the room key, so it must not lie beside what that key opens. */
export function requireSettingsTarget(
  path: string,
  dataFolder: string,
  classFolder?: string,
): string {
  requireOutside(classFolder, path);
  return requireSafeTarget(path, dataFolder);
}

/** The settings for the pupils' computers. */
export function saveRoomSettings(
  { settings, lock, room }: { settings: SettingsStore; lock: TeacherLock; room: Room },
  path: string,
  dataFolder: string,
): Message {
  const target = requireSettingsTarget(path, dataFolder, room.folder);
  const classFolder = room.isFolderFromFlag ? (room.folder ?? null) : settings.values.classFolder;
  writeConfigFile(target, { ...settings.values, classFolder, kiosk: lock.kiosk });
  return message('settings.saved', { path });
}
