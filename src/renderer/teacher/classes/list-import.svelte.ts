import { SvelteMap } from 'svelte/reactivity';
import type {
  ListChoices,
  ListFile,
  ListTable,
  UnsavedClass,
} from '../../../shared/contract/class-lists';
import type { Message } from '../../../shared/i18n';
import { command, query } from '../../app/calls';

/** A file or a paste, as the main process read it and the teacher then ticked it. */
export class ListImport {
  source = $state.raw<ListFile | string>('');
  table = $state.raw<ListTable>();
  problem = $state.raw<Message>();
  /** In a file of several classes, the one that is wanted. */
  onlyClass = $state<string>();
  /** It settles when the table is up to date. */
  reading: Promise<void> = Promise.resolve();

  #choices = $state.raw<ListChoices>({});
  #latest = 0;
  readonly #ticks = new SvelteMap<number, boolean>();

  /** The ticked rows. A row's key stays the same as ticks change and other lines are typed. */
  readonly pupils = $derived.by(() => {
    const counts: Record<string, number> = Object.create(null);
    return (this.table?.rows ?? []).flatMap(({ name, cells }, index) => {
      const line = cells.join();
      counts[line] = (counts[line] ?? 0) + 1;
      return this.isTicked(index) ? { key: `file ${counts[line]} ${line}`, name } : [];
    });
  });

  get state(): UnsavedClass['list'] {
    const { source, onlyClass } = this;
    return { source, choices: this.#choices, onlyClass, ticks: [...this.#ticks] };
  }

  restore({ source, choices, onlyClass, ticks }: UnsavedClass['list']): void {
    this.source = source;
    this.#choices = choices;
    this.onlyClass = onlyClass;
    for (const [index, ticked] of ticks) this.tick(index, ticked);
    this.#read(source, choices, false);
  }

  isTicked(index: number): boolean {
    const { rows = [], classColumn = -1 } = this.table ?? {};
    const row = rows[index];
    if (!row?.name) return false;
    const isWanted = this.onlyClass === undefined || row.cells[classColumn] === this.onlyClass;
    return this.#ticks.get(index) ?? (isWanted && !row.skipped);
  }

  tick(index: number, ticked: boolean): void {
    this.#ticks.set(index, ticked);
  }

  tickAll(ticked: boolean): void {
    for (const [index, { skipped }] of (this.table?.rows ?? []).entries())
      this.tick(index, ticked && skipped !== 'heading');
  }

  chooseClass(name: string | undefined): void {
    this.#ticks.clear();
    this.onlyClass = name;
  }

  paste(text: string): void {
    this.source = text;
    this.#read(text, {}, true);
  }

  async load(): Promise<void> {
    const reply = await command('openClassList');
    if (reply.ok) this.#read(reply.value, {}, true);
    else this.problem = reply.problem;
  }

  choose(choices: ListChoices): void {
    if (choices.columns) this.#read(this.source, { ...this.#choices, ...choices }, false);
    else this.#read(this.source, choices, true);
  }

  /** A file that is refused leaves the table as it was. */
  #read(source: ListFile | string, choices: ListChoices, hasOtherRows: boolean): void {
    const turn = (this.#latest += 1);
    this.reading = query('readClassList', { source, ...choices }).then((reply) => {
      if (turn !== this.#latest) return;
      this.problem = reply.ok ? undefined : reply.problem;
      if (!reply.ok && typeof source !== 'string') return;
      if (hasOtherRows) this.chooseClass(reply.ok ? reply.value.firstClass : undefined);
      this.source = source;
      this.#choices = choices;
      this.table = reply.ok && reply.value.rows.length > 0 ? reply.value : undefined;
    });
  }
}
