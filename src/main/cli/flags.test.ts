import { expect, it } from 'vitest';
import { adviceOnLostFlags } from '../../../scripts/lib/first-run.js';
import { ENGLISH } from '../../shared/i18n/en';
import { asksForWindow, FLAG_NAMES } from './arguments';
import { parseFlags } from './flags';
import '../../shared/testing';

const parse = (line: string) => parseFlags(line.split(' '));

it.each([
  ['--game match --rounds=5 --opponent friend', { game: 'match', rounds: 5, opponent: 'friend' }],
  ['. -- --seed=0 --kiosk', { seed: 0, kiosk: true }],
  ['--data-dir game', { 'data-dir': 'game' }],
  ['--rules points --opponent friend', { rules: 'points', opponent: 'friend' }],
  ['-h', { help: true }],
  ['--no-sandbox --lang=de --v=1 --inspect=0 --user-data-dir=x --kiosk-printing -psn_0_1', {}],
  ['--remote-debugging-port=0 --enable-logging --ozone-platform=x11 --headless --log-file=x', {}],
])('reads %s', (line, flags) => expect(parse(line)).toEqual(flags));

it.each([
  ['--game chess', '--game must be one of classic, numbers, luck, integer, match, not "chess".'],
  ['--game', '--game must be one of'],
  ['--rules spock', '--rules must be one of standard, lizard-spock, points, not "spock".'],
  ['--rules points --opponent mystery', '--rules points needs --opponent fair|friend'],
  ['--rounds 0', '--rounds must be a whole number from 1 to 1000'],
  ['--rounds=1001', '--rounds must be'],
  ['--rounds 1e2', '--rounds must be'],
  ['--seed -1', '--seed must be a whole number from 0 to 4294967295'],
  ['--data-dir --kiosk', '--data-dir must be a path'],
  ['--export-csv=', '--export-csv must be a path'],
  ['--set-up-room x', '--set-up-room needs --class-folder too.'],
  ['--backup', '--backup must be a path'],
  ['--kiosk=no', '--kiosk takes no value.'],
  ['--gmae luck', 'Unknown option --gmae. Did you mean --game?'],
  ['--datadir=x', 'Did you mean --data-dir?'],
  ['--export x', 'Did you mean --export-csv?'],
  ['--KIOSK', 'Did you mean --kiosk?'],
  ['-kiosk', 'Did you mean --kiosk?'],
  ['—kiosk', 'Did you mean --kiosk?'],
])('refuses %s', (line, message) => expect(() => parse(line)).toRefuse(message));

it.each([
  ['--kiosk --game chess', true],
  ['--class-folder x --imports', true],
  ['--game chess --export-csv=x', false],
  ['--import x', false],
  ['--backup x', false],
  ['--class-folder x --set-up-room y', false],
  ['--league x', false],
  ['-h', false],
])('%s asks for a window: %s', (line, asks) => expect(asksForWindow(line.split(' '))).toBe(asks));

it.each(FLAG_NAMES)('--help explains --%s', (name) =>
  expect(ENGLISH['terminal.help']).toContain(`\n  --${name} `),
);

// npm answers the other two itself.
it.each(FLAG_NAMES.filter((name) => !['help', 'version'].includes(name)))(
  '`npm start` notices that npm kept --%s',
  (name) =>
    expect(adviceOnLostFlags({ [`npm_config_${name.replaceAll('-', '_')}`]: '' })).toBeDefined(),
);
