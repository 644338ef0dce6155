import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { emptyFolder, openApp } from '../app/testing';
import { seededRandom } from '../game/seeded';
import { Store } from './store';

// With these seeds SQLite moves a row between pages, and leaves a copy that deleting doesn't overwrite.
it.each([
  [70, 'at once', 0],
  [111, 'at once', 0],
  [122, 'at once', 0],
  [70, 'of a large database, after a kill and a start', 40],
])('with seed %i, no deleted name stays in the file %s', async (seed, _, fillers) => {
  const folder = emptyFolder();
  const store = new Store(folder);
  const random = seededRandom(seed);
  const entrants = Array.from({ length: 300 }, (_, place) => {
    const pupil = `${random(10)}`;
    const name = `Name${pupil} ${'x'.repeat(random(30))}`;
    return { kind: 'entrant', id: `${place}`.padEnd(random(200)), rev: 1, pupil, value: { name } };
  });
  store.add(entrants);
  const value = { file: { name: 'x'.repeat(100_000) } };
  store.add(
    Array.from({ length: fillers }, (_, id) => ({ kind: 'robot', id: `${id}`, rev: 1, value })),
  );
  const targets = [...'01234567'].map((pupil) => ({ pupil }));
  store.add([
    { kind: 'deletion', id: 'd', rev: 2, value: { targets, listed: [], reassigned: [] } },
  ]);
  store.database.close();
  const names = () => new Set(readFileSync(join(folder, 'roshambo.db'), 'latin1').match(/Name\d/g));
  if (fillers > 0) {
    expect(names().size).toBeGreaterThan(2);
    await openApp(folder).start();
  }
  expect(names()).toEqual(new Set(['Name8', 'Name9']));
});
