import * as v from 'valibot';
import { EXTRAS, GAMES, LIMITS, OPPONENTS } from './domain';
import { LANGUAGE_CODES, message } from './i18n';
import { between, type Described, described, oneOf, someOf, yesOrNo } from './schemas';
import {
  CSV_SEPARATORS,
  HAND_COLOURS,
  MOTIONS,
  type Settings,
  SOUNDS,
  SWITCHES,
  THEMES,
} from './settings';

const SCAN_SECONDS = { least: 0.5, most: 5 };

export const ACCESS_SCHEMAS = {
  textSize: between(100, 200),
  motion: oneOf(MOTIONS),
  readAloud: yesOrNo,
  switches: oneOf(SWITCHES),
  scanSeconds: described(
    v.pipe(v.number(), v.minValue(SCAN_SECONDS.least), v.maxValue(SCAN_SECONDS.most)),
    message('allowed.numberBetween', SCAN_SECONDS),
  ),
};

export const SETTING_SCHEMAS: { [K in keyof Settings]: Described<Settings[K]> } = {
  games: someOf(GAMES),
  opponents: someOf(OPPONENTS),
  extras: described(
    v.array(v.picklist(EXTRAS)),
    message('allowed.anyOf', { options: EXTRAS.join(', ') }),
  ),
  startGame: oneOf(['menu', ...GAMES]),
  startOpponent: oneOf(OPPONENTS),
  matchRounds: between(1, LIMITS.matchRounds),
  classResults: yesOrNo,
  storeNames: yesOrNo,
  idleSeconds: between(0, LIMITS.idleSeconds),
  ...ACCESS_SCHEMAS,
  theme: oneOf(THEMES),
  sound: oneOf(SOUNDS),
  handColour: oneOf(HAND_COLOURS),
  csvSeparator: oneOf(CSV_SEPARATORS),
  language: oneOf(['system', ...LANGUAGE_CODES]),
  classFolder: described(
    v.nullable(v.pipe(v.string(), v.regex(/^[^\0]+$/))),
    message('allowed.folder'),
  ),
};
