import type { AnyShape, Side } from '../../shared/domain';
import { FRIEND_KEYS } from './keys';

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

let layout = $state.raw<ReadonlyMap<string, string>>();

/** Asks the system what is printed on the keys. If it won't say, they are named as on QWERTY. */
export async function readLayout(): Promise<void> {
  layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
}

export function friendKeyLabels(side: Side, shapes: readonly AnyShape[]): string[] {
  const keys = FRIEND_KEYS[side].slice(0, shapes.length);
  return keys.map((code) => (layout?.get(code) ?? code.slice(-1)).toUpperCase());
}
