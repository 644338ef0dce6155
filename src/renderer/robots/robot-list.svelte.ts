import { Live } from '../app/live.svelte';

/** The class's robots and the player's ladder, kept fresh while the component that made it lives. */
export class RobotList {
  #chosen = $state<string | null>();
  readonly #live = new Live('robots', () => ({ classId: this.#chosen }));

  readonly robots = $derived(this.#live.value?.robots ?? []);
  readonly ladder = $derived(this.#live.value?.ladder ?? []);
  readonly loaded = $derived((this.#live.value ?? this.#live.problem) !== undefined);
  /** Whose robots these are. Nothing for everybody's. */
  readonly classId = $derived(this.#live.value?.classId);

  /** For the teacher. */
  show(classId?: string): void {
    this.#chosen = classId ?? null;
  }

  /** Only for a step that must wait for the new list. */
  refresh(): Promise<void> {
    return this.#live.refresh();
  }
}
