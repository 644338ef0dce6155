import type { Extra, GameId, OpponentId } from './domain';
import type { LanguageCode } from './i18n';
import type { RungId } from './robots';

export const PIN = /^[0-9]{4,12}$/;

export const THEMES = ['system', 'light', 'dark'] as const;
export const MOTIONS = ['system', 'reduced', 'full'] as const;
/** With one, the focus moves on by itself. With two, Space moves it and Enter presses. */
export const SWITCHES = ['off', 'one', 'two'] as const;
/** `auto` is on at a desk and off in the kiosk. */
export const SOUNDS = ['auto', 'on', 'off'] as const;
export const HAND_COLOURS = ['yellow', 'peach', 'tan', 'brown', 'green', 'pink'] as const;
export const CSV_SEPARATORS = ['comma', 'semicolon'] as const;

export const SHEETS = ['rounds', 'pupils'] as const;
export const PAPERS = ['A4', 'Letter'] as const;

export type Sheet = (typeof SHEETS)[number];
export type Paper = (typeof PAPERS)[number];
export type HandColour = (typeof HAND_COLOURS)[number];
export type CsvSeparator = (typeof CSV_SEPARATORS)[number];

/** How somebody needs to play. The computer has a default, and a pupil can have their own. */
export interface Access {
  readAloud: boolean;
  switches: (typeof SWITCHES)[number];
  /** How long the focus stays on each button, with one switch. */
  scanSeconds: number;
  /** In per cent. */
  textSize: number;
  motion: (typeof MOTIONS)[number];
}

export const ACCESS_KEYS = ['readAloud', 'switches', 'scanSeconds', 'textSize', 'motion'] as const;

/** Those of the five choices that something holds, and nothing else of it. */
export function accessIn<Holder extends Partial<Access>>(
  holder: Holder,
): Pick<Holder, keyof Access> {
  const held = ACCESS_KEYS.filter((key) => holder[key] !== undefined);
  return Object.fromEntries(held.map((key) => [key, holder[key]])) as Pick<Holder, keyof Access>;
}

/** What a teacher can set. */
export interface Settings extends Access {
  games: GameId[];
  opponents: OpponentId[];
  extras: Extra[];
  startGame: GameId | 'menu';
  startOpponent: OpponentId;
  matchRounds: number;
  classResults: boolean;
  storeNames: boolean;
  /** 0 is off. */
  idleSeconds: number;
  theme: (typeof THEMES)[number];
  sound: (typeof SOUNDS)[number];
  handColour: HandColour;
  csvSeparator: CsvSeparator;
  language: LanguageCode | 'system';
  classFolder: string | null;
}

/** What a player can set. */
export interface Preferences extends Access {
  sound: boolean;
  language: LanguageCode;
  handColour: HandColour;
  /** The beaten robot whose hand the player wears. */
  costume?: RungId | null;
}
