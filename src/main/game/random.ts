/** A whole number from 0 up to, but not including, `bound`; each is equally likely. */
export type Random = (bound: number) => number;

export function pickOne<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError('The draw fell outside the list.');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order: T[] = [];
  for (const item of items) order.splice(random(order.length + 1), 0, item);
  return order;
}
