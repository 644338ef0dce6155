import { EXTRAS } from '../../shared/domain';

type RawSettings = Record<string, unknown>;

const EARLIER_VERSIONS: unknown[] = [undefined, 1, 2];
const FIRST_GAMES = ['classic', 'numbers', 'luck', 'integer', 'match'];
const FIRST_OPPONENTS = ['fair', 'mind-reader', 'mystery', 'friend'];
const FIRST_EXTRAS = ['ladder', 'build', 'league', 'knockout'];

const lacksSome = (list: unknown, all: readonly string[]): boolean =>
  Array.isArray(list) && !all.every((each) => list.includes(each));

function meantExtras({ games, opponents, extras }: RawSettings): unknown {
  // A list from before there were extras meant "only these".
  const limitsPlay = lacksSome(games, FIRST_GAMES) || lacksSome(opponents, FIRST_OPPONENTS);
  if (extras === undefined && limitsPlay) return [];
  if (!Array.isArray(extras)) return extras;
  if (extras.includes('no-code'))
    return extras.filter((extra) => extra !== 'no-code' && extra !== 'code');
  // The full list from before there was `code` meant everything.
  return lacksSome(extras, FIRST_EXTRAS) ? extras : [...new Set([...extras, ...EXTRAS])];
}

/** Turns the content of a settings file of version 1, 2 or none into that of version 3. */
export function upgradeSettings(object: RawSettings): RawSettings {
  if (!EARLIER_VERSIONS.includes(object.version)) return object;
  const extras = meantExtras(object);
  return {
    ...object,
    ...('version' in object && { version: 3 }),
    ...(extras !== undefined && { extras }),
  };
}
