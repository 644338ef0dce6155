import * as v from 'valibot';
import { EXTRAS, GAMES, LIMITS, OPPONENTS } from '../../shared/domain';
import { LANGUAGE_CODES, message } from '../../shared/i18n';
import {
  CSV_SEPARATORS,
  HAND_COLOURS,
  MOTIONS,
  type Settings,
  SOUNDS,
  SWITCHES,
  THEMES,
} from '../../shared/settings';
import { between, type Described, described, oneOf, someOf, yesOrNo } from '../platform/schemas';

/** Version 2 only adds keys, so a version 1 file reads as it is. */
export const SETTINGS_VERSION = 2;

export const PIN_HASH = /^scrypt:([0-9a-f]{32}):([0-9a-f]{64})$/;

const SCAN_SECONDS = { least: 0.5, most: 5 };

export interface StoredSettings extends Settings {
  version: number;
  kiosk: boolean;
  /** `lost` means that there may have been one, so no new one is offered. */
  pinHash: string | null;
}

export const DEFAULT_SETTINGS: StoredSettings = {
  version: SETTINGS_VERSION,
  kiosk: false,
  pinHash: null,
  games: [...GAMES],
  opponents: [...OPPONENTS],
  extras: [...EXTRAS],
  startGame: 'menu',
  startOpponent: 'fair',
  matchRounds: 10,
  classResults: true,
  storeNames: true,
  idleSeconds: 90,
  textSize: 100,
  theme: 'system',
  motion: 'system',
  readAloud: false,
  switches: 'off',
  scanSeconds: 2,
  sound: 'auto',
  handColour: 'yellow',
  csvSeparator: 'comma',
  language: 'system',
  classFolder: null,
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
  textSize: between(100, 200),
  theme: oneOf(THEMES),
  motion: oneOf(MOTIONS),
  readAloud: yesOrNo,
  switches: oneOf(SWITCHES),
  scanSeconds: described(
    v.pipe(v.number(), v.minValue(SCAN_SECONDS.least), v.maxValue(SCAN_SECONDS.most)),
    message('allowed.numberBetween', SCAN_SECONDS),
  ),
  sound: oneOf(SOUNDS),
  handColour: oneOf(HAND_COLOURS),
  csvSeparator: oneOf(CSV_SEPARATORS),
  language: oneOf(['system', ...LANGUAGE_CODES]),
  classFolder: described(
    v.nullable(v.pipe(v.string(), v.regex(/^[^\0]+$/))),
    message('allowed.folder'),
  ),
};

export const FILE_SCHEMAS = {
  version: between(1, SETTINGS_VERSION),
  kiosk: yesOrNo,
  pinHash: described(
    v.nullable(v.union([v.literal('lost'), v.pipe(v.string(), v.regex(PIN_HASH))])),
    message('allowed.pinHash'),
  ),
  ...SETTING_SCHEMAS,
};
