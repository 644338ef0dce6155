import { type ComponentProps, flushSync, mount, unmount } from 'svelte';
import { topLayer } from '../input/focus';
import { t } from '../ui/language.svelte';
import Cue from './Cue.svelte';
import { givenLabelOf, labelOf } from './labels';
import { controlsOf, type Group, sectionOf } from './scan-order';

type CueProps = Omit<ComponentProps<typeof Cue>, 'area'>;

/** In characters. A longer row is named by its two ends. */
const MAX_LISTED = 100;

let shown: object | undefined;

export function removeCue(): void {
  if (shown) void unmount(shown);
  shown = undefined;
}

function areaOf(controls: readonly HTMLElement[]): DOMRect {
  const parts = controls.map((control) => control.closest('label') ?? control);
  for (const part of [parts.at(-1), parts[0]]) part?.scrollIntoView({ block: 'nearest' });
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const top = Math.min(...boxes.map((box) => box.top));
  const left = Math.min(...boxes.map((box) => box.left));
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.min(innerHeight, Math.max(...boxes.map((box) => box.bottom)));
  return new DOMRect(left, top, right - left, bottom - top);
}

/** Frames a group's controls with a button that takes the focus. */
export function showCue(group: Group, props: CueProps): void {
  const previous = shown;
  const area = areaOf(controlsOf(group));
  shown = mount(Cue, { target: topLayer(), props: { ...props, area } });
  flushSync();
  // Only now, so that the focus is never on nothing.
  if (previous) void unmount(previous);
}

export function nameOf(group: Group): string {
  const controls = controlsOf(group);
  const section = controls[0] && sectionOf(controls[0]);
  if (section?.matches('header')) return t('scan.more');
  const title = section && givenLabelOf(section, (text) => text);
  if (group.isSecret) return t('joined', { before: `${title}:`, next: t('scan.secret') });
  const labels = controls.map((control) => labelOf(control).split('\n')[0] ?? '');
  const listed = labels.join(', ');
  if (listed.length <= MAX_LISTED) return listed;
  return t('scan.range', { first: labels[0] ?? '', last: labels.at(-1) ?? '' });
}
