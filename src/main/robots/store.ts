import { type Robot, ROBOT_LIMITS, type RungId, type WayToWin } from '../../shared/robots';
import type { ValueOf } from '../notes/kinds';
import type { Notes, Standing } from '../notes/notes';
import { digestOf, freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import { compareText } from '../platform/order';
import { Merges } from '../pupils/merges';
import { readRobot, toStored } from './format';

export interface KeptRobot extends Robot {
  id: string;
  /** Missing for a robot that the teacher loaded, and where names are not stored. */
  owner?: string;
}

/** When and in which class's lesson a robot was last saved. */
export interface Occasion {
  day: string;
  classId?: string;
}

/** Robots and ladder wins, kept as notes. They follow a pupil who is merged into another. */
export class RobotStore {
  readonly #merges: Merges;

  constructor(private readonly notes: Notes) {
    this.#merges = new Merges(notes);
  }

  /**
   * One class's, or everybody's. Of more than a league can take, the latest are given. Those of
   * `player` are always among them, come first, and have `player` as their owner.
   */
  all(player: string, classId?: string): KeptRobot[] {
    const isTheirs = this.#ownedBy(player);
    const isInClass = this.#inClass(classId);
    const ownFirst = (a: { owner?: string }, b: { owner?: string }): number =>
      Number(isTheirs(b)) - Number(isTheirs(a));
    const notes = this.notes.latest('robot').filter((note) => isTheirs(note) || isInClass(note));
    const robots: KeptRobot[] = [];
    for (const { id } of notes.sort(
      (a, b) => ownFirst(a, b) || compareText(`${b.value.day ?? ''}`, `${a.value.day ?? ''}`),
    )) {
      if (robots.length === ROBOT_LIMITS.robots) break;
      const robot = this.find(id, player);
      if (robot) robots.push(robot);
    }
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    return robots.sort((a, b) => ownFirst(a, b) || compare(a.name, b.name) || compare(a.id, b.id));
  }

  find(id: string, player: string): KeptRobot | undefined {
    const note = this.notes.note('robot', id);
    try {
      return (
        note && {
          ...readRobot(note.value),
          id,
          owner: this.#ownedBy(player)(note) ? player : note.owner,
        }
      );
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return undefined;
    }
  }

  /** A robot that is there already stays with whoever built it, and in their class. */
  put(robot: Robot, { day, classId }: Occasion, owner?: string, id = freshId()): string {
    const before = this.notes.note('robot', id);
    const value = { ...toStored(robot), day, classId: before ? before.value.classId : classId };
    this.notes.save('robot', id, value, before ? before.owner : owner);
    return id;
  }

  /** With no owner, those that the teacher loaded. */
  countOf(owner?: string): number {
    const isTheirs =
      owner === undefined
        ? (note: Standing<'robot'>) => !note.owner && !note.value.classId
        : this.#ownedBy(owner);
    return this.notes
      .latest('robot')
      .filter((note) => isTheirs(note) && this.notes.unlessErased(note)).length;
  }

  /** It holds for this name only. */
  allowName({ id, name }: Pick<KeptRobot, 'id' | 'name'>): void {
    if (!this.isAllowed({ id, name }))
      this.notes.save('allowedRobot', id, { digest: digestOf(id + name) });
  }

  isAllowed({ id, name }: Pick<KeptRobot, 'id' | 'name'>): boolean {
    return this.notes.get('allowedRobot', id)?.digest === digestOf(id + name);
  }

  remove(id: string): void {
    this.notes.markDeleted('robot', id);
  }

  winsOf(player: string): ValueOf<'ladder'>[] {
    const theirs = this.notes.latest('ladder').filter(this.#ownedBy(player));
    return theirs.filter((note) => this.notes.unlessErased(note)).map(({ value }) => value);
  }

  /** A note for each win, so that two computers never overwrite each other's. */
  addWin(player: string, rung: RungId, by: WayToWin): void {
    if (this.winsOf(player).some((win) => win.rung === rung && win.by === by)) return;
    this.notes.save('ladder', freshId(), { rung, by }, player);
  }

  /** A listed pupil's robots go with them from class to class. The teacher's are every class's. */
  #inClass(classId?: string): (note: Standing<'robot'>) => boolean {
    if (classId === undefined) return () => true;
    const lists = this.notes.latest('class');
    const idsIn = (some: typeof lists): Set<string> =>
      new Set(some.flatMap(({ value }) => value.pupils.map(({ id }) => this.#merges.resolve(id))));
    const [listed, inClass] = [idsIn(lists), idsIn(lists.filter(({ id }) => id === classId))];
    return ({ owner, value }) => {
      if (owner === undefined) return (value.classId ?? classId) === classId;
      const pupil = this.#merges.resolve(owner);
      return listed.has(pupil) ? inClass.has(pupil) : value.classId === classId;
    };
  }

  #ownedBy(player: string): (note: { owner?: string }) => boolean {
    const ids = this.#merges.idsOf(player);
    return ({ owner }) => owner !== undefined && ids.includes(owner);
  }
}
