import { ALL_SHAPES, type AnyShape, SHAPES, type Side, SIDES } from '../../shared/domain';

// Shortcuts go by a key's position, so they sit in the same place on every layout.

/** In the order of `ALL_SHAPES`. Lizard and Spock are on the row above. */
export const FRIEND_KEYS: Record<Side, readonly string[]> = {
  player: ['KeyA', 'KeyS', 'KeyD', 'KeyW', 'KeyE'],
  opponent: ['KeyJ', 'KeyK', 'KeyL', 'KeyI', 'KeyO'],
};

export function isChord({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey;
}

/** Ctrl+, or Cmd+, by its character or by its place. */
export function opensTeacher({ key, code, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (key === ',' || code === 'Comma') && (ctrlKey || metaKey);
}

export function isCharacter(event: KeyboardEvent): boolean {
  return [...event.key].length === 1 && !isChord(event);
}

function isPlain(event: KeyboardEvent): boolean {
  return !isChord(event) && !event.getModifierState('AltGraph');
}

export function shapeForDigit(
  event: KeyboardEvent,
  shapes: readonly AnyShape[] = SHAPES,
): AnyShape | undefined {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
  return digit && isPlain(event) ? shapes[Number(digit) - 1] : undefined;
}

export function friendPick(event: KeyboardEvent): { side: Side; shape: AnyShape } | undefined {
  const side = SIDES.find((candidate) => FRIEND_KEYS[candidate].includes(event.code));
  const shape = side && ALL_SHAPES[FRIEND_KEYS[side].indexOf(event.code)];
  return side && shape && isPlain(event) ? { side, shape } : undefined;
}

/**
 * The digit or Latin letter that is also printed on a key which typed something else: 1 for
 * AZERTY's &, y for the Russian н.
 */
export function otherLegend(event: KeyboardEvent): string | undefined {
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(event.code) ?? [];
  if (!isCharacter(event) || !isPlain(event)) return undefined;
  if (digit) return event.shiftKey || /\p{Nd}/u.test(event.key) ? undefined : digit;
  return /[\p{Script=Latin}\p{P}]/u.test(event.key) ? undefined : letter?.toLowerCase();
}

export function typeInstead(event: KeyboardEvent, character: string): void {
  event.preventDefault();
  document.execCommand('insertText', false, character);
}

/** For a field of digits: the top row types them on every layout. */
export function typeDigitByPosition(event: KeyboardEvent): void {
  const digit = event.code.startsWith('Digit') && otherLegend(event);
  if (digit) typeInstead(event, digit);
}

/** By its letter, or by its place on a layout with no Latin letters. */
export function isUndo({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : code === 'KeyZ';
  return isZ && (ctrlKey || metaKey) && !shiftKey && !altKey;
}
