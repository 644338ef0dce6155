import type { BugId, FixId } from '../../../shared/bug-hunt';
import type { Behaviour } from './game';

/** Some lines of Python, and how a game with them differs from the working one. */
export interface Version {
  code: string[];
  differs: Partial<Behaviour>;
}

export interface Bug {
  broken: Version;
  fixes: Record<FixId, Version>;
  /** The fix whose lines are those of programs/bug_hunt.py. */
  right: FixId;
}

const version = (code: string | string[], differs: Partial<Behaviour> = {}): Version => ({
  code: [code].flat(),
  differs,
});

const PICK = 'computer = shapes[random.randint(0, 2)]';
const TIE = ['    if choice == computer:', `        print("It's a tie! Choose again.")`];

const picking = (lowest: number, highest: number): Version =>
  version(`    computer = shapes[random.randint(${lowest}, ${highest})]`, {
    range: [lowest, highest],
  });

const spelling = (scissors: string): Version =>
  version(`shapes = ["${scissors}", "rock", "paper"]`, { scissors });

const winningWith = (mine: string, theirs: string): Version =>
  version(`    elif choice == "${mine}" and computer == "${theirs}":`, {
    secondWin: (choice, computer) => choice === mine && computer === theirs,
  });

export const BUG_BY_ID: Record<BugId, Bug> = {
  range: {
    broken: picking(0, 1),
    fixes: { a: picking(1, 2), b: picking(0, 2), c: picking(2, 2) },
    right: 'b',
  },
  once: {
    broken: version([PICK, 'while True:'], { picksBeforeLoop: 1 }),
    fixes: {
      a: version([PICK, PICK, 'while True:'], { picksBeforeLoop: 2 }),
      b: version(['computer = random.choice(shapes)', 'while True:'], { picksBeforeLoop: 1 }),
      c: version(['while True:', `    ${PICK}`]),
    },
    right: 'c',
  },
  winner: {
    broken: winningWith('rock', 'paper'),
    fixes: {
      a: winningWith('paper', 'rock'),
      b: winningWith('paper', 'scissors'),
      c: version('    elif choice == "paper" or computer == "rock":', {
        secondWin: (choice, computer) => choice === 'paper' || computer === 'rock',
      }),
    },
    right: 'a',
  },
  anything: {
    broken: version('    if choice == "rock" or "paper" or "scissors":', { accepts: () => true }),
    fixes: {
      a: version('    if choice == ("rock" or "paper" or "scissors"):', {
        accepts: (choice) => choice === 'rock',
      }),
      b: version('    if choice == "rock" and choice == "paper" and choice == "scissors":', {
        accepts: () => false,
      }),
      c: version('    if choice == "rock" or choice == "paper" or choice == "scissors":'),
    },
    right: 'c',
  },
  spelling: {
    broken: spelling('scisors'),
    fixes: { a: spelling('Scissors'), b: spelling('scissors'), c: spelling('scissor') },
    right: 'b',
  },
  tie: {
    broken: version(TIE, { afterTie: 'nothing' }),
    fixes: {
      a: version([...TIE, '        continue']),
      b: version([...TIE, '        break'], { afterTie: 'break' }),
      c: version([...TIE, '        pass'], { afterTie: 'nothing' }),
    },
    right: 'a',
  },
};

/** The working program with a version in place of the bug's right lines, and where those lie. */
export function withVersion(
  working: string,
  { fixes, right }: Bug,
  { code }: Version,
): { source: string; lines: number[] } {
  const [before = '', after = ''] = working
    .replaceAll('\r', '')
    .split(fixes[right].code.join('\n'));
  const first = before.split('\n').length;
  return { source: before + code.join('\n') + after, lines: code.map((_, index) => first + index) };
}
