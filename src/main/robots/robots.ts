import type { Extra, Side } from '../../shared/domain';
import { message, type Translator } from '../../shared/i18n';
import {
  type Bout,
  type Robot,
  ROBOT_LIMITS,
  type RobotPlace,
  type Rung,
  type RungId,
  RUNGS,
  type SavedRobot,
  WAYS_TO_WIN,
} from '../../shared/robots';
import type { Entrant } from '../analysis/league';
import { hintAfter } from '../game/modes/ladder-match';
import type { Rival } from '../game/modes/mode';
import { keepingSecret, playBout } from '../game/opponents/bout';
import { goalIn, builtInRobot } from '../game/opponents/ladder';
import type { Random } from '../game/random';
import { matchesAgainst } from '../game/session';
import { viewOf } from '../game/view';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { CurrentLesson } from '../lessons/current';
import type { Offering } from '../lessons/offer';
import { noteTry } from '../lessons/tries';
import { refuse } from '../platform/errors';
import type { CurrentPlayer } from '../players/current-player';
import type { PlayerPreferences } from '../players/preferences';
import type { TypedText } from '../players/typed-text';
import type { Records } from '../pupils/directory';
import type { Room } from '../room/room';
import { toStored } from './format';
import { nicknameOf } from './nickname';
import { type KeptRobot, RobotStore } from './store';

export interface RobotsDependencies extends Records {
  player: CurrentPlayer;
  offering: Offering;
  lock: TeacherLock;
  room: Pick<Room, 'canChange'>;
  current: CurrentLesson;
  typedText: TypedText;
  preferences: PlayerPreferences;
  /** One source for the whole run, so that under a seed a rematch is still a new match. */
  random: Random;
}

/** The robots as the current player meets them: whose they are, and what may be done with them. */
export class Robots {
  readonly #store: RobotStore;

  constructor(private readonly deps: RobotsDependencies) {
    this.#store = new RobotStore(deps);
  }

  /** Who owns what the current player makes or wins. */
  get #player(): string {
    return this.deps.player.ownerId;
  }

  /** What is switched off for pupils stays open in the teacher's area. */
  require(extra: Extra): void {
    const { offering, lock } = this.deps;
    if (!lock.teacherOpen && !offering.value.extras.includes(extra)) refuse(message('robots.off'));
  }

  /** A robot that is here already is not added again. Says how many were new. */
  addLoaded(loaded: readonly Robot[]): number {
    const keyOf = (robot: Robot): string => JSON.stringify(toStored(robot));
    const known = new Set(this.list().map(keyOf));
    const fresh = loaded.filter((robot) => !known.has(keyOf(robot)));
    for (const robot of fresh) this.add(robot);
    return fresh.length;
  }

  /** The player's own come first, and then a class's: the current one, or with null everybody's. */
  list(classId: string | null | undefined = this.#classId): SavedRobot[] {
    return this.#store.all(this.#player, classId ?? undefined).map((robot) => this.#shown(robot));
  }

  find(id: string): SavedRobot {
    return this.#find(id) ?? refuse(message('robots.gone'));
  }

  /** Gives its id. */
  add(robot: Robot): string {
    const { lock } = this.deps;
    const owner = lock.teacherOpen ? undefined : this.#player;
    this.#requireRoomFor(owner);
    const id = this.#store.add(robot, owner, owner && this.#classId);
    if (owner === undefined) this.#allowTeachersOwn(id, robot);
    return id;
  }

  /** It stays its builder's, whoever changes it. */
  change(id: string, robot: Robot): void {
    const before = this.#requireChangeable(id);
    this.#store.change(id, robot);
    if (this.deps.lock.teacherOpen && robot.name !== before.name) this.#allowTeachersOwn(id, robot);
  }

  /** Lets other pupils see the names that the teacher has read, and no later ones. */
  allowNames(robots: readonly { id: string; name: string }[]): void {
    for (const robot of robots) this.#store.allowName(robot);
  }

  /** What the teacher deletes is gone for good. */
  remove(id: string): void {
    this.#requireChangeable(id);
    if (this.deps.lock.teacherOpen) this.#store.remove(id);
    else this.#store.putInBin(id);
  }

  /** Those that this player can bring back. */
  deleted(): SavedRobot[] {
    return this.#store
      .inBin(this.#player)
      .map((robot) => this.#shown(robot))
      .filter(({ changeable }) => changeable);
  }

  bringBack(id: string): void {
    if (!this.deleted().some((robot) => robot.id === id)) refuse(message('robots.gone'));
    this.#requireRoomFor(this.#player);
    this.#store.takeFromBin(id);
  }

  ladder(): Rung[] {
    const wins = this.#store.winsOf(this.#player);
    return RUNGS.map((id, place) => {
      const beatenBy = WAYS_TO_WIN.filter((way) =>
        wins.some(({ rung, by }) => rung === id && by === way),
      );
      const open = place === 0 || wins.some(({ rung }) => rung === RUNGS[place - 1]);
      const { name, look, rules } = builtInRobot(id);
      const hint = beatenBy.includes('hand')
        ? undefined
        : hintAfter(id, matchesAgainst(this.deps.player.session, id));
      return {
        id,
        name,
        look,
        rules: beatenBy.length > 0 ? rules : undefined,
        open,
        beatenBy,
        hint,
      };
    });
  }

  /** Null takes it off. */
  wearHandOf(rung: RungId | null): void {
    const isWon = this.#store.winsOf(this.#player).some((win) => win.rung === rung);
    if (rung && !isWon) refuse(message('ladder.locked', { name: builtInRobot(rung).name }));
    this.deps.preferences.wear(rung);
  }

  /** Those of `ids` that can enter a league, in that order. A built-in robot must be beaten first. */
  entrants(ids: readonly string[], translator: Translator): Entrant[] {
    const ladder = this.ladder();
    return [...new Set(ids)].flatMap((id): Entrant[] => {
      const rung = ladder.find((candidate) => candidate.id === id);
      if (rung)
        return rung.rules
          ? [
              {
                id,
                name: typeof rung.name === 'string' ? rung.name : translator.text(rung.name),
                look: rung.look,
                rules: rung.rules,
              },
            ]
          : [];
      const robot = this.#find(id);
      // The teacher's league is on the projector, and on paper.
      return robot ? [{ ...robot, name: robot.nickname ?? robot.name }] : [];
    });
  }

  /** Who may be played by hand from there. */
  toChallenge(id: string, from: RobotPlace): Rival | undefined {
    if (from === 'build') return this.#find(id);
    const rung = this.#openRung(id);
    if (!rung || !this.#playableByHand(rung.id)) return undefined;
    const above = RUNGS[RUNGS.indexOf(rung.id) + 1];
    const next = above && this.#playableByHand(above) ? builtInRobot(above) : undefined;
    return {
      ...builtInRobot(rung.id),
      rung: { id: rung.id, hasStar: rung.beatenBy.includes('hand'), next },
    };
  }

  /** Call after each action. It keeps a win by hand on the ladder. */
  noteWin(): void {
    const ladder = viewOf(this.deps.player.session).game?.match?.ladder;
    if (ladder?.newStar) this.#store.addWin(this.#player, ladder.rung, 'hand');
  }

  /** A bout for the page to show. It counts on the ladder, and so does one's own robot's in the workshop. */
  watch(ids: Record<Side, string>, from: RobotPlace): Bout {
    this.require(from);
    const rung = this.#openRung(ids.opponent);
    const player = this.find(ids.player);
    const opponent = rung ? builtInRobot(rung.id) : this.find(ids.opponent);
    const bout = playBout({ player, opponent }, this.deps.random);
    if (!rung) return bout;

    if (from === 'ladder' || (player.mine && this.deps.offering.value.extras.includes('ladder'))) {
      this.#requireChangeable(player.id);
      bout.goal = goalIn(bout, rung.id);
      bout.goal.newStar = bout.goal.met && !rung.beatenBy.includes('robot');
      if (bout.goal.met) this.#noteRobotsWin(rung.id);
    }
    return rung.rules ? bout : keepingSecret(bout);
  }

  #noteRobotsWin(rung: RungId): void {
    const { store, current } = this.deps;
    const goal = { rung, by: 'robot' } as const;
    this.#store.addWin(this.#player, rung, 'robot');
    noteTry(store, { lesson: current.id, pupil: this.#player, goal, isRight: true });
  }

  get #classId(): string | undefined {
    return this.deps.current.facts.classId;
  }

  #find(id: string): SavedRobot | undefined {
    const robot = this.#store.find(id, this.#player);
    return robot && this.#shown(robot);
  }

  /** The teacher, or anybody at home. */
  get #isTrusted(): boolean {
    const { lock, typedText } = this.deps;
    return lock.teacherOpen || !typedText.needsAllowing;
  }

  /** Only the teacher and its builder see a name that has not been allowed. */
  #shown({ owner, ...robot }: KeptRobot): SavedRobot {
    const { pupils, preferences, typedText } = this.deps;
    const mine = owner === this.#player;
    const isWaiting = typedText.needsAllowing && !this.#store.isAllowed(robot);
    const nickname = isWaiting ? nicknameOf(robot.id, preferences.translator) : undefined;
    if (!this.#isTrusted)
      return { ...robot, name: (!mine && nickname) || robot.name, mine, changeable: mine };
    const maker = owner && pupils.directory.get(owner).name;
    // A builder who gave no name could never claim their robot again, so at home it is everybody's.
    const changeable = mine || !maker || this.deps.lock.teacherOpen;
    return { ...robot, mine, changeable, maker: maker || undefined, nickname };
  }

  #requireRoomFor(owner?: string): void {
    const most = this.#isTrusted ? ROBOT_LIMITS.robots : ROBOT_LIMITS.robotsAPupil;
    if (this.#store.countOf(owner) >= most) refuse(message('robots.enough', { most }));
  }

  #allowTeachersOwn(id: string, { name }: Robot): void {
    if (this.deps.room.canChange) this.#store.allowName({ id, name });
  }

  #playableByHand(id: RungId): boolean {
    return id !== 'mind-reader' || this.deps.offering.value.opponents.includes(id);
  }

  #openRung(id?: string): Rung | undefined {
    return this.ladder().find((rung) => rung.id === id && rung.open);
  }

  #requireChangeable(id: string): SavedRobot {
    const robot = this.find(id);
    return robot.changeable ? robot : refuse(message('robots.notYours'));
  }
}
