import { fold, foldLoosely } from '../../shared/folding';
import { type Message, message } from '../../shared/i18n';
import type { KnownPlayer } from '../../shared/known-player';
import { namesFitting, UNNAMED } from '../../shared/names';
import type { LessonPupils } from '../game/greeting';
import type { Person } from '../game/round';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { CurrentLesson } from '../lessons/current';
import { counts, hasPart, matchesIn } from '../lessons/matches';
import type { Records } from '../pupils/directory';
import { idOf } from '../pupils/guest-id';
import type { Pictures } from '../pupils/pictures';
import {
  changeProfile,
  guestRecordFor,
  hasVisited,
  type Profile,
  profileOf,
  recentVisitors,
} from '../pupils/profiles';
import type { Presence } from '../room/presence';
import type { Room } from '../room/room';
import type { TypedText } from './typed-text';

const MAX_SUGGESTED = 8;
const MAX_RECENT = 6;

export interface PlayersDependencies extends Records {
  lock: TeacherLock;
  room: Room;
  presence: Presence;
  current: CurrentLesson;
  typedText: TypedText;
  pictures: Pictures;
}

/** Two letters keep a pupil from leafing through the whole school. One character can be a Chinese name. */
export function isEnoughToSuggest(text: string): boolean {
  const start = foldLoosely(text);
  return (
    /\p{Script=Han}|\p{Script=Hangul}/u.test(start) ||
    (start.match(/[\p{L}\p{Mc}\p{Mn}]/gu) ?? []).length >= 2
  );
}

/** The people who come to this computer: who they may be, and what it remembers of them. */
export class Players implements LessonPupils {
  constructor(private readonly deps: PlayersDependencies) {}

  /** No kiosk and no teacher's lesson: whoever gives a name is taken at their word. */
  get isAtHome(): boolean {
    return !this.deps.lock.kiosk && !this.deps.current.facts.started;
  }

  get listed(): Person[] {
    const { classId } = this.deps.current.facts;
    const list = classId === undefined ? undefined : this.deps.pupils.directory.classById(classId);
    return list?.pupils.map(({ id, name }) => ({ pupil: id, name })) ?? [];
  }

  /** A class that has been emptied or deleted keeps nobody out. */
  get listedOnly(): boolean {
    return this.deps.current.facts.listedOnly === true && this.listed.length > 0;
  }

  /** Those who have played at this computer, the latest first. One with a picture may not type, so stays. */
  get recent(): KnownPlayer[] {
    const { deps } = this;
    const visitors = this.#remembersVisits ? recentVisitors(deps.store) : [];
    if (visitors.length === 0) return [];
    const { directory } = deps.pupils;
    return [...new Set(visitors.map((id) => directory.resolve(id)))]
      .map((id) => directory.get(id))
      .filter((pupil) => pupil.name !== '' && !deps.typedText.isHidden(pupil))
      .filter(({ id }, place) => place < MAX_RECENT || deps.pictures.ofGuests.has(id))
      .map(({ id, name }) => ({
        ...(directory.findListed((pupil) => pupil.id === id)[0] ?? { name }),
        handColour: profileOf(deps, id).handColour,
      }));
  }

  find(name: string, pupil?: string): Person[] {
    const wanted = fold(name);
    const found = this.deps.pupils.directory.findListed((other) =>
      pupil ? other.id === pupil : fold(other.name) === wanted,
    );
    return found.map(({ name, pupil }) => ({ name, pupil }));
  }

  /** Pupils of any class whose names begin so. */
  suggest(text: string): KnownPlayer[] {
    if (!isEnoughToSuggest(text)) return [];
    const listed = this.deps.pupils.directory.findListed(() => true);
    const names = listed.map(({ name }) => name);
    const fitting = new Set(namesFitting(names, text).slice(0, MAX_SUGGESTED));
    return listed.filter(({ name }) => fitting.has(name));
  }

  recognise(person: Person): { person: Person; lines: Message[] } {
    const remark = this.#remarkOn(person);
    const { handColour, costume } = this.profileOf(person) ?? {};
    return {
      person: { ...person, handColour, costume },
      lines: remark ? [remark] : [],
    };
  }

  /** Nothing for somebody of whom nothing is stored. */
  profileOf(person: Person): Profile | undefined {
    return this.#isRemembered(person) ? profileOf(this.deps, idOf(person)) : undefined;
  }

  remember(person: Person, change: Profile): void {
    if (this.#isRemembered(person)) changeProfile(this.deps, idOf(person), change);
  }

  /** A typed name is stored at once, so that the teacher can see it, allow it and delete it. */
  noteVisit(person: Person): void {
    const { store } = this.deps;
    if (!this.#isRemembered(person)) return;
    const id = idOf(person);
    store.write(
      ...(person.pupil ? [] : guestRecordFor(store, person.name)),
      ...(this.#remembersVisits ? [{ kind: 'visit', id, pupil: id, value: {} } as const] : []),
    );
  }

  get #remembersVisits(): boolean {
    return !this.deps.lock.kiosk && this.deps.room.storesNames;
  }

  #isRemembered({ name, pupil }: Person): boolean {
    const isNamed =
      pupil !== undefined || (name !== '' && name !== UNNAMED.player && name !== UNNAMED.opponent);
    return isNamed && this.deps.room.storesNames;
  }

  #remarkOn(person: Person): Message | undefined {
    const { deps } = this;
    const { name, pupil } = person;
    if (!this.#isRemembered(person)) return undefined;
    const id = idOf(person);
    const ids = deps.pupils.directory.idsOf(id);
    const computer = deps.presence.others.find(({ seated }) => seated?.includes(id))?.computer;
    if (computer) return message('greeting.elsewhere', { name, computer });
    if (this.isAtHome && hasVisited(deps, id)) return message('welcomeBack');
    if (!pupil && deps.store.ofPupils('robot', ids).length > 0)
      return message('greeting.hasRobots', { name });
    const matches = matchesIn(deps, deps.current.id).filter(counts);
    if (!matches.some((match) => hasPart(deps.pupils.directory.resolve(id), match)))
      return undefined;
    return message(pupil ? 'greeting.playedAlready' : 'playedBefore', { name });
  }
}
