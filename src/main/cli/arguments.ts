// The one place that reads the command line. It imports nothing of the app, because the compile
// cache needs `--data-dir` before the app is loaded. `flags.ts` checks the values.
import { parseArgs } from 'node:util';

const VALUE_FLAGS = [
  'game',
  'opponent',
  'rounds',
  'rules',
  'seed',
  'data-dir',
  'config',
  'export-csv',
  'csv-separator',
  'class-folder',
  'set-up-room',
  'backup',
  'import',
  'league',
  'language',
] as const;
const SWITCHES = ['kiosk', 'reset-pin', 'help', 'version'] as const;

export type ValueFlag = (typeof VALUE_FLAGS)[number];
export type Switch = (typeof SWITCHES)[number];
export const FLAG_NAMES: readonly string[] = [...VALUE_FLAGS, ...SWITCHES];

/** Each does its work and exits, with no window. */
const COMMANDS = [
  'help',
  'version',
  'export-csv',
  'set-up-room',
  'backup',
  'import',
  'league',
  'reset-pin',
];

interface GivenFlag {
  name: string;
  value?: string;
}

export const ARGUMENTS = process.argv.slice(1);

/** Roshambo's own flags, in order and unchecked. Chromium's are left out. */
export function flagsIn(args: string[]): GivenFlag[] {
  const { tokens } = parseArgs({
    // npm and electron-vite pass a bare `--` along, which would end the options.
    args: args.filter((arg) => arg !== '--').map((arg) => (arg === '-h' ? '--help' : arg)),
    options: Object.fromEntries(VALUE_FLAGS.map((name) => [name, { type: 'string' } as const])),
    strict: false,
    tokens: true,
  });
  return tokens.flatMap((token) =>
    token.kind === 'option' && FLAG_NAMES.includes(token.name) ? [token] : [],
  );
}

export function asksForWindow(args: string[]): boolean {
  return !flagsIn(args).some(({ name }) => COMMANDS.includes(name));
}
