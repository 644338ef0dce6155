import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { emptyFolder } from '../app/testing';
import { seededRandom } from '../game/seeded';
import { Store } from './store';

// With these seeds SQLite moves a row between pages, and leaves a copy that deleting doesn't overwrite.
it.each([70, 111, 122])('no deleted name stays anywhere in the file, with seed %i', (seed) => {
  const folder = emptyFolder();
  const store = new Store(folder);
  const random = seededRandom(seed);
  const entrants = Array.from({ length: 300 }, (_, place) => {
    const pupil = `${random(10)}`;
    const name = `Name${pupil} ${'x'.repeat(random(30))}`;
    return { kind: 'entrant', id: `${place}`.padEnd(random(200)), rev: 1, pupil, value: { name } };
  });
  store.add(entrants);
  const targets = [...'01234567'].map((pupil) => ({ pupil }));
  store.add([
    { kind: 'deletion', id: 'd', rev: 2, value: { targets, listed: [], reassigned: [] } },
  ]);
  store.database.close();
  const names = readFileSync(join(folder, 'roshambo.db'), 'latin1').match(/Name\d/g);
  expect([...new Set(names)].sort()).toEqual(['Name8', 'Name9']);
});
