import { LIMITS } from '../../shared/domain';
import { fold } from '../../shared/folding';
import { message, type Translator } from '../../shared/i18n';
import { GUARDED_MOVES, type KnockoutMove } from '../../shared/knockout';
import { readName, tellApart, UNNAMED } from '../../shared/names';
import type { View } from '../../shared/view';
import { addPick, type FriendPick } from '../game/modes/friend-picks';
import type { Random } from '../game/random';
import { currentTie, drawEntrants, layOut, type KnockoutMatch } from '../game/knockout/bracket';
import type { Person } from '../game/round';
import { KNOCKOUT_VISIT, type Recorder } from '../lessons/recorder';
import type { Notes } from '../notes/notes';
import { typedPupilId } from '../notes/pupil-id';
import { digestOf, freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import type { SettingsStore } from '../settings/store';
import { entrantsOf, viewOfKnockout } from './knockout-view';
import { type Knockout, type KnockoutSlot, loadKnockout, saveKnockout } from './saved-knockout';

interface Surroundings {
  readonly notes: Notes;
  readonly recorder: Recorder;
  readonly settings: SettingsStore;
  readonly lock: { readonly confined: boolean };
  readonly players: { readonly listed: readonly Person[] };
}

/** This computer's knockout. It is saved after every round, and belongs to no one player. */
export class KnockoutRunner {
  readonly #loaded = new Map<KnockoutSlot, Knockout | undefined>();
  #onTable?: number;
  /** The pick that came first. It stays here until the other is in. */
  #waiting?: FriendPick;

  constructor(
    private readonly app: Surroundings,
    private readonly random: Random,
  ) {}

  get #knockout(): Knockout | undefined {
    return this.#load('current');
  }

  get underWay(): boolean {
    return this.#knockout !== undefined;
  }

  view(translator: Translator): Partial<View> {
    const knockout = this.#knockout;
    const hasEarlierKnockout = this.#load('earlier') !== undefined;
    if (!knockout) return { hasEarlierKnockout };
    const nameOf = (entrant: number): string =>
      knockout.entrants[entrant]?.name ||
      translator.text(message('knockout.entrant', { number: entrant + 1 }));
    return {
      ...viewOfKnockout(knockout, nameOf, this.#onTable, this.#waiting?.side),
      hasEarlierKnockout,
    };
  }

  takesPin({ type }: KnockoutMove): boolean {
    const isGuarded =
      type === 'lock' || (this.#knockout?.locked === true && GUARDED_MOVES.includes(type));
    return isGuarded && this.app.lock.confined;
  }

  /** Says whether the move played a round. One that doesn't fit the moment changes nothing. */
  move(move: KnockoutMove): boolean {
    const knockout = this.#knockout;
    if (move.type === 'pick') return knockout !== undefined && this.#pick(knockout, move);
    [this.#onTable, this.#waiting] = [undefined, undefined];
    const earlier = this.#load('earlier');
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
        draw: drawEntrants(knockout.entrants.length, this.random),
        ties: [],
      });
    if (move.type === 'end') this.#replace(undefined);
    if (move.type === 'lock') this.#save({ ...knockout, locked: true });
    return false;
  }

  /** Writes it again, so that names which are no longer to be stored go. */
  forgetNames(): void {
    for (const slot of ['current', 'earlier'] as const) this.#save(this.#load(slot), slot);
  }

  #draw(typed: readonly string[], winsNeeded: number): Knockout {
    const names = typed.map((text) => {
      const name = readName(text, UNNAMED.player);
      if (!name) throw new UserError(message('nameTooLong', { limit: LIMITS.name }));
      return name;
    });
    const { listed } = this.app.players;
    const entrants = tellApart(names).map((name) => {
      const person: Person = listed.find((pupil) => fold(pupil.name) === fold(name)) ?? { name };
      return {
        ...person,
        generation: this.app.notes.erasures.room.generationOf(person.pupil ?? typedPupilId(name)),
      };
    });
    return {
      id: freshId(),
      locked: !this.app.lock.confined,
      entrants,
      winsNeeded,
      draw: drawEntrants(entrants.length, this.random),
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
    const [player, friend] = [
      this.#personAt(knockout, sides.player),
      this.#personAt(knockout, sides.opponent),
    ];
    this.app.recorder.record(
      {
        ...round,
        game: 'match',
        friend,
        firstTo: knockout.winsNeeded,
        match: id,
        matchRound: played.length,
      },
      { visitId: KNOCKOUT_VISIT, player },
    );
    return true;
  }

  #personAt({ id, entrants }: Knockout, place: number): Person {
    const entrant = entrants[place];
    return entrant?.name && this.app.settings.values.storeNames
      ? entrant
      : { name: '', pupil: digestOf(`${id} ${place}`) };
  }

  #changeTie(knockout: Knockout, change: (tie: KnockoutMatch) => KnockoutMatch): KnockoutMatch {
    const current = currentTie(knockout);
    const tie = change(knockout.ties[current] ?? { id: freshId(), played: [] });
    this.#save({ ...knockout, ties: [...knockout.ties.slice(0, current), tie] });
    return tie;
  }

  #load(slot: KnockoutSlot): Knockout | undefined {
    const { notes } = this.app;
    if (!this.#loaded.has(slot)) this.#loaded.set(slot, loadKnockout(notes, slot));
    const knockout = this.#loaded.get(slot);
    return (
      knockout && {
        ...knockout,
        entrants: knockout.entrants.map((entrant) => notes.erasures.own.applyToEntrant(entrant)),
      }
    );
  }

  /** The one that goes is kept, so that this can be undone. */
  #replace(next: Knockout | undefined): void {
    this.#save(this.#knockout, 'earlier');
    this.#save(next);
  }

  #save(knockout: Knockout | undefined, slot: KnockoutSlot = 'current'): void {
    this.#loaded.set(slot, knockout);
    try {
      saveKnockout(this.app.notes, slot, knockout, this.app.settings.values.storeNames);
    } catch (error) {
      // Play goes on from memory. The warning that rounds are not being saved covers this too.
      if (!(error instanceof UserError)) throw error;
    }
  }
}
