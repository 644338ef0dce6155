import type { ListedPupil } from '../../../shared/contract/class-lists';
import { type Likeness, LIKENESSES, likenessOf, nameKey } from '../../../shared/similar-names';

/** A pupil who is only `possible` is offered, and not linked: Mary is one letter from Mark. */
const LINKED: Likeness[] = ['same', 'numbered', 'respelt', 'middleName'];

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
  // The surest first, so that a new "Ada Mae Lee" can't take the id of an "Ada Lee" who is still there.
  for (const wanted of LINKED) {
    const open = pairs.filter(
      ({ index, id, likeness }) => likeness === wanted && !links[index] && !links.includes(id),
    );
    for (const { index, id } of open) {
      // "Ana Silva" could be "Ana Clara Silva" or "Ana Luísa Silva", so the teacher has to say.
      const rivals = open.filter((other) => other.index === index || other.id === id);
      const isAmbiguous = wanted === 'middleName' && rivals.length > 1;
      if (!isAmbiguous && !links[index] && !links.includes(id)) links[index] = id;
    }
  }
  return links;
}

const MAX_OFFERS = 8;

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
      .slice(0, MAX_OFFERS)
      .map(({ pupil }) => pupil);
  }
  return (name) => {
    if (!found.has(name)) found.set(name, name.trim() ? search(name) : []);
    return found.get(name) ?? [];
  };
}
