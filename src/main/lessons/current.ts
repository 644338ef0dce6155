import type { MatchRecord } from '../analysis/record';
import type { Notes } from '../notes/notes';
import { localDay } from '../platform/local-time';
import { compareText, groupBy } from '../platform/order';
import type { LocalState } from '../settings/local-state';
import { Corrections } from './corrections';
import { factLinesOf, highestBelieved, mergeFacts } from './facts';
import type { LessonFile } from './file';
import type { Facts } from './format';
import type { LessonLibrary } from './library';
import { byTime, matchesOf } from './matches';
import { RoomDay } from './room-day';

export interface Lesson {
  id: string;
  day: string;
  facts: Facts;
}

/** The lesson that rounds go into now: the one started last today, on any computer, or else the day itself. */
export class CurrentLesson {
  readonly day: RoomDay;
  #lesson?: Lesson;

  constructor(
    private readonly library: LessonLibrary,
    private readonly notes: Notes,
    private readonly state: LocalState,
  ) {
    this.day = new RoomDay(state);
    // Version 1 kept a chosen lesson for ever. It ends with the day on which it is first opened.
    const { lesson, lessonDay } = state.values;
    if (lesson !== undefined && !lessonDay) state.update({ lessonDay: localDay() });
  }

  get value(): Lesson {
    return this.#lesson?.day === this.day.value ? this.#lesson : this.update();
  }

  get id(): string {
    return this.value.id;
  }

  get files(): LessonFile[] {
    return this.#filesOf(this.id);
  }

  /** Its matches so far, as the teacher has corrected them. The oldest comes first. */
  get matches(): MatchRecord[] {
    const matches = matchesOf(this.id, this.library.merge(this.files).values());
    return new Corrections(this.notes).apply(matches.sort(byTime));
  }

  /** Call when the files may have changed. */
  update(): Lesson {
    const day = this.day.value;
    const started = this.#lastStarted(day);
    const id = started ?? this.#carriedOver() ?? this.#idOfDay(day);
    this.day.isHeld = started !== undefined;
    return (this.#lesson = { id, day, facts: mergeFacts(factLinesOf(this.#filesOf(id))) });
  }

  #filesOf(id: string): LessonFile[] {
    const day = this.day.value;
    return this.library
      .filesOfToday(id.startsWith(day) ? day : id)
      .filter(({ lesson }) => lesson === id);
  }

  #lastStarted(day: string): string | undefined {
    const lessons = [...groupBy(this.library.filesOfToday(day), ({ lesson }) => lesson)]
      .map(([id, files]) => ({ id, started: mergeFacts(factLinesOf(files)).started ?? 0 }))
      .sort((a, b) => compareText(a.id, b.id));
    const highest = highestBelieved(lessons.map(({ started }) => started));
    return lessons.find(({ started }) => started > 0 && started === highest)?.id;
  }

  #carriedOver(): string | undefined {
    const { lesson, lessonDay } = this.state.values;
    if (lesson === undefined || lessonDay !== localDay() || this.library.pool) return undefined;
    return this.#filesOf(lesson).length > 0 ? lesson : undefined;
  }

  /** A deleted lesson stays deleted, so the rest of its day needs another id. */
  #idOfDay(day: string): string {
    let id = day;
    for (let number = 2; this.notes.erasures.room.erasesLesson(id); number += 1)
      id = `${day}-${number}`;
    return id;
  }
}
