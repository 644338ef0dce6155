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
  type WayToWin,
} from '../../shared/robots';
import type { Entrant } from '../analysis/league';
import { hintAfter } from '../game/modes/ladder-match';
import type { Rival } from '../game/modes/mode';
import { keepingSecret, playBout } from '../game/opponents/bout';
import { goalIn, builtInRobot } from '../game/opponents/ladder';
import type { Random } from '../game/random';
import { matchesAgainst, type Session } from '../game/session';
import { viewOf } from '../game/view';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { CurrentLesson } from '../lessons/current';
import type { Notes } from '../notes/notes';
import { refuse } from '../platform/errors';
import { PupilDirectory } from '../pupils/directory';
import { nicknameOf } from '../robots/nickname';
import { type KeptRobot, RobotStore } from '../robots/store';
import type { Offer } from './launch';
import type { Players } from './players';

interface Surroundings {
  readonly notes: Notes;
  /** Who owns what the current player makes or wins. */
  readonly ownerId: string;
  readonly offer: Offer;
  readonly lock: TeacherLock;
  readonly session: Session;
  readonly current: CurrentLesson;
  readonly players: Players;
  readonly translator: Translator;
}

/** The robots as the current player meets them: whose they are, and what may be done with them. */
export class Robots {
  constructor(private readonly app: Surroundings) {}

  get #store(): RobotStore {
    return new RobotStore(this.app.notes);
  }

  get #player(): string {
    return this.app.ownerId;
  }

  /** What is switched off for pupils stays open in the teacher's area. */
  require(extra: Extra): void {
    const { offer, lock } = this.app;
    if (!lock.teacherOpen && !offer.extras.includes(extra)) refuse(message('robots.off'));
  }

  /** The player's own come first, and then a class's: the current one, or with null everybody's. */
  list(classId: string | null | undefined = this.#classId): SavedRobot[] {
    const directory = new PupilDirectory(this.app.notes);
    return this.#store
      .all(this.#player, classId ?? undefined)
      .map((robot) => this.#shown(robot, directory));
  }

  find(id: string): SavedRobot {
    return this.#find(id) ?? refuse(message('robots.gone'));
  }

  /** Gives its id. */
  add(robot: Robot): string {
    const { lock, current } = this.app;
    const owner = lock.teacherOpen ? undefined : this.#player;
    const most = lock.confined ? ROBOT_LIMITS.robotsAPupil : ROBOT_LIMITS.robots;
    if (this.#store.countOf(owner) >= most) refuse(message('robots.enough', { most }));
    const id = this.#store.put(
      robot,
      { day: current.value.day, classId: owner && this.#classId },
      owner,
    );
    if (owner === undefined) this.#store.allowName({ id, name: robot.name });
    else this.#sign();
    return id;
  }

  /** It stays its builder's, whoever changes it. */
  change(id: string, robot: Robot): void {
    const before = this.#requireChangeable(id);
    this.#store.put(robot, { day: this.app.current.value.day }, undefined, id);
    if (this.app.lock.teacherOpen && robot.name !== before.name)
      this.#store.allowName({ id, name: robot.name });
  }

  /** Lets other pupils see the names that the teacher has read, and no later ones. */
  allowNames(robots: readonly { id: string; name: string }[]): void {
    for (const robot of robots) this.#store.allowName(robot);
  }

  remove(id: string): void {
    this.#requireChangeable(id);
    this.#store.remove(id);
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
        : hintAfter(id, matchesAgainst(this.app.session, id));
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

  /** Those of `ids` that can enter a league, in that order. A built-in robot must be beaten first. */
  entrants(ids: readonly string[], translator: Translator): Entrant[] {
    const ladder = this.ladder();
    const directory = new PupilDirectory(this.app.notes);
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
      const robot = this.#find(id, directory);
      // The teacher's league is on the projector.
      return robot
        ? [
            {
              ...robot,
              name:
                (this.app.lock.kiosk && this.app.lock.teacherOpen && robot.nickname) || robot.name,
            },
          ]
        : [];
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
    const ladder = viewOf(this.app.session).game?.match?.ladder;
    if (ladder?.newStar) this.#addWin(ladder.rung, 'hand');
  }

  /** A bout for the page to show. It counts on the ladder, and so does one's own robot's in the workshop. */
  watch(ids: Record<Side, string>, from: RobotPlace, random: Random): Bout {
    this.require(from);
    const rung = this.#openRung(ids.opponent);
    const player = this.find(ids.player);
    const opponent = rung ? builtInRobot(rung.id) : this.find(ids.opponent);
    const bout = playBout({ player, opponent }, random);
    if (!rung) return bout;

    if (from === 'ladder' || (player.mine && this.app.offer.extras.includes('ladder'))) {
      this.#requireChangeable(player.id);
      bout.goal = goalIn(bout, rung.id);
      bout.goal.newStar = bout.goal.met && !rung.beatenBy.includes('robot');
      if (bout.goal.met) this.#addWin(rung.id, 'robot');
    }
    return rung.rules ? bout : keepingSecret(bout);
  }

  get #classId(): string | undefined {
    return this.app.current.value.facts.classId;
  }

  #find(id: string, directory = new PupilDirectory(this.app.notes)): SavedRobot | undefined {
    const robot = this.#store.find(id, this.#player);
    return robot && this.#shown(robot, directory);
  }

  /** In the kiosk, what one pupil typed is shown to another only once the teacher allows it. */
  #shown({ owner, ...robot }: KeptRobot, directory: PupilDirectory): SavedRobot {
    const { lock, translator } = this.app;
    const mine = owner === this.#player;
    const nickname = this.#store.isAllowed(robot) ? undefined : nicknameOf(robot.id, translator);
    if (lock.confined)
      return { ...robot, name: (!mine && nickname) || robot.name, mine, changeable: mine };
    const maker = owner && directory.meet({ id: owner, name: '' }).name;
    return { ...robot, mine, changeable: true, maker: maker || undefined, nickname };
  }

  #addWin(rung: RungId, by: WayToWin): void {
    this.#store.addWin(this.#player, rung, by);
    this.#sign();
  }

  /** A pupil who typed their name may play no round, and the teacher must still see whose things these are. */
  #sign(): void {
    const { player } = this.app.session;
    if (!player.pupil) this.app.players.remember(player, { name: player.name });
  }

  #playableByHand(id: RungId): boolean {
    return id !== 'mind-reader' || this.app.offer.opponents.includes(id);
  }

  #openRung(id?: string): Rung | undefined {
    return this.ladder().find((rung) => rung.id === id && rung.open);
  }

  #requireChangeable(id: string): SavedRobot {
    const robot = this.find(id);
    return robot.changeable ? robot : refuse(message('robots.notYours'));
  }
}
