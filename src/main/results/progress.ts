import type { Register, RegisterTile, StrayComputer } from '../../shared/contract/room';
import type { Message } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import type { KnockoutRunner } from '../knockout/runner';
import type { CurrentLesson } from '../lessons/current';
import { groupName, groupOf } from '../lessons/groups';
import { counts, partsOf, readLesson, toMatchRecord } from '../lessons/matches';
import type { Players } from '../players/players';
import type { PlayerPreferences } from '../players/preferences';
import type { Records } from '../pupils/directory';
import { idOf } from '../pupils/guest-id';
import type { Activity } from '../room/activity';
import type { RoomPause } from '../room/pause';
import type { Presence } from '../room/presence';
import type { Room } from '../room/room';
import { inNameOrder } from './selection';
import { progressIn } from './task';

export interface ProgressDependencies extends Records {
  current: CurrentLesson;
  room: Room;
  presence: Presence;
  pause: RoomPause;
  players: Players;
  knockout: KnockoutRunner;
  preferences: PlayerPreferences;
}

/** The teacher's view of the room: how far each pupil is, and which computers need a look. */
export class LessonProgress {
  /** The computers that have been in the current lesson, so that one which drops out is missed. */
  #met = { lesson: '', names: new Set<string>() };

  constructor(private readonly deps: ProgressDependencies) {
    deps.room.on('change', () => this.#noteComputers());
  }

  /** `here` is what is going on at this computer. */
  view(here: Activity): Register {
    const { current, pupils, pause, knockout, presence } = this.deps;
    const { id, facts } = current.value;
    const { started, className, readyMade } = facts;
    const computers = [here, ...presence.others];
    const tiles = this.#tiles(computers);
    const typed = [
      ...tiles.filter((tile) => pupils.directory.awaitsTeacher(tile)),
      ...knockout.waitingNames,
    ];
    return {
      lesson: started
        ? { id, name: lessonName({ id, ...facts }), className, readyMade }
        : undefined,
      pupils: tiles,
      strays: this.#strays(computers),
      pausedMinutes: pause.minutesLeftInRoom,
      waitingNames: [...new Map(typed.map(({ id, name }) => [id, { id, name }])).values()],
      hasKnockout: knockout.underWay,
      canAskQuestions: readyMade !== undefined && !facts.questionsAsked,
    };
  }

  #noteComputers(): void {
    const { current, presence } = this.deps;
    if (this.#met.lesson !== current.id) this.#met = { lesson: current.id, names: new Set() };
    for (const { computer } of presence.others) this.#met.names.add(computer);
  }

  #tiles(computers: readonly Activity[]): RegisterTile[] {
    const { deps } = this;
    const { directory } = deps.pupils;
    const lesson = deps.current.value;
    const played = readLesson(deps, lesson.id, counts);
    const parts = new Map(played.flatMap(partsOf).map((part) => [part.owner.id, part]));
    const seats = new Map(
      computers.flatMap((computer) =>
        (computer.seated ?? []).map((id) => [directory.resolve(id), computer]),
      ),
    );
    // With names off, no round can be told to be a listed pupil's.
    const listed = deps.room.storesNames ? deps.players.listed.map(idOf) : [];
    // A bug hunt has no matches to show who was here.
    const hunters = deps.store
      .ofLesson('tries', lesson.id)
      .map(({ pupil }) => pupil)
      .filter((id) => !deps.room.storesNames || directory.get(id).name !== '');
    const ids = new Set([
      ...[...listed, ...hunters].map((id) => directory.resolve(id)),
      ...parts.keys(),
      ...seats.keys(),
    ]);

    const progressOf = progressIn(deps, lesson, played.map(toMatchRecord));
    function groupNameOf(pupil: string): Message | undefined {
      const group = groupOf(deps, lesson, pupil);
      return group && groupName(group, lesson.facts);
    }
    const tiles = [...ids].map((pupil) => ({
      ...(parts.get(pupil)?.owner ?? directory.get(pupil)),
      progress: progressOf(pupil),
      computer: seats.get(pupil)?.computer ?? parts.get(pupil)?.side.value.computer,
      group: groupNameOf(pupil),
      seated: seats.has(pupil),
      finishing: seats.get(pupil)?.finishing === true,
    }));
    return inNameOrder(deps, tiles);
  }

  #strays(computers: readonly Activity[]): StrayComputer[] {
    const { current, pause, room } = this.deps;
    const isPaused = pause.minutesLeft !== undefined;
    const isCutOff = room.role !== 'none' && room.status.computers === 0;
    function whyOf(activity: Activity): StrayComputer['why'] | undefined {
      if (activity.notSaving) return 'notSaving';
      if (isCutOff && activity === computers[0]) return 'notSynced';
      if (activity.lesson !== current.id) return 'otherLesson';
      if (activity.finishing) return 'finishing';
      return isPaused && !activity.pausedBy ? 'notPaused' : undefined;
    }
    const met = this.#met.lesson === current.id ? [...this.#met.names] : [];
    return [
      ...computers.flatMap((activity) => {
        const why = whyOf(activity);
        return why ? { name: activity.computer, why } : [];
      }),
      ...met
        .filter((name) => !computers.some(({ computer }) => computer === name))
        .map((name) => ({ name, why: 'gone' as const })),
    ];
  }
}
