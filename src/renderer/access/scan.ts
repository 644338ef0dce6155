import { focusHome, focusInView } from '../input/focus';
import { t } from '../ui/language.svelte';
import { firstAnswer, reachableControls } from './controls';
import { nameOf, removeCue, showCue } from './cues';
import { type Group, isGroup, scanOrder } from './scan-order';

interface Level {
  group: Group;
  /** The focused stop. Inside a group, the place after the last stop is the way back. */
  place: number;
  loops: number;
}

/** Walks the real focus through a screen: along its stops, into a group, and back out. */
export class Scan {
  /** The whole screen, and then each group that has been entered. Empty until the scan begins. */
  #levels: Level[] = [];
  #controls: HTMLElement[] = [];
  /** True while the scan itself is moving the focus. */
  isMoving = false;

  get hasBegun(): boolean {
    return this.#levels.length > 0;
  }

  /** Full rounds made since the scan began, or last went in or out of a group. */
  get loops(): number {
    return this.#levels.at(-1)?.loops ?? 0;
  }

  begin(): void {
    this.#controls = reachableControls();
    const first = firstAnswer(this.#controls);
    // The page draws no random numbers. Which millisecond it is serves as well here.
    const stops = first ? scanOrder(this.#controls, first, Date.now()) : [];
    this.#levels = [{ group: { stops }, place: 0, loops: 0 }];
    this.#focusStop();
  }

  step(): void {
    const level = this.#levels.at(-1);
    if (!level || this.#screenHasChanged()) return this.begin();
    const wayBack = this.#levels.length > 1 ? 1 : 0;
    level.place += 1;
    if (level.place >= level.group.stops.length + wayBack) {
      level.place = 0;
      level.loops += 1;
    }
    this.#focusStop();
  }

  /** Leaves the focus on a button that does nothing but begin again. */
  rest(): void {
    const stops = this.#levels[0]?.group.stops.slice(0, 3) ?? [];
    this.#levels = [];
    if (stops.length === 0) return;
    const cue = { label: t('scan.resting'), icon: 'play', onclick: () => this.begin() } as const;
    this.#move(() => showCue({ stops }, cue));
  }

  end(): void {
    this.#levels = [];
    if (document.activeElement?.matches('[data-cue]')) this.#move(focusHome);
    removeCue();
  }

  #screenHasChanged(): boolean {
    const now = reachableControls();
    const before = this.#controls;
    return now.length !== before.length || now.some((control, index) => control !== before[index]);
  }

  #enter(group: Group): void {
    this.#levels.push({ group, place: 0, loops: 0 });
    this.#focusStop();
  }

  #leave(): void {
    this.#levels.pop();
    for (const level of this.#levels) level.loops = 0;
    this.#focusStop();
  }

  #focusStop(): void {
    const level = this.#levels.at(-1);
    if (!level || level.group.stops.length === 0) return;
    const stop = level.group.stops[level.place];
    this.#move(() => {
      if (!stop) {
        showCue(level.group, { label: t('bar.back'), icon: 'back', onclick: () => this.#leave() });
      } else if (isGroup(stop)) {
        const icon = stop.isSecret ? 'hidden' : undefined;
        showCue(stop, { label: nameOf(stop), icon, onclick: () => this.#enter(stop) });
      } else {
        focusInView(stop);
        removeCue();
      }
    });
  }

  #move(moveFocus: () => void): void {
    this.isMoving = true;
    moveFocus();
    this.isMoving = false;
  }
}
