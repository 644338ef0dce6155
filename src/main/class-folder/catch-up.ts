import type { Message } from '../../shared/i18n';
import type { Storage } from '../lessons/storage';
import { freshId } from '../platform/entropy';
import { HeardErasures } from './heard-erasures';
import { HeardStars } from './heard-stars';
import { restAfter } from './layout';
import type { NoteReader } from './note-reader';
import type { Publisher } from './publisher';
import { Schedule } from './schedule';
import type { Sweeper } from './sweeper';

const RETRY_MS = 5_000;
/** A sweep lists every lesson, so it rests longer than other listings. */
const SWEEP_REST = 4;

interface Parts {
  storage: Storage;
  noteReader: NoteReader;
  publisher: Publisher;
  sweeper: Sweeper;
}

/** The work that grows with a school's history. It goes on beside today's lesson, and never before it. */
export class CatchUp {
  /** Where the last sweep may have left something erased. */
  leftBySweep: Message[] = [];
  #owed = { notes: true, lessons: true };
  #running?: Promise<void>;
  #sweptFor?: object;
  #rememberedFor?: object;
  readonly #due = { notes: new Schedule(), retry: new Schedule(), sweep: new Schedule() };
  readonly #heard: { erasures: HeardErasures; stars: HeardStars };

  constructor(
    private readonly parts: Parts,
    dataFolder: string,
  ) {
    const { notes } = parts.storage;
    this.#heard = {
      erasures: new HeardErasures(dataFolder, notes),
      stars: new HeardStars(dataFolder, notes),
    };
  }

  get isBehind(): boolean {
    return this.#owed.notes || this.#owed.lessons;
  }

  /** The folder is new to this computer, or has lost something. */
  startAgain(): void {
    this.#owed = { notes: true, lessons: true };
    this.#due.notes.after(0);
    this.#due.sweep.after(0);
  }

  /** Does what is due, unless it is at it already. */
  run(canWrite: boolean): Promise<void> {
    return (this.#running ??= this.#work(canWrite).finally(() => (this.#running = undefined)));
  }

  /** Lists the notes and sweeps now, whenever that was last done. */
  async runAll(): Promise<void> {
    await this.#running?.catch(() => {});
    this.#due.notes.after(0);
    this.#due.sweep.after(0);
    await this.run(true);
  }

  async #work(canWrite: boolean): Promise<void> {
    const { storage, noteReader, publisher } = this.parts;
    const owed = this.#owed;
    const listsNotes = this.#due.notes.isDue;
    if (listsNotes) {
      const remembered = noteReader.hasReadAll ? undefined : this.#heard.stars.recall();
      if (await noteReader.readAll(remembered)) owed.notes = true;
      this.#due.notes.after(restAfter(noteReader.entries));
    }
    if (this.#due.retry.isDue) {
      this.#due.retry.after(RETRY_MS);
      await noteReader.retryUnreadable();
      for (const path of canWrite ? [...publisher.failures.keys()] : [])
        await publisher.publish(path);
    }
    this.#keepRoomSecret();
    if (this.#rememberedFor !== storage.notes.erasures) {
      this.#rememberedFor = storage.notes.erasures;
      this.#heard.erasures.remember();
    }
    if (!canWrite) return;

    if (owed.notes) await publisher.publishAllNotes();
    owed.notes = false;
    // Names begin with the date, and the latest rounds matter most.
    const paths = owed.lessons
      ? [...storage.store.list().byLesson.values()].flat().sort().reverse()
      : [];
    for (const path of paths) await publisher.publish(path);
    owed.lessons = false;
    await this.#sweepIfDue();
    if (listsNotes) await this.#heard.stars.remember();
  }

  async #sweepIfDue(): Promise<void> {
    const { storage, sweeper } = this.parts;
    const { own } = storage.notes.erasures;
    if (!this.#due.sweep.isDue && this.#sweptFor === own) return;
    this.#sweptFor = own;
    this.#due.sweep.after(RETRY_MS);
    this.leftBySweep = await sweeper.sweep();
    this.#due.sweep.after(restAfter(SWEEP_REST * sweeper.entries));
  }

  /** The first computer makes it. The others only remember it, for days on which the share is down. */
  #keepRoomSecret(): void {
    const { notes, state } = this.parts.storage;
    const roomSecret = notes.get('room', 'secret')?.secret;
    if (roomSecret) state.update({ roomSecret });
    else if (this.parts.noteReader.problems.length === 0 || !state.values.roomSecret)
      notes.save('room', 'secret', { secret: state.values.roomSecret ?? freshId() });
  }
}
