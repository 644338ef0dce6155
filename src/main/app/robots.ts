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
import { matchesAgainst, type Session } from '../game/session';
import { viewOf } from '../game/view';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { Notes } from '../notes/notes';
import { refuse } from '../platform/errors';
import { RobotStore } from '../robots/store';
import type { SettingsStore } from '../settings/store';

interface Surroundings {
  readonly notes: Notes;
  /** Who owns what the current player makes or wins. */
  readonly ownerId: string;
  readonly settings: SettingsStore;
  readonly lock: TeacherLock;
  readonly session: Session;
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
    const { settings, lock } = this.app;
    if (!lock.teacherOpen && !settings.values.extras.includes(extra)) refuse(message('robots.off'));
  }

  /** The player's own come first. */
  list(): SavedRobot[] {
    const player = this.#player;
    return this.#store.all(player).map(({ owner, ...robot }) => {
      const mine = owner === player;
      return { ...robot, mine, changeable: mine || this.app.lock.unlocked };
    });
  }

  find(id: string): SavedRobot {
    return this.list().find((robot) => robot.id === id) ?? refuse(message('robots.gone'));
  }

  /** Gives its id. */
  add(robot: Robot): string {
    const { lock } = this.app;
    const { robots: most, robotsAPupil } = ROBOT_LIMITS;
    const robots = this.list();
    if (robots.length >= most) refuse(message('robots.full', { most }));
    if (!lock.unlocked && robots.filter(({ mine }) => mine).length >= robotsAPupil)
      refuse(message('robots.enough', { most: robotsAPupil }));
    return this.#store.put(robot, lock.teacherOpen ? undefined : this.#player);
  }

  /** It stays its builder's, whoever changes it. */
  change(id: string, robot: Robot): void {
    this.#requireChangeable(id);
    const kept = this.#store.all(this.#player).find((other) => other.id === id);
    this.#store.put(robot, kept?.owner, id);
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
    const offered = [...this.list(), ...this.ladder()];
    return [...new Set(ids)].flatMap((id) => {
      const robot = offered.find((candidate) => candidate.id === id);
      if (!robot?.rules) return [];
      const { name, look, rules } = robot;
      return { name: typeof name === 'string' ? name : translator.text(name), look, rules };
    });
  }

  /** Who may be played by hand from there. */
  toChallenge(id: string, from: RobotPlace): Rival | undefined {
    if (from === 'build') return this.list().find((robot) => robot.id === id);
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
    const { session } = this.app;
    const ladder = session.threw ? viewOf(session).game?.match?.ladder : undefined;
    if (ladder?.met) this.#store.addWin(this.#player, ladder.rung, 'hand');
  }

  /** A bout for the page to show. On the ladder, it counts. */
  watch(ids: Record<Side, string>, from: RobotPlace, random: Random): Bout {
    this.require(from);
    const rung = this.#openRung(ids.opponent);
    const player = this.find(ids.player);
    const opponent = rung ? builtInRobot(rung.id) : this.find(ids.opponent);
    const bout = playBout({ player, opponent }, random);
    if (!rung) return bout;

    if (from === 'ladder') {
      this.#requireChangeable(player.id);
      bout.goal = goalIn(bout, rung.id);
      bout.goal.newStar = bout.goal.met && !rung.beatenBy.includes('robot');
      if (bout.goal.met) this.#store.addWin(this.#player, rung.id, 'robot');
    }
    return rung.rules ? bout : keepingSecret(bout);
  }

  #playableByHand(id: RungId): boolean {
    return id !== 'mind-reader' || this.app.settings.values.opponents.includes(id);
  }

  #openRung(id?: string): Rung | undefined {
    return this.ladder().find((rung) => rung.id === id && rung.open);
  }

  #requireChangeable(id: string): void {
    if (!this.find(id).changeable) refuse(message('robots.notYours'));
  }
}
