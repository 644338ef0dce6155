import { type BugId, BUGS, type HuntMove, type HuntView } from '../../shared/bug-hunt';
import type { Hunt } from '../code/hunt/hunt';
import type { Random } from '../game/random';
import type { CurrentLesson } from '../lessons/current';
import { noteTry } from '../lessons/tries';
import { freshId } from '../platform/entropy';
import type { CurrentPlayer } from '../players/current-player';
import type { Records } from '../pupils/directory';

export function bugsCaughtBy({ store, pupils }: Records, pupil: string): BugId[] {
  const theirs = store.ofPupils('bug', pupils.directory.idsOf(pupil));
  return BUGS.filter((bug) => theirs.some(({ value }) => value.bug === bug));
}

/** The current player's hunt, and the bugs that they have caught. Like stars, those follow them round the room. */
export class BugHunts {
  #opened?: { visitId: number; hunt: Hunt };

  constructor(
    private readonly records: Records,
    private readonly player: CurrentPlayer,
    private readonly current: CurrentLesson,
    /** A source of its own, so that these rounds never shift a seeded lesson. */
    readonly random: Random,
  ) {}

  /** A hunt goes with its player. */
  get open(): Hunt | undefined {
    return this.#opened?.visitId === this.player.session.visitId ? this.#opened.hunt : undefined;
  }

  get view(): HuntView {
    return { caught: bugsCaughtBy(this.records, this.player.ownerId), open: this.open?.view };
  }

  async move(move: HuntMove): Promise<void> {
    const { visitId } = this.player.session;
    // What is in main/code is imported when it is first asked for, to keep the start quick.
    const { Hunt } = await import('../code/hunt/hunt');
    const hunt = this.open;
    const mistakesBefore = hunt?.mistakes ?? 0;
    if (move.type === 'open') this.#opened = { visitId, hunt: new Hunt(move.bug, this.random) };
    else if (move.type === 'close') this.#opened = undefined;
    else if (move.type === 'play') hunt?.play(move.answer);
    else if (move.type === 'point') hunt?.point(move.line);
    else if (move.type === 'fix') hunt?.fix(move.fix);
    else {
      hunt?.run();
      if (hunt?.stage === 'caught') this.noteCaught(hunt.id);
    }
    if (hunt && hunt.mistakes > mistakesBefore) this.#noteTry(hunt.id, false);
  }

  noteCaught(bug: BugId): void {
    const pupil = this.player.ownerId;
    if (!bugsCaughtBy(this.records, pupil).includes(bug))
      this.records.store.write({ kind: 'bug', id: freshId(), pupil, value: { bug } });
    this.#noteTry(bug, true);
  }

  #noteTry(bug: BugId, isRight: boolean): void {
    const { records, current, player } = this;
    noteTry(records.store, { lesson: current.id, pupil: player.ownerId, goal: { bug }, isRight });
  }
}
