import * as v from 'valibot';
import {
  type Robot,
  ROBOT_LIMITS,
  RUNGS,
  type RungId,
  WAYS_TO_WIN,
  type WayToWin,
} from '../../shared/robots';
import type { Notes } from '../notes/notes';
import { freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import { readRobot, toStored } from './format';

export interface KeptRobot extends Robot {
  id: string;
  /** Missing for a robot that the teacher loaded. */
  owner?: string;
}

const ladderWin = v.object({ rung: v.picklist(RUNGS), by: v.picklist(WAYS_TO_WIN) });

/** Robots and ladder wins, kept as notes. Another computer may have written any of them. */
export class RobotStore {
  constructor(private readonly notes: Pick<Notes, 'all' | 'put' | 'remove'>) {}

  /** Pooling can bring more than the limit. Those of `first` are never the ones left out. */
  all(first: string): KeptRobot[] {
    const robots: KeptRobot[] = [];
    const ownFirst = (a: { owner?: string }, b: { owner?: string }): number =>
      Number(b.owner === first) - Number(a.owner === first);
    for (const { id, value, owner } of this.notes.all('robot').toSorted(ownFirst)) {
      if (robots.length === ROBOT_LIMITS.robots) break;
      try {
        robots.push({ ...readRobot(value), id, owner });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    return robots.sort((a, b) => ownFirst(a, b) || compare(a.name, b.name) || compare(a.id, b.id));
  }

  put(robot: Robot, owner?: string, id = freshId()): string {
    this.notes.put('robot', id, toStored(robot), owner);
    return id;
  }

  remove(id: string): void {
    this.notes.remove('robot', id);
  }

  winsOf(player: string): v.InferOutput<typeof ladderWin>[] {
    const own = this.notes.all('ladder').filter(({ owner }) => owner === player);
    return own.map(({ value }) => value).filter((value) => v.is(ladderWin, value));
  }

  /** A note for each win, so that two computers never overwrite each other's. */
  addWin(player: string, rung: RungId, by: WayToWin): void {
    if (this.winsOf(player).some((win) => win.rung === rung && win.by === by)) return;
    this.notes.put('ladder', freshId(), { rung, by }, player);
  }
}
