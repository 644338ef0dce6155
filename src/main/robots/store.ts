import { type Robot, ROBOT_LIMITS, type RungId, type WayToWin } from '../../shared/robots';
import { digestOf, freshId } from '../platform/entropy';
import { UserError } from '../platform/errors';
import type { Records } from '../pupils/directory';
import type { ValueOf } from '../store/kinds';
import type { Present } from '../store/record';
import { readRobot, toStored } from './format';

export interface KeptRobot extends Robot {
  id: string;
  /** Missing for a robot that the teacher loaded. */
  owner?: string;
}

type RobotRecord = Present<'robot'> | Present<'deletedRobot'>;

/** Robots and stars. They follow a pupil who is merged into another. */
export class RobotStore {
  constructor(private readonly records: Records) {}

  /**
   * One class's, or everybody's. Of more than a league can take, the latest are given. Those of
   * `player` are always among them, come first, and have `player` as their owner.
   */
  all(player: string, classId?: string): KeptRobot[] {
    const ids = this.#idsOf(player);
    const isTheirs = ({ pupil = '' }: RobotRecord): boolean => ids.includes(pupil);
    const isInClass = this.#inClass(classId);
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const ownFirst = (robot: KeptRobot): number => Number(robot.owner !== player);
    return this.records.store
      .all('robot')
      .filter((record) => isTheirs(record) || isInClass(record))
      .sort((a, b) => Number(isTheirs(b)) - Number(isTheirs(a)) || b.rev - a.rev)
      .slice(0, ROBOT_LIMITS.robots)
      .flatMap((record) => this.#robotIn(record, player) ?? [])
      .sort((a, b) => ownFirst(a) - ownFirst(b) || compare(a.name, b.name) || compare(a.id, b.id));
  }

  find(id: string, player: string): KeptRobot | undefined {
    const record = this.records.store.get('robot', id);
    return record && this.#robotIn(record, player);
  }

  /** Gives its id. */
  add(robot: Robot, pupil?: string, classId?: string): string {
    const id = freshId();
    this.records.store.write({
      kind: 'robot',
      id,
      pupil,
      value: { file: toStored(robot), classId },
    });
    return id;
  }

  /** It stays with whoever built it, and in their class. */
  change(id: string, robot: Robot): void {
    const before = this.records.store.get('robot', id);
    if (before)
      this.records.store.write({ ...before, value: { ...before.value, file: toStored(robot) } });
  }

  remove(id: string): void {
    const before = this.records.store.get('robot', id);
    if (before) this.records.store.write({ ...before, value: null });
  }

  /** Deletes it, and keeps a copy among its builder's latest deleted ones. */
  putInBin(id: string): void {
    const { store } = this.records;
    const robot = store.get('robot', id);
    if (!robot) return;
    const tooOld = this.#bin
      .filter(({ pupil }) => pupil === robot.pupil)
      .slice(ROBOT_LIMITS.deleted - 1);
    store.write(
      { kind: 'deletedRobot', id, pupil: robot.pupil, value: robot.value },
      ...[robot, ...tooOld].map((record) => ({ ...record, value: null })),
    );
  }

  /** The latest first. */
  inBin(player: string): KeptRobot[] {
    return this.#bin.flatMap((record) => this.#robotIn(record, player) ?? []);
  }

  takeFromBin(id: string): void {
    const { store } = this.records;
    const copy = store.get('deletedRobot', id);
    if (copy)
      store.write(
        { kind: 'robot', id, pupil: copy.pupil, value: copy.value },
        { ...copy, value: null },
      );
  }

  /** With no owner, those that the teacher loaded. */
  countOf(owner?: string): number {
    const { store } = this.records;
    if (owner !== undefined) return store.ofPupils('robot', this.#idsOf(owner)).length;
    return store.all('robot').filter(({ pupil, value }) => !pupil && !value.classId).length;
  }

  /** It holds for this name only. */
  allowName({ id, name }: Pick<KeptRobot, 'id' | 'name'>): void {
    if (!this.isAllowed({ id, name }))
      this.records.store.write({
        kind: 'allowedRobot',
        id,
        value: { digest: digestOf(id + name) },
      });
  }

  isAllowed({ id, name }: Pick<KeptRobot, 'id' | 'name'>): boolean {
    return this.records.store.get('allowedRobot', id)?.value.digest === digestOf(id + name);
  }

  winsOf(player: string): ValueOf<'star'>[] {
    return this.records.store.ofPupils('star', this.#idsOf(player)).map(({ value }) => value);
  }

  addWin(pupil: string, rung: RungId, by: WayToWin): void {
    if (this.winsOf(pupil).some((win) => win.rung === rung && win.by === by)) return;
    this.records.store.write({ kind: 'star', id: freshId(), pupil, value: { rung, by } });
  }

  get #bin(): Present<'deletedRobot'>[] {
    return this.records.store.all('deletedRobot').sort((a, b) => b.rev - a.rev);
  }

  #idsOf(pupil: string): string[] {
    return this.records.pupils.directory.idsOf(pupil);
  }

  #robotIn({ id, pupil, value }: RobotRecord, player: string): KeptRobot | undefined {
    const owner = pupil !== undefined && this.#idsOf(player).includes(pupil) ? player : pupil;
    try {
      return { ...readRobot(value.file), id, owner };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return undefined;
    }
  }

  /** A listed pupil's robots go with them from class to class. The teacher's are every class's. */
  #inClass(classId?: string): (record: RobotRecord) => boolean {
    if (classId === undefined) return () => true;
    const { directory } = this.records.pupils;
    const idsIn = (classes: typeof directory.classes): Set<string> =>
      new Set(classes.flatMap(({ pupils }) => pupils.map(({ id }) => directory.resolve(id))));
    const listed = idsIn(directory.classes);
    const inClass = idsIn(directory.classes.filter(({ id }) => id === classId));
    return ({ pupil: owner, value }) => {
      if (owner === undefined) return (value.classId ?? classId) === classId;
      const pupil = directory.resolve(owner);
      return listed.has(pupil) ? inClass.has(pupil) : value.classId === classId;
    };
  }
}
