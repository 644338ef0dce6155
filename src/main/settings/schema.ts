import * as v from 'valibot';
import { EXTRAS, GAMES, OPPONENTS } from '../../shared/domain';
import { message } from '../../shared/i18n';
import { SETTING_SCHEMAS } from '../../shared/setting-schemas';
import type { Settings } from '../../shared/settings';
import { between, described, yesOrNo } from '../../shared/schemas';

export const SETTINGS_VERSION = 3;

export const PIN_HASH = /^scrypt:([0-9a-f]{32}):([0-9a-f]{64})$/;

export interface StoredSettings extends Settings {
  version: number;
  kiosk: boolean;
  /** `lost` means that there may have been one, so no new one is offered. */
  pinHash: string | null;
  /** The room key and the teacher's public key. It is never enough to command the room. */
  roomKey: string | null;
}

export const DEFAULT_SETTINGS: StoredSettings = {
  version: SETTINGS_VERSION,
  kiosk: false,
  pinHash: null,
  roomKey: null,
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

export const FILE_SCHEMAS = {
  version: between(1, SETTINGS_VERSION),
  kiosk: yesOrNo,
  pinHash: described(
    v.nullable(v.union([v.literal('lost'), v.pipe(v.string(), v.regex(PIN_HASH))])),
    message('allowed.pinHash'),
  ),
  roomKey: described(
    v.nullable(v.pipe(v.string(), v.regex(/^[\w-]{43}\.[\w-]{43}$/))),
    message('allowed.roomKey'),
  ),
  ...SETTING_SCHEMAS,
};
