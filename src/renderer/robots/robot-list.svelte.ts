import { onMount } from 'svelte';
import type { Rung, SavedRobot } from '../../shared/robots';
import { onPooled, query } from '../app/calls';

/** The class's robots and the player's ladder, kept fresh while the component that made it lives. */
export class RobotList {
  robots = $state.raw<SavedRobot[]>([]);
  ladder = $state.raw<Rung[]>([]);
  loaded = $state(false);
  /** Whose robots these are. Nothing for everybody's. */
  classId = $state<string>();
  #chosen?: string | null;

  constructor() {
    onMount(() => {
      void this.refresh();
      return onPooled(this.refresh);
    });
  }

  /** For the teacher. */
  show(classId?: string): void {
    this.#chosen = classId ?? null;
    void this.refresh();
  }

  refresh = async (): Promise<void> => {
    const reply = await query('robots', { classId: this.#chosen });
    if (reply.ok)
      ({ robots: this.robots, ladder: this.ladder, classId: this.classId } = reply.value);
    this.loaded = true;
  };
}
