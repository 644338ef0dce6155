// The order in which a switch offers a screen's controls. It is read off the page, for every screen alike.
import { areInOneRow } from '../input/focus';
import { isShapeButton } from './controls';

/** Controls that are offered as one, and then one by one to whoever goes in. */
export interface Group {
  stops: Stop[];
  /** A friend's shapes while the other friend has yet to pick, and could see which is pressed. */
  isSecret?: boolean;
}

export type Stop = HTMLElement | Group;

/** A longer list than this is offered row by row. */
const MAX_IN_TURN = 7;
const SECTION = '[role=group], [role=radiogroup], [role=listbox], fieldset, header, aside, dialog';

export const isGroup = (stop: Stop): stop is Group => 'stops' in stop;

export function controlsOf(stop: Stop): HTMLElement[] {
  return isGroup(stop) ? stop.stops.flatMap(controlsOf) : [stop];
}

export function sectionOf(control: Element): Element | undefined {
  return control.parentElement?.closest(SECTION) ?? undefined;
}

/** Cuts a list between any two neighbours that don't belong together. */
function runsOf<Item>(items: readonly Item[], together: (a: Item, b: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run?.[0] && together(run[0], item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

function shareRow(a: Stop, b: Stop): boolean {
  if (isGroup(a) || isGroup(b)) return false;
  return areInOneRow(a.getBoundingClientRect(), b.getBoundingClientRect());
}

/** Makes a long list short: by its rows, or in equal parts where it is one row or one column. */
function shorten(stops: Stop[]): Stop[] {
  if (stops.length <= MAX_IN_TURN) return stops;
  const rows = runsOf(stops, shareRow);
  if (rows.length > 1 && rows.length < stops.length) return shorten(rows.map(groupOf));
  const size = Math.ceil(Math.sqrt(stops.length));
  const partOf = (stop: Stop): number => Math.floor(stops.indexOf(stop) / size);
  return shorten(runsOf(stops, (a, b) => partOf(a) === partOf(b)).map(groupOf));
}

function groupOf(stops: Stop[]): Stop {
  return stops.length === 1 && stops[0] ? stops[0] : { stops: shorten(stops) };
}

function rotate<Item>(items: readonly Item[], first: number): Item[] {
  return [...items.slice(first), ...items.slice(0, first)];
}

/** Always starting at rock would give the child a habit that is not their own. */
function fromAnyShape(answers: HTMLElement[], chance: number): HTMLElement[] {
  const shapes = answers.filter(isShapeButton);
  const others = answers.filter((answer) => !isShapeButton(answer));
  return [...rotate(shapes, chance % shapes.length), ...others];
}

function answersFrom(first: HTMLElement, section: HTMLElement[], chance: number): Stop[] {
  if (isShapeButton(first)) return fromAnyShape(section, chance);
  const stops = shorten(section);
  return rotate(
    stops,
    stops.findIndex((stop) => controlsOf(stop).includes(first)),
  );
}

function asSideStops(section: HTMLElement[]): Stop[] {
  return section.length <= 2 ? section : [groupOf(section)];
}

/**
 * The answers come first, and then each other part of the screen as one stop, the top bar last.
 * `chance` is any whole number. It decides which shape leads.
 */
export function scanOrder(controls: HTMLElement[], first: HTMLElement, chance: number): Stop[] {
  const sections = runsOf(controls, (a, b) => sectionOf(a) === sectionOf(b));
  const friends = sections.filter(([control]) => control?.closest('[data-side]'));
  if (friends.length > 0) {
    const waiting = friends
      .filter(([control]) => !control?.closest('[data-ready]'))
      .map((shapes) => fromAnyShape(shapes, chance));
    const picks =
      waiting.length > 1 ? waiting.map((stops) => ({ stops, isSecret: true })) : waiting;
    const rest = sections.filter((section) => !friends.includes(section));
    return [...picks.flat(), ...rest.flatMap(asSideStops)];
  }
  const [answers = [], ...others] = rotate(
    sections,
    sections.findIndex((section) => section.includes(first)),
  );
  const isBar = ([control]: HTMLElement[]): number => Number(Boolean(control?.closest('header')));
  const rest = others.toSorted((a, b) => isBar(a) - isBar(b)).flatMap(asSideStops);
  return [...answersFrom(first, answers, chance), ...shorten(rest)];
}
