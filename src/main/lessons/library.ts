import { statSync } from 'node:fs';
import { type Message, message } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import type { MatchRecord } from '../analysis/record';
import type { Erasures } from '../notes/erasures';
import type { Notes } from '../notes/notes';
import { digestOf } from '../platform/entropy';
import { tryReading, UserError } from '../platform/errors';
import { stampOf } from '../platform/folders';
import type { Pause } from '../platform/job';
import { groupBy } from '../platform/order';
import { factLinesOf, mergeFacts } from './facts';
import type { LessonFile, Origin } from './file';
import { dayOfLesson } from './file-names';
import type { Facts } from './format';
import { byTime, matchesOf } from './matches';
import { mergeRounds, type Rounds } from './merge';
import type { Gathered, Pool, StampedPath } from './pool';
import type { LessonStore } from './store';

/** While one day is merged here, the class folder's process reads the next ones. */
const DAYS_READ_AHEAD = 3;

export interface LessonInfo extends Pick<Facts, 'label' | 'className' | 'classId' | 'started'> {
  id: string;
  /** Why some of it could not be read. */
  problems: Message[];
}

export interface LessonWithRounds extends LessonInfo {
  files: LessonFile[];
  rounds: Rounds;
}

export interface LessonWithMatches extends LessonInfo {
  matches: MatchRecord[];
}

/** Which lessons there are, with none of them read. */
export interface LessonListing {
  /** Oldest first. */
  ids: string[];
  ownPaths: Map<string, string[]>;
  warnings: Message[];
}

/** A version 1 file may be a copy of another lesson's under a new name, so its rounds stay at hand. */
type Summary = LessonWithMatches & { rounds: Rounds };

/** Reads lessons, from this computer and the class folder, and only when they are asked for. */
export class LessonLibrary {
  pool?: Pool;
  /** The matches of the lessons read so far, for as long as their files and the erasures stay the same. */
  #summaries = { erasures: {}, byId: new Map<string, { stamp: string; summary: Summary }>() };

  constructor(
    private readonly store: LessonStore,
    private readonly notes: Notes,
  ) {}

  /** The files of today, or of one of today's lessons. It waits for nothing. */
  filesOfToday(prefix: string): LessonFile[] {
    const pooled = this.pool?.today.filter(({ lesson }) => lesson.startsWith(prefix)) ?? [];
    return [...this.store.filesOf(prefix), ...pooled].filter((file) =>
      this.#isStanding(file.lesson, file.origin),
    );
  }

  merge(files: readonly LessonFile[]): Rounds {
    return mergeRounds(files, (origin) => this.#erasuresFor(origin));
  }

  /** Every lesson. `current` is listed even if it is empty. */
  async listAll(current?: string): Promise<LessonListing> {
    const { byLesson: ownPaths, warnings } = this.store.list();
    const pooled = await this.#fromPool((pool) => pool.lessons(), warnings);
    const ids = new Set([
      ...(current === undefined ? [] : [current]),
      ...[...ownPaths.keys()].filter((id) => this.#isStanding(id, 'own')),
      ...[...(pooled ?? []), ...(this.pool?.today ?? []).map(({ lesson }) => lesson)].filter((id) =>
        this.#isStanding(id, 'pooled'),
      ),
    ]);
    const { compare } = new Intl.Collator('en', { numeric: true });
    return { ids: [...ids].sort(compare), ownPaths, warnings };
  }

  listOne(id: string): LessonListing {
    const { byLesson: ownPaths, warnings } = this.store.list();
    return { ids: [id], ownPaths, warnings };
  }

  /** One lesson at a time, oldest first, so that memory doesn't grow with their number. */
  readRounds(listing: LessonListing, pause: Pause): AsyncGenerator<LessonWithRounds> {
    return this.#inOrder(listing, pause, async (id) =>
      this.#read(id, listing, await this.#listPooled(id, listing)),
    );
  }

  /** Oldest first. Each match names its pupils as they were when it was played. */
  async readMatches(listing: LessonListing, pause: Pause): Promise<LessonWithMatches[]> {
    const lessons: LessonWithMatches[] = [];
    for await (const { rounds, matches, ...info } of this.#inOrder(listing, pause, (id) =>
      this.#summaryOf(id, listing),
    ))
      lessons.push({
        ...info,
        matches: [...matches, ...matchesOf(info.id, rounds.values())].sort(byTime),
      });
    return lessons;
  }

  async *#inOrder<Lesson extends LessonInfo & { rounds: Rounds }>(
    { ids }: LessonListing,
    pause: Pause,
    read: (id: string) => Promise<Lesson>,
  ): AsyncGenerator<Lesson> {
    const days = [...groupBy(ids, (id) => dayOfLesson(id) ?? id).values()];
    const readDay = (day: string[]): Promise<Lesson[]> => Promise.all(day.map(read));
    const coming = days.slice(0, DAYS_READ_AHEAD).map(readDay);
    const versionOneRounds = new Set<string>();
    const isFirstCopy = (key: string): boolean =>
      !versionOneRounds.has(key) && !!versionOneRounds.add(key);

    for (const place of days.keys()) {
      await pause(() => ({ done: place / days.length }));
      const lessons = (await coming.shift()) ?? [];
      const later = days[place + DAYS_READ_AHEAD];
      if (later) coming.push(readDay(later));
      for (const lesson of lessons.sort((a, b) => (a.started ?? 0) - (b.started ?? 0))) {
        const rounds = new Map(
          [...lesson.rounds].filter(([key, { match }]) => match || isFirstCopy(key)),
        );
        yield { ...lesson, rounds };
      }
    }
  }

  async #summaryOf(id: string, listing: LessonListing): Promise<Summary> {
    const pooled = await this.#listPooled(id, listing);
    const own = listing.ownPaths
      .get(id)
      ?.map((path) => [path, tryReading(path, () => stampOf(statSync(path)))]);
    const stamp = digestOf(JSON.stringify([own, this.store.unsavedOf(id), pooled]));
    const { erasures } = this.notes;
    if (this.#summaries.erasures !== erasures) this.#summaries = { erasures, byId: new Map() };
    const { byId } = this.#summaries;
    const known = byId.get(id);
    if (known?.stamp === stamp) return known.summary;

    const lesson = await this.#read(id, listing, pooled);
    const numbered = [...lesson.rounds.values()].filter(({ match }) => match);
    const rounds = new Map([...lesson.rounds].filter(([, { match }]) => !match));
    const summary = { ...lesson, files: undefined, rounds, matches: matchesOf(id, numbered) };
    // What could not be read now may be readable next time.
    if (lesson.problems.length + listing.warnings.length === 0) byId.set(id, { stamp, summary });
    return summary;
  }

  async #listPooled(
    id: string,
    { warnings }: LessonListing,
  ): Promise<Gathered<StampedPath> | undefined> {
    return this.#isStanding(id, 'pooled')
      ? this.#fromPool((pool) => pool.list(id), warnings)
      : undefined;
  }

  async #read(
    id: string,
    listing: LessonListing,
    listed?: Gathered<StampedPath>,
  ): Promise<LessonWithRounds> {
    const pooled =
      listed && (await this.#fromPool((pool) => pool.read(id, listed.files), listing.warnings));
    const problems = [...(listed?.problems ?? []), ...(pooled?.problems ?? [])];
    const own = (listing.ownPaths.get(id) ?? [])
      .flatMap(
        (path) =>
          tryReading(
            path,
            () => this.store.read(path),
            (problem) => problems.push(problem),
          ) ?? [],
      )
      .concat(this.store.unsavedOf(id));
    // With names off, this computer's copies there would not be recognised by their content.
    const ownNames = new Set(own.map(({ copyName }) => copyName));
    const theirs = pooled?.files.filter(({ copyName }) => !ownNames.has(copyName)) ?? [];
    const files = [...own, ...theirs].filter(({ origin }) => this.#isStanding(id, origin));

    const facts = mergeFacts(factLinesOf(files));
    const lines = own.reduce((sum, { damaged }) => sum + damaged, 0);
    if (lines > 0)
      problems.push(message('lessons.damaged', { label: lessonName({ id, ...facts }), lines }));
    for (const { path, damaged } of theirs)
      if (damaged > 0) problems.push(message('lessons.damaged', { label: path, lines: damaged }));
    const { label, className, classId, started } = facts;
    return { id, label, className, classId, started, problems, files, rounds: this.merge(files) };
  }

  /** A class folder that can't be reached leaves a warning, and this computer's rounds. */
  async #fromPool<Value>(
    ask: (pool: Pool) => Promise<Value>,
    warnings: Message[],
  ): Promise<Value | undefined> {
    try {
      return this.pool && (await ask(this.pool));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (!warnings.some(({ id }) => id === 'folder.partial'))
        warnings.push(message('folder.partial'));
      return undefined;
    }
  }

  #erasuresFor(origin: Origin): Erasures {
    return this.notes.erasures[origin === 'pooled' ? 'room' : 'here'];
  }

  #isStanding(lesson: string, origin: Origin): boolean {
    return !this.#erasuresFor(origin).erasesLesson(lesson);
  }
}
