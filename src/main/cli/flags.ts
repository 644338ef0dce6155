import { distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { GAMES, RULE_SET_IDS } from '../../shared/domain';
import { LANGUAGE_CODES, message } from '../../shared/i18n';
import { playsOtherRules } from '../../shared/rule-sets';
import { MAX_SEED } from '../game/seeded';
import { UserError } from '../platform/errors';
import { between, type Described, described, oneOf } from '../../shared/schemas';
import { SETTING_SCHEMAS } from '../../shared/setting-schemas';
import { FLAG_NAMES, flagsIn, type Switch, type ValueFlag } from './arguments';

function digits(schema: Described<number>): Described<number, string> {
  const toNumber = (text: string): number => (/^[0-9]+$/.test(text) ? Number(text) : NaN);
  return described(v.pipe(v.string(), v.transform(toNumber), schema), schema.allowed);
}

const path = described(v.pipe(v.string(), v.regex(/^(?!--)./)), message('allowed.path'));

const SCHEMAS = {
  game: oneOf(GAMES),
  opponent: SETTING_SCHEMAS.startOpponent,
  rounds: digits(SETTING_SCHEMAS.matchRounds),
  rules: oneOf(RULE_SET_IDS),
  seed: digits(between(0, MAX_SEED)),
  'data-dir': path,
  config: path,
  'export-csv': path,
  'csv-separator': SETTING_SCHEMAS.csvSeparator,
  'class-folder': path,
  'set-up-room': path,
  backup: path,
  import: path,
  league: path,
  language: oneOf(LANGUAGE_CODES),
} satisfies Record<ValueFlag, unknown>;

export type Flags = { [F in ValueFlag]?: v.InferOutput<(typeof SCHEMAS)[F]> } & {
  [S in Switch]?: true;
};

/** Chromium has hundreds of switches of its own, so only a near miss counts as a misspelling. */
function refuseNearMiss(arg: string): void {
  const [given = ''] = arg.split('=');
  if (given === '--lang') return;
  const name = given.replace(/^[-–—]+/, '').toLowerCase();
  if (name === given.toLowerCase() || name.length < 3 || FLAG_NAMES.includes(given.slice(2)))
    return;
  const meant = FLAG_NAMES.find((flag) => distance(name, flag) <= 2 || flag.startsWith(name));
  if (!meant) return;
  const flags = `--${FLAG_NAMES.join(', --')}`;
  throw new UserError(message('flag.misspelt', { given, meant: `--${meant}`, flags }));
}

function read(name: string, value: string | undefined): unknown {
  const flag = `--${name}`;
  if (!Object.hasOwn(SCHEMAS, name)) {
    if (value !== undefined) throw new UserError(message('flag.takesNoValue', { flag }));
    return true;
  }
  const schema = SCHEMAS[name as ValueFlag];
  const { success, output } = v.safeParse(schema, value ?? '');
  if (success) return output;
  const given = JSON.stringify(value ?? '');
  throw new UserError(message('flag.badValue', { flag, allowed: schema.allowed, value: given }));
}

/** Throws a UserError of one line that names the flag and what is allowed. */
export function parseFlags(args: string[]): Flags {
  const flags = flagsIn(args).map(({ name, value }) => [name, read(name, value)]);
  args.forEach(refuseNearMiss);
  const given: Flags = Object.fromEntries(flags);
  if (given['set-up-room'] && !given['class-folder'])
    throw new UserError(message('flag.needs', { flag: '--set-up-room', other: '--class-folder' }));
  const { rules = 'standard', opponent = 'fair' } = given;
  if (rules !== 'standard' && !playsOtherRules(opponent))
    throw new UserError(
      message('flag.needs', { flag: `--rules ${rules}`, other: '--opponent fair|friend' }),
    );
  return given;
}
