import {
  type BugId,
  FIXES,
  type FixId,
  type HuntStage,
  type OpenBug,
  TEST_ANSWERS,
  TEST_ROUNDS,
  type TestAnswer,
  type TestCase,
  type TestRound,
} from '../../../shared/bug-hunt';
import { type Message, message } from '../../../shared/i18n';
import { pickOne, type Random } from '../../game/random';
import { listingOf } from '../listing';
import type { Program } from '../program';
import working from '../programs/bug_hunt.py?raw';
import { type Bug, BUG_BY_ID, type Version, withVersion } from './bugs';
import { roundOf, RunningGame, WORKING } from './game';
import { roleOf } from './line-roles';
import { suspectsAfter } from './suspects';

/** One pupil's hunt for one bug. Its rounds are evidence, and are stored nowhere. */
export class Hunt {
  stage: HuntStage = 'find';

  readonly #bug: Bug;
  readonly #cleared = new Set<number>();
  readonly #failed = new Set<FixId>();
  readonly #cases = new Map<string, TestCase>();
  #fix?: FixId;
  #lesson?: Message;
  #last?: TestRound;
  #game: RunningGame;

  constructor(
    readonly id: BugId,
    private readonly random: Random,
  ) {
    this.#bug = BUG_BY_ID[id];
    this.#game = this.#start();
  }

  /** As it stands: broken, or with the chosen fix. */
  get program(): Program {
    return { name: 'bug_hunt', type: 'py', source: this.#placed.source };
  }

  /** Each wrong line and each fix that failed, once. */
  get mistakes(): number {
    return this.#cleared.size + this.#failed.size;
  }

  get view(): OpenBug {
    const { source, lines } = this.#placed;
    const isFound = this.stage !== 'find';
    return {
      id: this.id,
      stage: this.stage,
      listing: listingOf(source),
      found: isFound ? lines : [],
      cleared: isFound ? [] : [...this.#cleared],
      suspects: isFound ? undefined : this.#suspects,
      lesson: this.#lesson,
      fixes: (isFound ? FIXES : []).map((id) => ({
        id,
        listing: listingOf(this.#bug.fixes[id].code.join('\n')),
        failed: this.#failed.has(id),
      })),
      cases: [...this.#cases.values()],
      last: this.#last,
    };
  }

  play(answer: TestAnswer): TestRound {
    const round = (this.#last = this.#game.play(answer));
    const { computer, ending } = round;
    const key = `${answer} ${computer}`;
    const count = (this.#cases.get(key)?.count ?? 0) + 1;
    const wrong = ending !== roundOf(WORKING, answer, computer).ending;
    this.#cases.set(key, { answer, computer, ending, count, wrong });
    return round;
  }

  /** Starts the program afresh and gives it random answers. This is what tests a fix. */
  run(): void {
    this.#game = this.#start();
    for (let rounds = 0; rounds < TEST_ROUNDS; rounds += 1)
      if (this.play(pickOne(TEST_ANSWERS, this.random)).ending === 'stopped') break;

    if (this.stage !== 'test' || !this.#fix) return;
    this.#lesson = message(`hunt.bugs.${this.id}.${this.#fix}`);
    this.stage = this.#fix === this.#bug.right ? 'caught' : 'failed';
    if (this.stage === 'failed') this.#failed.add(this.#fix);
  }

  point(line: number): void {
    const { source, lines } = this.#placed;
    const role = roleOf(source.split('\n')[line - 1] ?? '');
    if (this.stage !== 'find' || !role) return;
    if (lines.includes(line)) {
      this.stage = 'choose';
      this.#lesson = undefined;
    } else {
      this.#cleared.add(line);
      this.#lesson = message('hunt.notThere', { line, role });
    }
  }

  fix(fix: FixId): void {
    if (this.stage === 'find' || this.stage === 'caught') return;
    this.stage = 'test';
    this.#fix = fix;
    this.#lesson = undefined;
    this.#game = this.#start();
  }

  get #suspects(): OpenBug['suspects'] {
    const { source, lines: guilty } = this.#placed;
    const lines = source.split('\n').flatMap((code, index) => (code ? [index + 1] : []));
    const left = suspectsAfter(this.#cleared.size, lines, guilty);
    if (left.length === lines.length) return undefined;
    return { first: Math.min(...left), last: Math.max(...left) };
  }

  get #version(): Version {
    return this.#fix ? this.#bug.fixes[this.#fix] : this.#bug.broken;
  }

  get #placed(): { source: string; lines: number[] } {
    return withVersion(working, this.#bug, this.#version);
  }

  #start(): RunningGame {
    this.#cases.clear();
    this.#last = undefined;
    return new RunningGame({ ...WORKING, ...this.#version.differs }, this.random);
  }
}
