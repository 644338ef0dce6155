import { LIMITS } from '../../shared/domain';
import { fold } from '../../shared/folding';
import { message, type Translator } from '../../shared/i18n';
import { GUARDED_MOVES, type KnockoutMove } from '../../shared/knockout';
import { readName, tellApart, UNNAMED } from '../../shared/names';
import type { View } from '../../shared/view';
import type { Pupil } from '../analysis/record';
import { addPick, type FriendPick } from '../game/modes/friend-picks';
import type { Random } from '../game/random';
import { currentTie, drawEntrants, layOut, type KnockoutMatch } from '../game/knockout/bracket';
import type { Person } from '../game/round';
import type { TeacherLock } from '../kiosk/teacher-lock';
import { freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import type { CurrentPlayer } from '../players/current-player';
import type { Players } from '../players/players';
import type { Recorder } from '../players/recorder';
import type { TypedText } from '../players/typed-text';
import type { Records } from '../pupils/directory';
import type { Room } from '../room/room';
import { entrantsOf, viewOfKnockout } from './knockout-view';
import { type Knockout, SavedKnockouts } from './saved-knockout';

export interface KnockoutDependencies extends Records {
  recorder: Recorder;
  room: Pick<Room, 'storesNames'>;
  lock: TeacherLock;
  player: CurrentPlayer;
  players: Players;
  typedText: TypedText;
  random: Random;
}

/** This computer's knockout. It is saved after every round, and belongs to no one player. */
export class KnockoutRunner {
  readonly #saved: SavedKnockouts;
  #onTable?: number;
  /** The pick that came first. It stays here until the other is in. */
  #waiting?: FriendPick;
  /** Whoever typed the entrants' names may see them, for as long as they are here. */
  #typedIn?: { knockout: string; visitId: number };

  constructor(private readonly deps: KnockoutDependencies) {
    this.#saved = new SavedKnockouts(deps);
  }

  get #knockout(): Knockout | undefined {
    return this.#saved.get('current');
  }

  /** The entrants whose typed names other pupils may not see yet. */
  get waitingNames(): Pupil[] {
    const knockout = this.#knockout;
    const entrants = knockout && !knockout.byTeacher ? this.#saved.entrantsOf(knockout) : [];
    return entrants.filter((entrant) => this.deps.typedText.isHidden(entrant));
  }

  get underWay(): boolean {
    return this.#knockout !== undefined;
  }

  view(translator: Translator): Partial<View> {
    const knockout = this.#knockout;
    const hasEarlierKnockout = this.#saved.get('earlier') !== undefined;
    if (!knockout) return { hasEarlierKnockout };
    const { visitId } = this.deps.player.session;
    const isTypist = this.#typedIn?.knockout === knockout.id && this.#typedIn.visitId === visitId;
    const hidden = new Set(isTypist ? [] : this.waitingNames.map(({ id }) => id));
    const names = this.#saved.entrantsOf(knockout).map(({ id, name }) => !hidden.has(id) && name);
    const nameOf = (entrant: number): string =>
      names[entrant] || translator.text(message('knockout.entrant', { number: entrant + 1 }));
    return {
      ...viewOfKnockout(knockout, nameOf, this.#onTable, this.#waiting?.side),
      hasEarlierKnockout,
    };
  }

  takesPin({ type }: KnockoutMove): boolean {
    const isGuarded =
      type === 'lock' || (this.#knockout?.locked === true && GUARDED_MOVES.includes(type));
    return isGuarded && this.deps.lock.confined;
  }

  /** Says whether the move played a round. One that doesn't fit the moment changes nothing. */
  move(move: KnockoutMove): boolean {
    const knockout = this.#knockout;
    if (move.type === 'pick') return knockout !== undefined && this.#pick(knockout, move);
    this.#onTable = undefined;
    this.#waiting = undefined;
    const earlier = this.#saved.get('earlier');
    if (move.type === 'restore' && earlier) this.#replace(earlier);
    if (!knockout) {
      if (move.type === 'draw') this.#save(this.#draw(move.names, move.winsNeeded));
      return false;
    }
    const current = currentTie(knockout);
    const goesOn = current < layOut(knockout).places.length;
    if (move.type === 'play' && goesOn) this.#onTable = current;
    if (move.type === 'absent' && goesOn)
      this.#changeTie(knockout, (tie) => ({ ...tie, absent: move.side }));
    if (move.type === 'undo') this.#save({ ...knockout, ties: knockout.ties.slice(0, -1) });
    if (move.type === 'again' && !goesOn)
      this.#replace({
        ...knockout,
        draw: drawEntrants(knockout.entrantCount, this.deps.random),
        ties: [],
      });
    if (move.type === 'end') this.#replace(undefined);
    if (move.type === 'lock') this.#save({ ...knockout, locked: true });
    return false;
  }

  /** The screen stays up, but whoever typed the names has gone. */
  noteUnattended(): void {
    this.#typedIn = undefined;
  }

  /** For when names are no longer to be stored. */
  forgetNames(): void {
    this.#saved.forgetNames();
  }

  #draw(typed: readonly string[], winsNeeded: number): Knockout {
    const names = typed.map((text) => {
      const name = readName(text, UNNAMED.player);
      if (!name) throw new UserError(message('nameTooLong', { limit: LIMITS.name }));
      return name;
    });
    const { lock, player, players, random } = this.deps;
    const { listed } = players;
    const entrants = tellApart(names).map(
      (name): Person => listed.find((pupil) => fold(pupil.name) === fold(name)) ?? { name },
    );
    const id = freshId();
    this.#saved.addEntrants(id, entrants);
    this.#typedIn = { knockout: id, visitId: player.session.visitId };
    return {
      id,
      locked: !lock.confined,
      byTeacher: lock.teacherOpen,
      entrantCount: entrants.length,
      winsNeeded,
      draw: drawEntrants(entrants.length, random),
      ties: [],
    };
  }

  #pick(
    knockout: Knockout,
    { shape, side, rounds }: Extract<KnockoutMove, { type: 'pick' }>,
  ): boolean {
    const current = currentTie(knockout);
    const place = layOut(knockout).places[current];
    const stale = rounds !== knockout.ties.reduce((sum, { played }) => sum + played.length, 0);
    if (!place || stale || this.#onTable !== current) return false;
    const { waiting, round } = addPick(this.#waiting, { side, shape });
    this.#waiting = waiting;
    if (!round) return false;

    const { id, played } = this.#changeTie(knockout, (tie) => ({
      ...tie,
      played: [...tie.played, round.hands],
    }));
    const sides = entrantsOf(knockout, place);
    const entrants = this.#saved.entrantsOf(knockout);
    this.deps.recorder.record(
      {
        ...round,
        game: 'match',
        firstTo: knockout.winsNeeded,
        // The letter keeps a spreadsheet from reading it as a number.
        match: `m${id}`,
        matchRound: played.length,
      },
      { player: entrants[sides.player], opponent: entrants[sides.opponent] },
    );
    return true;
  }

  #changeTie(knockout: Knockout, change: (tie: KnockoutMatch) => KnockoutMatch): KnockoutMatch {
    const current = currentTie(knockout);
    const tie = change(knockout.ties[current] ?? { id: freshId(), played: [] });
    this.#save({ ...knockout, ties: [...knockout.ties.slice(0, current), tie] });
    return tie;
  }

  /** The one that goes is kept, so that this can be undone. */
  #replace(next: Knockout | undefined): void {
    this.#saved.save({ earlier: this.#knockout, current: next });
  }

  #save(knockout: Knockout): void {
    this.#saved.save({ current: knockout });
  }
}
