import * as v from 'valibot';
import { EXTRAS, GAMES, OPPONENTS } from '../../shared/domain';
import { message } from '../../shared/i18n';
import { UserError } from '../platform/errors';
import { readJsonObject, writeJson } from '../platform/json-file';
import { decodeText } from '../platform/text-file';
import { withMeantValues, withPathEscaped } from './hand-typed';
import { portablePath } from './paths';
import { FILE_SCHEMAS, SETTINGS_VERSION, type StoredSettings } from './schema';

export const MOST_BYTES = 1_000_000;
const SCHEMA = v.partial(v.strictObject(FILE_SCHEMAS));

export class NewerSettings extends UserError {}

/** A list from before there were extras meant "only these", and still does. */
function limitsPlay({
  games = [...GAMES],
  opponents = [...OPPONENTS],
}: Partial<StoredSettings>): boolean {
  return new Set([...games, ...opponents]).size < GAMES.length + OPPONENTS.length;
}

const OLDER_EXTRAS = EXTRAS.filter((extra) => extra !== 'code');

const hasOlderExtras = (extras: readonly string[]): boolean =>
  OLDER_EXTRAS.every((extra) => extras.includes(extra));

/** The full list from before there was `code` still means everything, unless `no-code` is in it. */
function withMeantExtras(object: Record<string, unknown>): Record<string, unknown> {
  const { extras } = object;
  if (!Array.isArray(extras)) return object;
  if (extras.includes('no-code'))
    return { ...object, extras: extras.filter((extra) => extra !== 'no-code' && extra !== 'code') };
  return hasOlderExtras(extras) ? { ...object, extras: [...new Set([...extras, 'code'])] } : object;
}

/** Names `code` only where the list would otherwise be misread, so that older versions can read it. */
export function writeSettingsFile(path: string, settings: StoredSettings): void {
  const { extras } = settings;
  const full = extras.includes('code') ? OLDER_EXTRAS : [...OLDER_EXTRAS, 'no-code'];
  writeJson(path, { ...settings, extras: hasOlderExtras(extras) ? full : extras });
}

export function readRawSettings(path: string, encoding?: string): Record<string, unknown> {
  return readJsonObject(path, MOST_BYTES, (bytes) => withPathEscaped(decodeText(bytes, encoding)));
}

/** Throws a UserError that names the file, the key and what is allowed. */
export function readSettingsFile(path: string, encoding?: string): Partial<StoredSettings> {
  const object = withMeantExtras(withMeantValues(readRawSettings(path, encoding)));
  if (typeof object.version === 'number' && object.version > SETTINGS_VERSION) {
    throw new NewerSettings(message('settings.newer', { path }));
  }
  const { success, output, issues } = v.safeParse(SCHEMA, object);
  if (success) return limitsPlay(output) ? { extras: [], ...output } : output;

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
  const { pinHash, kiosk, ...settings } = readSettingsFile(path);
  delete settings.version;
  return {
    ...settings,
    ...(kiosk && { kiosk }),
    ...(pinHash && pinHash !== 'lost' && { pinHash }),
  };
}

/** Settings for other computers, where the user's home is another. */
export function writeConfigFile(path: string, settings: StoredSettings): void {
  const { classFolder } = settings;
  writeSettingsFile(path, { ...settings, classFolder: classFolder && portablePath(classFolder) });
}
