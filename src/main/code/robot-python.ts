import { SHAPES } from '../../shared/domain';
import type { Condition, Play, Rule } from '../../shared/robots';
import type { Situation } from '../game/opponents/condition';

/** The variables of programs/robot.py that hold what a robot knows. */
export const PYTHON_NAMES: Record<keyof Situation, string> = {
  round: 'round_number',
  myLast: 'my_last',
  theirLast: 'their_last',
  lastOutcome: 'last_outcome',
  theirStreak: 'their_streak',
  theirFavourite: 'their_favourite',
};

const AT_RANDOM = 'random.choice(shapes)';

/** Python stops at a character that its output can't encode. IDLE has no `stdout.reconfigure`. */
const MAKE_NAME_PRINTABLE = `
# If this computer can't print a character of the name, it prints ? instead.
encoding = sys.stdout.encoding or "utf-8"
name = name.encode(encoding, "replace").decode(encoding)`;

export interface ChooseFunction {
  code: string[];
  /** What it asks about. */
  parameters: (keyof Situation)[];
  call: string;
  /** For each rule, its lines in `code`, from 0. After the last rule comes playing at random. */
  linesOfRule: number[][];
}

/** Whatever the text, Python reads it as that text. What can't be seen is spelt out. */
function stringLiteral(text: string): string {
  const escaped = (character: string): string =>
    `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`;
  const printable = text.replace(/\p{Cs}/gu, '\ufffd');
  return JSON.stringify(printable).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escaped);
}

function testsOf({
  myLast,
  theirLast,
  lastOutcome,
  theirStreak,
  round,
  every,
}: Condition): string[] {
  return [
    lastOutcome && `last_outcome == "${lastOutcome}"`,
    theirLast && `their_last == "${theirLast}"`,
    myLast && `my_last == "${myLast}"`,
    theirStreak && `their_streak >= ${theirStreak}`,
    round && `round_number == ${round}`,
    every && `round_number % ${every} == 0`,
  ].filter((test) => typeof test === 'string');
}

function moveOf(play: Play): { move: string; remembers: boolean } {
  if (play === 'rock' || play === 'paper' || play === 'scissors')
    return { move: `"${play}"`, remembers: false };
  if (typeof play === 'string') return { move: PYTHON_NAMES[play], remembers: true };
  if ('beat' in play) return { move: `what_beats[${PYTHON_NAMES[play.beat]}]`, remembers: true };
  if ('loseTo' in play)
    return { move: `what_loses_to[${PYTHON_NAMES[play.loseTo]}]`, remembers: true };

  const weights = SHAPES.map((shape) => play[shape] ?? 0);
  const weighted = `random.choices(shapes, weights=[${weights.join(', ')}])[0]`;
  return { move: new Set(weights).size === 1 ? AT_RANDOM : weighted, remembers: false };
}

function canHoldInRoundOne({ round = 1, every = 1, ...aboutThePast }: Condition): boolean {
  return round === 1 && every === 1 && Object.keys(aboutThePast).length === 0;
}

function branchOf({ if: condition = {}, play }: Rule): { test: string; move: string } {
  const { move, remembers } = moveOf(play);
  const waits = remembers && canHoldInRoundOne(condition) ? ['round_number > 1'] : [];
  return { test: [...testsOf(condition), ...waits].join(' and '), move };
}

export function chooseFunctionOf(rules: readonly Rule[]): ChooseFunction {
  const branches = [...rules.map(branchOf), { test: '', move: AT_RANDOM }];
  const body: string[] = [];
  const linesOfRule: number[][] = [];
  for (const [place, { test, move }] of branches.entries()) {
    const opening = test ? `${place === 0 ? 'if' : 'elif'} ${test}:` : 'else:';
    const lines = place === 0 && !test ? [`return ${move}`] : [opening, `    return ${move}`];
    linesOfRule.push(lines.map((_, index) => 1 + body.length + index));
    body.push(...lines);
    if (test) continue;
    if (place + 1 < rules.length)
      body.push(`# The rules after rule ${place + 1} are never reached.`);
    break;
  }

  const known = Object.keys(PYTHON_NAMES) as (keyof Situation)[];
  const parameters = known.filter((key) => body.some((line) => line.includes(PYTHON_NAMES[key])));
  const call = `choose(${parameters.map((key) => PYTHON_NAMES[key]).join(', ')})`;
  const code = [`def ${call}:`, ...body.map((line) => `    ${line}`)];
  return { code, parameters, call, linesOfRule };
}

/** The template, programs/robot.py, with this robot's function and name in it. */
export function robotSource(
  template: string,
  name: string,
  { code, call }: ChooseFunction,
): string {
  const isAscii = /^\p{ASCII}*$/u.test(name);
  // Given a function, `replace` takes a $ in the name as it stands.
  return template
    .replaceAll('\r', '')
    .replace(/^def choose.*\n.*/m, code.join('\n'))
    .replace('robot = choose()', `robot = ${call}`)
    .replace('import random', isAscii ? '$&' : '$&\nimport sys')
    .replace('"Robot"', () => stringLiteral(name) + (isAscii ? '' : MAKE_NAME_PRINTABLE));
}
