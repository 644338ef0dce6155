import { onMount } from 'svelte';
import type { Rung, SavedRobot } from '../../shared/robots';
import { bridge } from '../app/bridge';

/** The class's robots and the player's ladder, kept fresh while the component that made it lives. */
export class RobotList {
  robots = $state.raw<SavedRobot[]>([]);
  ladder = $state.raw<Rung[]>([]);
  loaded = $state(false);

  constructor() {
    onMount(() => {
      void this.refresh();
      return bridge.onPooled(this.refresh);
    });
  }

  refresh = async (): Promise<void> => {
    const reply = await bridge.robots();
    if (reply.ok) ({ robots: this.robots, ladder: this.ladder } = reply.value);
    this.loaded = true;
  };
}
