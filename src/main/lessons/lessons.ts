import type { MysteryRule } from '../../shared/domain';
import type { Message } from '../../shared/i18n';
import type { Job } from '../../shared/progress';
import type { LessonPupils } from '../game/greeting';
import { drawMysteryRule } from '../game/opponents/mystery';
import type { Random } from '../game/random';
import { randomSource } from '../platform/entropy';
import { localDay } from '../platform/local-time';
import type { LocalState } from '../settings/local-state';
import type { SettingsStore } from '../settings/store';
import { ClassFolder, type Connect } from '../class-folder';
import type { Report } from '../class-folder/protocol';
import type { Facts } from './format';
import { safeName } from './identity';
import type { LessonFile } from './lesson-file';
import { type Groups, KeptReading, type Reading, readLessons } from './library';
import { rankFacts, uniteFacts } from './merge';
import { isDeclared, keepRoomSecret, knownRule } from './mystery-rule';
import { Notes } from '../notes/notes';
import { Recorder, type RoundToStore, type Visit } from './recorder';
import { PupilDirectory } from '../pupils/directory';
import { rollOf } from './roll';
import { type Found, LessonStore } from './store';
import { chooseLesson, type CurrentLesson, factsOf, roomDay } from './today';

/** Looking through a year of the room's files is not done more often than this. */
const READ_ALL_EVERY_MS = 20_000;

export interface LessonsOptions {
  folder: string;
  seed?: number;
  /** It outranks the setting. */
  classFolder?: string;
  connect?: Connect;
  state: LocalState;
  settings: SettingsStore;
  onFailure(failure?: Message): void;
  /** Something has arrived from the other computers. */
  onPooled(): void;
}

/** The lessons as this computer knows them: which is current, and what was played in each. */
export class Lessons {
  readonly store: LessonStore;
  readonly notes: Notes;
  readonly classFolder: ClassFolder;
  /** The mystery rule has a source of its own, so that drawing it never shifts a seeded lesson. */
  readonly random: Random;
  readonly #recorder: Recorder;
  #everything = new KeptReading();
  #current?: CurrentLesson;
  #hasNews = false;
  /** A match stays in the lesson in which it began. */
  #lastMatch?: { id: string; lesson: string };
  #lastReadAll = -Infinity;
  #opened = '';

  constructor(private readonly options: LessonsOptions) {
    const { folder, seed, settings, connect, onFailure } = options;
    this.random = randomSource(seed);
    this.classFolder = new ClassFolder(connect, (report) => this.#hear(report));
    this.notes = new Notes(folder, () => this.classFolder.saved());
    this.store = new LessonStore(folder, {
      onFailure,
      onSaved: (path) => this.classFolder.saved(path),
      // So that a file says which lesson it is of, wherever it is taken.
      opening: (lesson) => rankFacts(factsOf(this.#pooledFiles(lesson), lesson)).filter(isDeclared),
    });
    this.#recorder = new Recorder(() => settings.values.storeNames, seed);
  }

  get lesson(): CurrentLesson {
    const { state } = this.options;
    const day = roomDay(state);
    if (this.#current?.day === day) return this.#current;
    // Version 1 kept a chosen lesson for ever. It ends with the day on which it is first opened.
    const { lesson: chosen, lessonDay } = state.values;
    if (chosen !== undefined && !lessonDay) state.update({ lessonDay: localDay() });
    const carried = state.values.lessonDay === localDay() && !this.#folderPath ? chosen : undefined;
    const old =
      carried === undefined
        ? []
        : this.store.find().files.filter(({ lesson }) => lesson === carried);
    const files = [...this.filesOf(day), ...old];
    this.#current = chooseLesson(
      day,
      files,
      this.notes.erasures,
      old.length > 0 ? carried : undefined,
    );
    return this.#current;
  }

  get current(): string {
    return this.lesson.id;
  }

  /** Looks again at which lesson is current. */
  refresh(): void {
    this.#current = undefined;
    this.#hasNews = false;
    // It may hold a name that has just been erased.
    this.#everything = new KeptReading();
  }

  /** Joins a lesson that was started elsewhere. Call it only between players. */
  follow(): void {
    if (this.#hasNews) this.refresh();
  }

  /** Starts, changes or stops the class folder, as the settings now say. */
  openClassFolder(): void {
    const { folder: dataFolder, settings, state } = this.options;
    const { storeNames } = settings.values;
    const classFolder = this.#folderPath;
    const wanted = classFolder ? `${storeNames} ${classFolder}` : '';
    if (wanted === this.#opened) return;
    this.#opened = wanted;
    this.#lastReadAll = -Infinity;
    this.notes.receive([]);
    this.refresh();
    const { mountedFolder, swept } = state.values;
    const wasMounted = mountedFolder === classFolder;
    this.classFolder.open(
      classFolder ? { dataFolder, classFolder, storeNames, wasMounted, swept } : undefined,
    );
  }

  close(): void {
    this.store.flush();
    this.classFolder.open();
  }

  record(round: RoundToStore, visit: Visit): void {
    const id = this.#recorder.matchIdOf(round);
    const last = this.#lastMatch;
    const goesOn = last?.id === id && !this.notes.erasures.erasesLesson(last.lesson);
    this.#lastMatch = goesOn ? last : { id, lesson: this.current };
    this.store.append(
      this.#lastMatch.lesson,
      this.#recorder.toStored(round, visit, this.notes.erasures),
    );
  }

  pupilOf(visit: Visit): string {
    return new PupilDirectory(this.notes).resolve(this.#recorder.pupilOf(visit));
  }

  ownerOf(visit: Visit): string {
    return this.#recorder.ownerOf(visit);
  }

  get roll(): LessonPupils {
    return rollOf(this.lesson, this.notes, () => this.filesOf(this.current));
  }

  /** This computer's files and the class folder's, of some lessons or of all. */
  find(ids?: readonly string[]): Found {
    const { files, warnings } = this.store.find();
    const wanted = ({ lesson }: LessonFile): boolean => ids?.includes(lesson) ?? true;
    return { files: [...files, ...this.classFolder.files].filter(wanted), warnings };
  }

  /** The files whose lesson begins so, found by their names alone, which is quick. */
  filesOf(prefix: string): LessonFile[] {
    return [
      ...this.store.find(safeName(prefix) === prefix ? prefix : '').files,
      ...this.#pooledFiles(prefix),
    ];
  }

  /** Other days' pooled rounds are fetched behind the scenes, and `onPooled` tells of them. */
  read(ids?: readonly string[]): Job<Reading> {
    const { id, day } = this.lesson;
    const beyondToday = ids?.some((other) => !other.startsWith(day)) ?? true;
    if (beyondToday && performance.now() - this.#lastReadAll > READ_ALL_EVERY_MS) {
      this.#lastReadAll = performance.now();
      void this.classFolder.readAll();
    }
    if (!ids) return this.#everything.read(this.find(), this.notes, [id]);
    return readLessons(this.find(ids), this.notes, ids.includes(id) ? [id] : []);
  }

  setGroups(lesson: string, groups: Groups): void {
    this.notes.put('groups', lesson, groups);
  }

  /** Says something about a lesson that outranks all that is known to have been said. */
  declare(lesson: string, facts: Facts): void {
    const { rev } = uniteFacts(factsOf(this.find([lesson]).files, lesson));
    this.store.append(lesson, { rev: Math.floor(rev) + 1, ...facts });
    this.refresh();
  }

  mysteryRule(): MysteryRule {
    const { id } = this.lesson;
    const known = knownRule(
      id,
      factsOf(this.filesOf(id), id),
      this.#folderPath ? this.notes : undefined,
    );
    if (known) return known;
    const mystery = drawMysteryRule(this.random);
    this.store.append(id, { rev: 0, mystery });
    return mystery;
  }

  get #folderPath(): string | undefined {
    return this.options.classFolder ?? this.options.settings.values.classFolder ?? undefined;
  }

  #pooledFiles(prefix: string): LessonFile[] {
    return this.classFolder.files.filter(({ lesson }) => lesson.startsWith(prefix));
  }

  #hear({ files, notes, day, mounted, swept = [] }: Report): void {
    const { state, onPooled } = this.options;
    const newDay = day !== undefined && day !== roomDay(state);
    if (newDay) state.update({ roomDay: { own: localDay(), room: day } });
    if (mounted && state.values.mountedFolder !== this.#folderPath)
      state.update({ mountedFolder: this.#folderPath });
    if (swept.length > state.values.swept.length) state.update({ swept });
    if (notes) {
      this.notes.receive(notes);
      keepRoomSecret(this.notes);
    }
    if (!notes && !newDay && files.length === 0) return;
    this.#hasNews = true;
    onPooled();
  }
}
