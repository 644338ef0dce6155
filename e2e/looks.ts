import axe from 'axe-core';
import { type App, expect } from './app';

async function violations(app: App, runOnly?: string[]) {
  if (await app.page.evaluate(() => !window.axe)) await app.page.evaluate(axe.source);
  return app.page.evaluate(async (runOnly) => {
    const options = { runOnly, resultTypes: ['violations'], preload: false };
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, runOnly);
}

/** Axe finds nothing. The theme must be the system's, so that both can be tried. */
export async function expectAccessible(app: App, where: string) {
  await app.page.emulateMedia({ colorScheme: 'dark' });
  expect.soft(await violations(app, ['color-contrast']), `${where}, dark`).toEqual([]);
  await app.page.emulateMedia({ colorScheme: 'light' });
  expect.soft(await violations(app), where).toEqual([]);
}

/** Runs in the page: what sticks out of the window or its box, overlaps, or is too small to touch. */
function boxFaults(mayScroll: boolean) {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest('.spoken'),
    );
  const faults = [];
  if (scrollWidth > clientWidth) faults.push('scrolls sideways');
  // The teacher's area, with its own navigation, has a table only as a preview.
  const isPlay = all('main:not(:has(nav)) .felt, .opponents, .menu').length > 0;
  if (!mayScroll && isPlay && scrollHeight > clientHeight) faults.push('scrolls down');

  // At any text size the hands, the result and the question are in view together.
  const isPlaying = all('.corner').length > 0 && all('dialog').length === 0;
  for (const part of isPlaying && clientHeight >= 600
    ? all(
        '.felt, [data-verdict], .ask, main [data-home], [data-side] button, .choices [data-tint=rock]',
      )
    : []) {
    const { top, bottom } = part.getBoundingClientRect();
    if (top < 0 || bottom > clientHeight + 1) faults.push(`out of view: ${part.className}`);
  }

  for (const box of all('button, .option, h1, h2, .felt p, li, .scroller')) {
    if (box.scrollWidth > box.clientWidth + 2) faults.push(`spills: ${box.textContent}`);
  }
  for (const control of all('button, input, select, summary')) {
    const { offsetWidth, offsetHeight } = control.closest('label') ?? control;
    if (Math.min(offsetWidth, offsetHeight) < 44)
      faults.push(`small: ${control.cloneNode().outerHTML}`);
  }
  const parts = all('[data-verdict], .plate, .envelope, .goal, .rival > *');
  for (const [index, part] of parts.entries()) {
    const a = part.getBoundingClientRect();
    for (const b of parts.slice(index + 1).map((other) => other.getBoundingClientRect())) {
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        faults.push(`overlaps: ${part.textContent}`);
    }
  }
  return faults;
}

/** Runs in the page: each piece of text, control or picture that lies on another. */
function overlaps() {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  // The table's backdrop, and what floats over the page for a moment on purpose.
  const LAYERED =
    '.spoken, .hands, .duel, [preserveAspectRatio*=slice], .burst svg, .floating, [data-cue]';
  const pieces = [];

  function add(element: Element, box: DOMRect, name: string, slack = 0) {
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest(LAYERED)) return;
    let { left, right, top, bottom } = box;
    [top, bottom] = [top + slack, bottom - slack];
    for (let outer = element; outer !== layer; outer = outer.parentElement) {
      const { overflow, position } = getComputedStyle(outer);
      // What sticks to the window's edge is meant to have the page scroll under it.
      if (position === 'sticky') return;
      if (overflow === 'visible') continue;
      const frame = outer.getBoundingClientRect();
      [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    }
    pieces.push({ element, name, left, right, top, bottom });
  }

  for (const element of layer.querySelectorAll('button, select, input, svg:not(svg *), .card')) {
    // An input that has been stretched over its label is not seen.
    if (element.matches('input') && getComputedStyle(element).position === 'absolute') continue;
    const name = element.closest('label, button, .card')?.textContent.trim().slice(0, 30);
    add(element, element.getBoundingClientRect(), `${element.localName} ${name ?? ''}`);
  }
  const range = document.createRange();
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || parentElement.closest('svg, select')) continue;
    range.selectNode(texts.currentNode);
    // A line's box is taller than its letters.
    for (const line of range.getClientRects()) add(parentElement, line, data, line.height / 5);
  }

  const faults = new Set<string>();
  for (const [index, a] of pieces.entries()) {
    for (const b of pieces.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across < 4 || down < 4 || a.element.contains(b.element) || b.element.contains(a.element))
        continue;
      // One picture may be drawn in layers.
      if (a.element.closest('[aria-hidden]:not(svg)')?.contains(b.element)) continue;
      faults.add(`overlap: ${a.name} / ${b.name}`);
    }
  }
  return [...faults];
}

/** A game's screens must also fit the window's height, unless they `mayScroll`. */
export async function expectLaidOut(app: App, where: string, { mayScroll = false } = {}) {
  expect.soft(await app.page.evaluate(boxFaults, mayScroll), where).toEqual([]);
  expect.soft(await app.page.evaluate(overlaps), where).toEqual([]);
}

/** Runs in the page: text that its box cuts off, and words that break for want of room. */
function textFaults() {
  const faults = [];
  const range = document.createRange();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !parent.checkVisibility() || parent.closest('.spoken, svg')) continue;

    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    for (let box = parent; box && !box.matches('dialog'); box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === 'visible' && overflowY === 'visible') continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const sticksOut = Math.max(left - text.left, text.right - right) > 2;
      const middle = (text.top + text.bottom) / 2;
      if (/hidden|clip/.test(overflowX) && (sticksOut || middle < top || middle > bottom))
        faults.push(`cut off: ${data}`);
      break;
    }

    // Chinese and Japanese may break anywhere, and so may a hash or a path.
    if (/\w{32}|\/.*\//.test(data)) continue;
    const words = data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}]+/gu);
    for (const { 0: word, index } of words) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (lines.some(({ top }) => top > lines[0].top + 4)) faults.push(`broken: ${word}`);
    }
  }

  const ruler = document.createElement('canvas').getContext('2d');
  for (const field of document.querySelectorAll('input:placeholder-shown')) {
    const { fontWeight, fontSize, fontFamily, paddingLeft } = getComputedStyle(field);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - 2 * parseFloat(paddingLeft);
    if (field.checkVisibility() && ruler.measureText(field.placeholder).width > room + 2)
      faults.push(`cut off: ${field.placeholder}`);
  }
  return faults;
}

export async function expectWholeText(app: App, where: string) {
  expect.soft(await app.page.evaluate(textFaults), where).toEqual([]);
}
