import { type Robot, ROBOT_LIMITS, type RungId, type WayToWin } from '../../shared/robots';
import type { ValueOf } from '../notes/kinds';
import type { Notes } from '../notes/notes';
import { freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import { Merges } from '../pupils/merges';
import { readRobot, toStored } from './format';

export interface KeptRobot extends Robot {
  id: string;
  /** Missing for a robot that the teacher loaded. */
  owner?: string;
}

/** Robots and ladder wins, kept as notes. They follow a pupil who is merged into another. */
export class RobotStore {
  readonly #merges: Merges;

  constructor(private readonly notes: Notes) {
    this.#merges = new Merges(notes);
  }

  /** Pooling can bring more than the limit. Those of `player` come first, and have `player` as their owner. */
  all(player: string): KeptRobot[] {
    const robots: KeptRobot[] = [];
    const isTheirs = this.#ownedBy(player);
    const ownFirst = (a: { owner?: string }, b: { owner?: string }): number =>
      Number(isTheirs(b)) - Number(isTheirs(a));
    for (const note of this.notes.latest('robot').sort(ownFirst)) {
      if (robots.length === ROBOT_LIMITS.robots) break;
      if (!this.notes.unlessErased(note)) continue;
      try {
        robots.push({
          ...readRobot(note.value),
          id: note.id,
          owner: isTheirs(note) ? player : note.owner,
        });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    return robots.sort((a, b) => ownFirst(a, b) || compare(a.name, b.name) || compare(a.id, b.id));
  }

  /** A robot that is there already stays with whoever built it. */
  put(robot: Robot, owner?: string, id = freshId()): string {
    const before = this.notes.latest('robot').find((note) => note.id === id);
    this.notes.save('robot', id, { ...toStored(robot) }, before ? before.owner : owner);
    return id;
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

  #ownedBy(player: string): (note: { owner?: string }) => boolean {
    const ids = this.#merges.idsOf(player);
    return ({ owner }) => owner !== undefined && ids.includes(owner);
  }
}
