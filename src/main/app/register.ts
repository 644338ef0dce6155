import { BUGS } from '../../shared/bug-hunt';
import type {
  PupilProgress,
  Register,
  RegisterTile,
  StrayComputer,
} from '../../shared/contract/room';
import type { Translator } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import { type Measure, readyMadeLesson } from '../../shared/ready-made-lessons';
import { RUNGS } from '../../shared/robots';
import { countRounds, isFinished, type Matches, playedBy, sidesOf } from '../analysis/matches';
import type { Activity } from '../class-folder/activity';
import type { ClassFolder } from '../class-folder/class-folder';
import type { Session } from '../game/session';
import type { KnockoutRunner } from '../knockout';
import { isRound } from '../lessons/format';
import { pupilIdOf } from '../lessons/identity';
import type { Storage } from '../lessons/storage';
import { PupilDirectory } from '../pupils/directory';
import { awaitsTeacher } from '../results/typed-names';
import { RobotStore } from '../robots/store';
import type { SettingsStore } from '../settings/store';
import { bugsCaughtBy } from './caught-bugs';
import type { RoomPause } from './pause';
import { idOf, type Players } from './players';

interface Surroundings extends Storage {
  readonly classFolder: ClassFolder;
  readonly settings: SettingsStore;
  readonly players: Players;
  readonly pause: RoomPause;
  readonly knockout: KnockoutRunner;
  readonly translator: Translator;
  readonly session: Session;
  readonly activity: Activity;
  readonly computerName: string;
}

/** In a match lesson, a pupil's finished match or else their latest. In any other, all their rounds. */
function roundsPlayed({ current }: Storage, _pupil: string, theirs: Matches): PupilProgress {
  const { game, opponent, rounds } = current.value.facts;
  if (game !== 'match') return { done: countRounds(theirs) };
  const matches = theirs.filter(
    (match) =>
      match.game === game && !match.firstTo && match.opponent === (opponent ?? match.opponent),
  );
  const match = matches.find((each) => isFinished(each, rounds)) ?? matches.at(-1);
  return { done: match?.rounds.length ?? 0, of: match?.matchRounds ?? rounds };
}

/** The robot lesson's steps: beat the first three robots, and build one. */
function robotSteps({ notes }: Storage, pupil: string): PupilProgress {
  const robots = new RobotStore(notes);
  const wins = robots.winsOf(pupil);
  const steps = [
    ...RUNGS.slice(0, 3).map((id) => wins.some(({ rung }) => rung === id)),
    robots.countOf(pupil) > 0,
  ];
  return { done: steps.filter(Boolean).length, of: steps.length };
}

function bugsCaught({ notes }: Storage, pupil: string): PupilProgress {
  return { done: bugsCaughtBy(notes, pupil).length, of: BUGS.length };
}

const MEASURES: Record<
  Measure,
  (storage: Storage, pupil: string, theirs: Matches) => PupilProgress
> = {
  rounds: roundsPlayed,
  robotSteps,
  bugs: bugsCaught,
};

/** The teacher's view of the room: how far each pupil is, and which computers need a look. */
export class LiveRegister {
  /** The computers that have been in the current lesson, so that one which drops out is missed. */
  #met = { lesson: '', names: new Set<string>() };

  constructor(private readonly app: Surroundings) {}

  /** Call when the other computers have been heard. */
  noteComputers(): void {
    const { current, classFolder } = this.app;
    if (this.#met.lesson !== current.id) this.#met = { lesson: current.id, names: new Set() };
    for (const { name } of classFolder.others) this.#met.names.add(name);
  }

  view(): Register {
    const { current, classFolder, notes, pause, knockout } = this.app;
    const { id, facts } = current.value;
    const { started, className, readyMade } = facts;
    const pupils = this.#tiles();
    return {
      lesson: started
        ? { id, name: lessonName({ id, ...facts }), className, readyMade }
        : undefined,
      pupils,
      strays: this.#strays(),
      outdated: Math.max(0, (classFolder.status?.computers ?? 0) - classFolder.others.length - 1),
      pausedMinutes: pause.minutesLeftInRoom,
      waitingNames: pupils.filter(awaitsTeacher(notes)).map(({ id, name }) => ({ id, name })),
      hasKnockout: knockout.underWay,
    };
  }

  get #computers(): { name: string; activity: Activity }[] {
    const { computerName: name, activity, classFolder } = this.app;
    return [{ name, activity }, ...classFolder.others];
  }

  #tiles(): RegisterTile[] {
    const { current, notes, players, settings, session, translator } = this.app;
    const directory = new PupilDirectory(notes);
    const resolve = (id: string): string => directory.meet({ id, name: '' }).id;
    const { matches } = current;
    const seats = new Map(
      this.#computers.flatMap((computer) =>
        (computer.activity.seated ?? []).map((id) => [resolve(id), computer]),
      ),
    );
    const playedAt = new Map(
      current.files.flatMap(({ entries, computer, origin }) =>
        entries
          .filter(isRound)
          .map((round) => [
            resolve(pupilIdOf(round)),
            origin === 'own' ? this.app.computerName : computer,
          ]),
      ),
    );
    // With names off, no round can be told to be a listed pupil's.
    const listed = settings.values.storeNames ? players.listed.map(idOf) : [];
    const played = matches.flatMap(sidesOf).map((pupil) => directory.meet(pupil).id);
    directory.meet({ id: idOf(session.player), name: session.player.name });
    const ids = [...listed, ...played, ...seats.keys()];

    const measure = MEASURES[readyMadeLesson(current.value.facts.readyMade)?.measure ?? 'rounds'];
    const { compare } = new Intl.Collator(translator.locale, { numeric: true });
    return [...new Set(ids.map(resolve))]
      .map((id) => ({
        ...directory.meet({ id, name: '' }),
        progress: measure(this.app, id, playedBy(id, matches)),
        computer: seats.get(id)?.name ?? playedAt.get(id),
        seated: seats.has(id),
        finishing: seats.get(id)?.activity.finishing === true,
      }))
      .sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
  }

  #strays(): StrayComputer[] {
    const { current, pause } = this.app;
    const isPaused = pause.minutesLeft !== undefined;
    function whyOf({
      lesson,
      finishing,
      unsynced,
      pausedBy,
    }: Activity): StrayComputer['why'] | undefined {
      if (unsynced) return 'notSynced';
      if (lesson !== current.id) return 'otherLesson';
      if (finishing) return 'finishing';
      return isPaused && !pausedBy ? 'notPaused' : undefined;
    }
    const computers = this.#computers;
    const met = this.#met.lesson === current.id ? [...this.#met.names] : [];
    return [
      ...computers.flatMap(({ name, activity }) => {
        const why = whyOf(activity);
        return why ? { name, why } : [];
      }),
      ...met
        .filter((name) => !computers.some((computer) => computer.name === name))
        .map((name) => ({ name, why: 'gone' as const })),
    ];
  }
}
