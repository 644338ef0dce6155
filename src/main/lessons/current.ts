import type { MysteryRule } from '../../shared/domain';
import { drawMysteryRule } from '../game/opponents/mystery';
import type { Random } from '../game/random';
import { seededRandom } from '../game/seeded';
import { DAY_MS, localDay } from '../platform/local-time';
import type { Records } from '../pupils/directory';
import type { Presence } from '../room/presence';
import type { Room } from '../room/room';
import { currentOf, lastOpenedOf } from './following';
import { type Facts, type Lesson, lessonById } from './library';

interface Lessons {
  own: Lesson;
  value: Lesson;
  lastOpened?: Lesson;
}

/** The lesson that rounds go into now. */
export class CurrentLesson {
  #known?: Lessons & { basis: string };

  constructor(
    private readonly records: Records,
    private readonly room: Room,
    private readonly presence: Presence,
  ) {
    records.store.subscribe(({ kinds }) => {
      if (kinds.has('lesson') || kinds.has('class')) this.#known = undefined;
    });
  }

  get value(): Lesson {
    return this.#lessons.value;
  }

  get id(): string {
    return this.value.id;
  }

  get facts(): Facts {
    return this.value.facts;
  }

  /** The one that this computer's own date gives. A teacher's computer announces it. */
  get ownId(): string {
    return this.#lessons.own.id;
  }

  /** The current lesson if a teacher started that, or else one that they have ended today. */
  get lastOpened(): Lesson | undefined {
    return this.#lessons.lastOpened;
  }

  /** The teacher's, or else the room's, or else one picked and stored here. */
  mysteryRule(random: Random): MysteryRule {
    const { store } = this.records;
    const { id, facts } = this.value;
    if (facts.mystery) return facts.mystery;
    // Every computer works out the same rule, so none has to be first to pick it.
    const tag = this.room.keys?.tagOf(`mystery ${id}`);
    if (tag) return drawMysteryRule(seededRandom(parseInt(tag.slice(0, 8), 16)));
    const earlier = store.get('dayRule', id)?.value;
    if (earlier) return earlier;
    const value = drawMysteryRule(random);
    store.write({ kind: 'dayRule', id, lesson: id, value });
    return value;
  }

  get #lessons(): Lessons {
    const { records, room } = this;
    const day = localDay();
    const announced = this.presence.teachers.flatMap(({ teaches }) => teaches ?? []);
    const basis = [day, room.keys?.id, ...announced].join();
    if (this.#known?.basis === basis) return this.#known;

    const { store } = records;
    const today = lessonById(records, day);
    const reopened = store
      .revisedSince('lesson', Date.now() - 2 * DAY_MS)
      .filter(({ value }) => value.reopened !== undefined && localDay(value.reopened) === day);
    const ofToday = [...store.withIdPrefix('lesson', day), ...reopened]
      // A laptop's lesson stays in the room where it was started.
      .filter((record) => room.role !== 'teacher' || room.includes(record))
      .map(({ id }) => lessonById(records, id));
    const others = announced.map((id) => lessonById(records, id));
    this.#known = {
      basis,
      own: currentOf(today, ofToday, []),
      value: currentOf(today, ofToday, others),
      lastOpened: lastOpenedOf([...ofToday, ...others]),
    };
    return this.#known;
  }
}
