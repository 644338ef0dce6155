import type { KnownPlayer } from '../../shared/known-player';
import { fold, foldLoosely } from '../../shared/folding';
import { type Message, message } from '../../shared/i18n';
import { namesFitting, UNNAMED } from '../../shared/names';
import { sidesOf } from '../analysis/matches';
import type { ClassFolder } from '../class-folder/class-folder';
import type { LessonPupils } from '../game/greeting';
import type { Person } from '../game/round';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { Storage } from '../lessons/storage';
import { typedPupilId } from '../notes/pupil-id';
import { UserError } from '../platform/errors';
import { classById, findListed } from '../pupils/classes';
import { Merges } from '../pupils/merges';
import {
  changeProfile,
  hasVisited,
  noteVisit,
  type Profile,
  profileOf,
  recentPlayers,
} from '../pupils/profiles';
import { RobotStore } from '../robots/store';
import type { SettingsStore } from '../settings/store';

const MOST_SUGGESTED = 8;
const LEAST_TYPED = 2;

interface Surroundings extends Storage {
  readonly settings: SettingsStore;
  readonly lock: TeacherLock;
  readonly classFolder: ClassFolder;
}

export const idOf = ({ name, pupil }: Person): string => pupil ?? typedPupilId(name);

/** The people who come to this computer: who they may be, and what it remembers of them. */
export class Players implements LessonPupils {
  constructor(private readonly app: Surroundings) {}

  /** No kiosk and no teacher's lesson: whoever gives a name is taken at their word. */
  get isAtHome(): boolean {
    return !this.app.lock.kiosk && !this.app.current.value.facts.started;
  }

  get listed(): Person[] {
    const list = classById(this.app.notes, this.app.current.value.facts.classId);
    return list?.pupils.map(({ id, name }) => ({ pupil: id, name })) ?? [];
  }

  /** A list that has not arrived yet keeps nobody out. */
  get listedOnly(): boolean {
    return this.app.current.value.facts.listedOnly === true && this.listed.length > 0;
  }

  get recent(): KnownPlayer[] {
    return this.#remembersVisits ? recentPlayers(this.app.notes) : [];
  }

  find(name: string, pupil?: string): Person[] {
    const wanted = fold(name);
    const found = findListed(this.app.notes, (other) =>
      pupil ? other.id === pupil : fold(other.name) === wanted,
    );
    return found.map(({ name, pupil }) => ({ name, pupil }));
  }

  /** Pupils of any class whose names begin so. */
  suggest(text: string): KnownPlayer[] {
    const start = foldLoosely(text);
    // Two letters keep a pupil from leafing through the whole school. One character can be a Chinese name.
    if (Buffer.byteLength(start) < LEAST_TYPED) return [];
    const names = this.app.notes
      .latest('class')
      .flatMap(({ value }) => value.pupils.map(({ name }) => name));
    const fitting = new Set(namesFitting(names, text).slice(0, MOST_SUGGESTED));
    return findListed(this.app.notes, ({ name }) => fitting.has(name));
  }

  recognise(person: Person): { person: Person; lines: Message[] } {
    const remark = this.#remarkOn(person);
    return {
      person: { ...person, handColour: this.profileOf(person)?.handColour },
      lines: remark ? [remark] : [],
    };
  }

  /** Nothing for somebody of whom nothing is stored. */
  profileOf(person: Person): Profile | undefined {
    return this.#isRemembered(person) ? profileOf(this.app.notes, idOf(person)) : undefined;
  }

  remember(person: Person, change: Profile): void {
    if (this.#isRemembered(person))
      unlessDiskRefuses(() => changeProfile(this.app.notes, idOf(person), change));
  }

  noteVisit(person: Person): void {
    // So that the teacher's register has their name before their first round.
    if (!person.pupil && this.app.current.value.facts.started)
      this.remember(person, { name: person.name });
    if (!this.#remembersVisits || !this.#isRemembered(person)) return;
    unlessDiskRefuses(() =>
      noteVisit(this.app.notes, idOf(person), person.pupil ? undefined : person.name),
    );
  }

  get #remembersVisits(): boolean {
    return !this.app.lock.kiosk && this.app.settings.values.storeNames;
  }

  #isRemembered({ name, pupil }: Person): boolean {
    const isNamed = pupil !== undefined || (name !== '' && name !== UNNAMED.player);
    return isNamed && this.app.settings.values.storeNames;
  }

  #remarkOn(person: Person): Message | undefined {
    const { name, pupil } = person;
    if (!this.#isRemembered(person)) return undefined;
    const computer = this.app.classFolder.others.find(({ activity }) =>
      activity.seated?.includes(idOf(person)),
    )?.name;
    if (computer) return message('greeting.elsewhere', { name, computer });
    if (this.isAtHome && hasVisited(this.app.notes, idOf(person))) return message('welcomeBack');
    if (!pupil && new RobotStore(this.app.notes).countOf(idOf(person)) > 0)
      return message('greeting.hasRobots', { name });
    if (!this.#hasPlayed(idOf(person))) return undefined;
    return message(pupil ? 'greeting.playedAlready' : 'playedBefore', { name });
  }

  #hasPlayed(givenId: string): boolean {
    const id = new Merges(this.app.notes).resolve(givenId);
    return this.app.current.matches.flatMap(sidesOf).some((side) => side.id === id);
  }
}

/** Play goes on. The warning that rounds are not being saved covers this too. */
export function unlessDiskRefuses(save: () => void): void {
  try {
    save();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}
