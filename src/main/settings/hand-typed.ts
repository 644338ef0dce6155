// What somebody who edits a settings file in Notepad plainly meant.
import { DEFAULT_SETTINGS } from './schema';

/** The value of `classFolder`, unless it is a Unix path, where a backslash divides nothing. */
const CLASS_FOLDER = /(classFolder["”]\s*:\s*["“])(?!~?\/)([^"”\r\n]*)/g;

function isEscapedProperly(written: string): boolean {
  try {
    // No Windows path holds a control character, so the `\t` of `S:\teachers` is not a tab.
    return !/\p{Cc}/u.test(JSON.parse(`"${written}"`));
  } catch {
    return false;
  }
}

function escaped(written: string): string {
  const server = written.startsWith('\\\\') ? '\\' : '';
  return JSON.stringify(server + written.replace(/\\+/g, '\\')).slice(1, -1);
}

/** Doubles the backslashes of a class folder that was typed as Explorer shows it. */
export function withPathEscaped(json: string): string {
  return json.replace(CLASS_FOLDER, (whole, key: string, written: string) =>
    isEscapedProperly(written) ? whole : key + escaped(written),
  );
}

function meantValue(key: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => meantValue(key, item));
  if (typeof value !== 'string' || key === 'classFolder' || key === 'roomKey') return value;
  const word = value.trim().toLowerCase();
  const type = typeof Reflect.get(DEFAULT_SETTINGS, key);
  if (type === 'number' && /^\d+(\.\d+)?$/.test(word)) return Number(word);
  if (type === 'boolean' && /^(true|false)$/.test(word)) return word === 'true';
  return key === 'language' ? word.replace(/[-_].+/, '') : word;
}

/** Takes choices in any letter case, a language with its region, and numbers and booleans in quotes. */
export function withMeantValues(settings: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [key, meantValue(key, value)]),
  );
}
