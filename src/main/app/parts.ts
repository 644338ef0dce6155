// The parts of the app, each made from those before it.
import { hostname } from 'node:os';
import { message } from '../../shared/i18n';
import { BugHunts } from '../bugs/bug-hunts';
import { IdleClock } from '../kiosk/idle-clock';
import { TeacherLock } from '../kiosk/teacher-lock';
import { KnockoutRunner } from '../knockout/runner';
import { CurrentLesson } from '../lessons/current';
import { Offering } from '../lessons/offer';
import { Teaching } from '../lessons/teaching';
import { randomSource } from '../platform/entropy';
import { type Log, openLog } from '../platform/log';
import { CurrentPlayer } from '../players/current-player';
import { PlayerPictures } from '../players/player-pictures';
import { Players } from '../players/players';
import { PlayerPreferences } from '../players/preferences';
import { Recorder } from '../players/recorder';
import { TypedText } from '../players/typed-text';
import { UnsavedClassKeeper } from '../pupils/class-list/unsaved';
import { Pupils } from '../pupils/directory';
import { Pictures } from '../pupils/pictures';
import { LessonProgress } from '../results/progress';
import { SlideShow } from '../results/slide-show';
import { Leagues } from '../robots/league';
import { Robots } from '../robots/robots';
import { CodeBook } from '../room/code-book';
import { RoomPause } from '../room/pause';
import { Presence } from '../room/presence';
import { Room } from '../room/room';
import { RoomSetUp } from '../room/set-up';
import { connectInThisProcess } from '../room/worker/serve';
import { LocalState } from '../settings/local-state';
import { SettingsStore } from '../settings/store';
import { Store } from '../store/store';
import type { Launch } from './launch';
import { LessonMatches } from './lesson-matches';
import { SessionRunner } from './session-runner';

/** This computer: its settings, its records and its room. */
export interface Computer {
  launch: Launch;
  seed?: number;
  computerName: string;
  log: Log;
  state: LocalState;
  settings: SettingsStore;
  lock: TeacherLock;
  idle: IdleClock;
  store: Store;
  pupils: Pupils;
  presence: Presence;
  room: Room;
  setUp: RoomSetUp;
  pause: RoomPause;
}

export interface Parts extends Computer {
  current: CurrentLesson;
  offering: Offering;
  teaching: Teaching;
  unsavedClass: UnsavedClassKeeper;
  typedText: TypedText;
  player: CurrentPlayer;
  players: Players;
  preferences: PlayerPreferences;
  playerPictures: PlayerPictures;
  robots: Robots;
  leagues: Leagues;
  hunts: BugHunts;
  knockout: KnockoutRunner;
  runner: SessionRunner;
  progress: LessonProgress;
  slides: SlideShow;
}

export function openComputer(launch: Launch): Computer {
  const { folder, config = {}, seed, kiosk = false, classFolder } = launch;
  const { connect = connectInThisProcess, computerName = hostname() } = launch;
  const log = openLog(folder);
  const state = new LocalState(folder, log);
  const settings = new SettingsStore(folder, config, (notice) => state.tellTeacher(notice));
  const lock = new TeacherLock(settings, state, log, kiosk);
  const store = new Store(folder, {
    onSetAside: (path) => state.tellTeacher(message('store.setAside', { path })),
  });
  const presence = new Presence();
  const codes = new CodeBook(folder);
  const pupils = new Pupils(store);
  const room = new Room({ store, settings, state, codes, presence, log, connect, classFolder });
  return {
    ...{ launch, seed, log, state, settings, lock, store, pupils, presence, room },
    computerName: computerName.slice(0, 100),
    idle: new IdleClock(lock, settings),
    setUp: new RoomSetUp({ store, settings, state, codes, room, connect }),
    pause: new RoomPause(store, presence),
  };
}

export function openParts(launch: Launch): Parts {
  const computer = openComputer(launch);
  const { seed, computerName, state, settings, lock, store, pupils, presence, room, pause } =
    computer;
  const records = { store, pupils };
  // Each feature has a source of chance of its own, so that none shifts a seeded lesson.
  const mysteryRandom = randomSource(seed);
  const robotRandom = randomSource(seed);

  const current = new CurrentLesson(records, room, presence);
  const offering = new Offering(settings, launch, current);
  const teaching = new Teaching({ ...records, current, settings, state, mysteryRandom });

  const typedText = new TypedText(records, lock, room);
  const player = new CurrentPlayer(room);
  const pictures = new Pictures(records);
  const players = new Players({ ...records, lock, room, presence, current, typedText, pictures });
  const slides = new SlideShow();
  const preferences = new PlayerPreferences({ settings, lock, slides, launch, players, player });
  const recorder = new Recorder({ store, room, current, computerName, seed });

  const inPlay = { ...records, lock, room, player, typedText };
  const robots = new Robots({ ...inPlay, offering, current, preferences, random: robotRandom });
  const knockout = new KnockoutRunner({ ...inPlay, players, recorder, random: randomSource(seed) });
  const runner = new SessionRunner({
    slides,
    ...records,
    ...{ lock, current, offering, player, players, preferences, recorder, robots, knockout },
    matches: new LessonMatches({ ...records, lock, current, player }),
    mysteryRandom,
    random: randomSource(seed),
  });
  return {
    ...computer,
    ...{ current, offering, teaching, typedText, player, players, preferences },
    ...{ robots, knockout, runner, slides },
    playerPictures: new PlayerPictures({ ...records, room, current, pictures, player, players }),
    unsavedClass: new UnsavedClassKeeper(store),
    leagues: new Leagues(robots, robotRandom, seed),
    hunts: new BugHunts(records, player, current, randomSource(seed)),
    progress: new LessonProgress({
      ...{ ...records, current, room, presence, pause, players, knockout, preferences },
    }),
  };
}
