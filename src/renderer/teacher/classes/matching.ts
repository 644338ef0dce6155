import type { ListedPupil } from '../../../shared/contract/class-lists';
import { type Likeness, LIKENESSES, likenessOf, nameKey } from '../../../shared/similar-names';

/** A pupil who is only `possible` is offered, and not linked. */
const LINKED: Likeness[] = ['same', 'numbered', 'respelt', 'close'];

/** For each name in a newer register, the id of the listed pupil whom it most likely means. */
export function matchRegister(
  names: readonly string[],
  listed: readonly ListedPupil[],
): (string | undefined)[] {
  const keys = listed.map(({ id, name }) => ({ id, key: nameKey(name) }));
  const pairs = names.map(nameKey).flatMap((name, index) =>
    keys.flatMap(({ id, key }) => {
      const likeness = likenessOf(name, key);
      return likeness ? { index, id, likeness } : [];
    }),
  );
  const links: (string | undefined)[] = names.map(() => undefined);
  // The surest first, so that a new "Sara Lee" can't take the id of a "Sarah Lee" who is still there.
  for (const wanted of LINKED) {
    for (const { index, id, likeness } of pairs)
      if (likeness === wanted && !links[index] && !links.includes(id)) links[index] = id;
  }
  return links;
}

const MOST_OFFERS = 8;

/** Gives a search for the pupils whom a name fits, the likeliest first. */
export function nameFinder<Pupil extends ListedPupil>(
  pupils: readonly Pupil[],
): (name: string) => Pupil[] {
  const keys = pupils.map((pupil) => ({ pupil, key: nameKey(pupil.name) }));
  // Each key that is typed in one row asks again for every row.
  const found = new Map<string, Pupil[]>();
  function search(name: string): Pupil[] {
    const wanted = nameKey(name);
    const fitting = keys.map(({ pupil, key }) => ({ pupil, likeness: likenessOf(wanted, key) }));
    return LIKENESSES.flatMap((level) => fitting.filter(({ likeness }) => likeness === level))
      .slice(0, MOST_OFFERS)
      .map(({ pupil }) => pupil);
  }
  return (name) => {
    if (!found.has(name)) found.set(name, name.trim() ? search(name) : []);
    return found.get(name) ?? [];
  };
}
