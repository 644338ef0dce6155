import { LIMITS } from '../../shared/domain';
import { fold } from '../../shared/folding';
import { message, type Translator } from '../../shared/i18n';
import type { KnockoutMove } from '../../shared/knockout';
import { readName, tellApart, UNNAMED } from '../../shared/names';
import type { View } from '../../shared/view';
import { addPick, type FriendPick } from '../game/modes/friend-picks';
import type { Random } from '../game/random';
import { currentTie, drawEntrants, layOut, type KnockoutMatch } from '../game/knockout/bracket';
import type { Lessons } from '../lessons/lessons';
import { freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import type { SettingsStore } from '../settings/store';
import { entrantsOf, viewOfKnockout } from './knockout-view';
import {
  identityOf,
  type Knockout,
  loadKnockout,
  saveKnockout,
  withoutErased,
} from './saved-knockout';

/** This computer's knockout. It is saved after every round, and belongs to no one player. */
export class Tournament {
  #loaded?: { knockout?: Knockout };
  #onTable?: number;
  /** The pick that came first. It stays here until the other is in. */
  #waiting?: FriendPick;

  constructor(
    private readonly lessons: Lessons,
    private readonly settings: SettingsStore,
    private readonly random: Random,
  ) {}

  get #knockout(): Knockout | undefined {
    const { knockout } = (this.#loaded ??= { knockout: loadKnockout(this.lessons.notes) });
    return (
      knockout &&
      withoutErased(
        knockout,
        this.lessons.notes.erasures.only(({ own }) => own),
      )
    );
  }

  get underWay(): boolean {
    return this.#knockout !== undefined;
  }

  view(translator: Translator): Partial<View> {
    const knockout = this.#knockout;
    if (!knockout) return {};
    const nameOf = (entrant: number): string =>
      knockout.entrants[entrant]?.name ||
      translator.text(message('knockout.entrant', { number: entrant + 1 }));
    return viewOfKnockout(knockout, nameOf, this.#onTable, this.#waiting?.side);
  }

  /** Says whether the move played a round. One that doesn't fit the moment changes nothing. */
  move(move: KnockoutMove): boolean {
    const knockout = this.#knockout;
    if (move.type === 'pick') return knockout !== undefined && this.#pick(knockout, move);
    [this.#onTable, this.#waiting] = [undefined, undefined];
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
      this.#save({
        ...knockout,
        draw: drawEntrants(knockout.entrants.length, this.random),
        ties: [],
      });
    if (move.type === 'end') this.#save(undefined);
    return false;
  }

  /** Writes it again, so that a name which was erased, or is no longer to be stored, goes. */
  forgetNames(): void {
    if (this.#knockout) this.#save(this.#knockout);
  }

  #draw(typed: readonly string[], winsNeeded: number): Knockout {
    const names = typed.map((text) => {
      const name = readName(text, UNNAMED.player);
      if (!name) throw new UserError(message('nameTooLong', { limit: LIMITS.name }));
      return name;
    });
    const { listed } = this.lessons.roll;
    const entrants = tellApart(names).map((name) => {
      const person = listed.find((pupil) => fold(pupil.name) === fold(name)) ?? { name };
      return {
        ...person,
        generation: this.lessons.notes.erasures.generationOf(identityOf(person)),
      };
    });
    return { entrants, winsNeeded, draw: drawEntrants(entrants.length, this.random), ties: [] };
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
    const [player = { name: '' }, friend] = [
      knockout.entrants[sides.player],
      knockout.entrants[sides.opponent],
    ];
    this.lessons.record(
      {
        ...round,
        game: 'match',
        friend,
        firstTo: knockout.winsNeeded,
        match: id,
        matchRound: played.length,
      },
      { visitId: -1, player },
    );
    return true;
  }

  #changeTie(knockout: Knockout, change: (tie: KnockoutMatch) => KnockoutMatch): KnockoutMatch {
    const current = currentTie(knockout);
    const tie = change(knockout.ties[current] ?? { id: freshId(), played: [] });
    this.#save({ ...knockout, ties: [...knockout.ties.slice(0, current), tie] });
    return tie;
  }

  #save(knockout: Knockout | undefined): void {
    this.#loaded = { knockout };
    try {
      saveKnockout(this.lessons.notes, knockout, this.settings.values.storeNames);
    } catch (error) {
      // Play goes on from memory. The warning that rounds are not being saved covers this too.
      if (!(error instanceof UserError)) throw error;
    }
  }
}
