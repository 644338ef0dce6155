import * as v from 'valibot';
import { message } from '../../shared/i18n';
import { UserError } from '../platform/errors';
import { readJsonObject, writeJson } from '../platform/json-file';
import { decodeText } from '../platform/text-file';
import { upgradeSettings } from '../upgrade/settings';
import { withMeantValues, withPathEscaped } from './hand-typed';
import { portablePath } from './paths';
import { FILE_SCHEMAS, SETTINGS_VERSION, type StoredSettings } from './schema';

export const MAX_BYTES = 1_000_000;
const SCHEMA = v.partial(v.strictObject(FILE_SCHEMAS));

export class NewerSettings extends UserError {}

export function writeSettingsFile(path: string, settings: StoredSettings): void {
  writeJson(path, settings);
}

export function readRawSettings(path: string, decode = decodeText): Record<string, unknown> {
  return readJsonObject(path, MAX_BYTES, (bytes) => withPathEscaped(decode(bytes)));
}

/** Throws a UserError that names the file, the key and what is allowed. */
export function readSettingsFile(path: string, decode = decodeText): Partial<StoredSettings> {
  const object = upgradeSettings(withMeantValues(readRawSettings(path, decode)));
  if (typeof object.version === 'number' && object.version > SETTINGS_VERSION) {
    throw new NewerSettings(message('settings.newer', { path }));
  }
  const { success, output, issues } = v.safeParse(SCHEMA, object);
  if (success) return output;

  const key = String(issues[0].path?.[0].key);
  const known = Object.entries(FILE_SCHEMAS).find(([name]) => name === key);
  throw new UserError(
    known
      ? message('settings.wrongValue', { path, key, allowed: known[1].allowed })
      : message('settings.unknownKey', { path, key, keys: Object.keys(FILE_SCHEMAS).join(', ') }),
  );
}

/** Settings from another computer. They can bring a lock, but never take this one's away. */
export function readConfigFile(path: string): Partial<StoredSettings> {
  const { pinHash, kiosk, roomKey, ...settings } = readSettingsFile(path);
  delete settings.version;
  return {
    ...settings,
    ...(kiosk && { kiosk }),
    ...(roomKey && { roomKey }),
    ...(pinHash && pinHash !== 'lost' && { pinHash }),
  };
}

/** Settings for other computers, where the user's home is another. */
export function writeConfigFile(path: string, settings: StoredSettings): void {
  const { classFolder } = settings;
  writeSettingsFile(path, { ...settings, classFolder: classFolder && portablePath(classFolder) });
}
