import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { emptyFolder } from '../app/testing';
import { Store } from './store';

function openStore(folder, options?) {
  const store = new Store(folder, options);
  onTestFinished(() => store.database.close());
  return store;
}

const guests = (count, from = 0) =>
  Array.from({ length: count }, (_, place) => {
    const id = `${from + place}`;
    return { kind: 'guest', id, pupil: id, value: { name: `Child ${id}` } };
  });
const countIn = (store) => store.all('guest').length;

describe('while the disk refuses writes', () => {
  it('shows them, and saves them later', () => {
    const folder = emptyFolder();
    const store = openStore(folder);
    store.write(...guests(2));
    store.database.get('PRAGMA max_page_count = 1');
    store.write(...guests(300, 2));
    store.write(...guests(1, 302));
    expect(store.database).toMatchObject({ failure: { id: 'cause.full' }, hasUnsavedWrites: true });
    expect(countIn(store)).toBe(303);
    expect(store.ledger.unsent(false, 999)).toHaveLength(303);
    expect(countIn(openStore(folder))).toBe(2);

    store.refresh();
    expect(store.database).toMatchObject({ failure: undefined, hasUnsavedWrites: false });
    expect(countIn(openStore(folder))).toBe(303);
  });

  it('starts where no database can be made', () => {
    const folder = join(emptyFolder(), 'data');
    writeFileSync(folder, '');
    const store = openStore(folder);
    store.write(...guests(1));
    store.refresh();
    expect([countIn(store), store.database.hasUnsavedWrites]).toEqual([1, true]);
    rmSync(folder);
    store.refresh();
    expect(countIn(openStore(folder))).toBe(1);
  });
});

it.each([
  ['full of NUL bytes', (bytes) => Buffer.alloc(bytes.length)],
  ['cut short', (bytes) => bytes.subarray(0, 50_000)],
  ['overwritten in the middle', (bytes) => bytes.fill(7, 4_096, 30_000)],
])('sets aside a database that is %s, and goes on', (_, damage) => {
  const folder = emptyFolder();
  const path = join(folder, 'roshambo.db');
  const first = openStore(folder);
  first.write(...guests(900));
  first.database.close();
  const damaged = damage(readFileSync(path));
  writeFileSync(path, damaged);
  let reader;
  expect(() => countIn((reader = openStore(folder, { readOnly: true })))).toRefuse(
    'the file is damaged',
  );
  reader?.database.close();

  const onSetAside = vi.fn();
  const store = openStore(folder, { onSetAside });
  store.write(...guests(1));
  expect([countIn(store), store.database.failure]).toEqual([1, undefined]);
  expect(readFileSync(onSetAside.mock.lastCall[0]).equals(damaged)).toBe(true);
});

it('leaves a later release’s database as it is', () => {
  const folder = emptyFolder();
  const first = openStore(folder);
  first.database.get('PRAGMA user_version = 2');
  first.database.close();
  const before = readFileSync(join(folder, 'roshambo.db'));
  const store = openStore(folder);
  store.write(...guests(1));
  store.refresh();
  expect(store.database.failure).toEqual({ id: 'cause.newerDatabase' });
  expect(readdirSync(folder)).toEqual(['roshambo.db']);
  expect(readFileSync(join(folder, 'roshambo.db')).equals(before)).toBe(true);
});

it('notices what another process has added, deletions too', () => {
  const folder = emptyFolder();
  const [app, command] = [openStore(folder), openStore(folder)];
  const listener = vi.fn();
  app.write(...guests(1));
  app.subscribe(listener);
  app.refresh();
  expect(listener).not.toHaveBeenCalled();
  command.write({
    kind: 'deletion',
    id: 'd',
    value: { targets: [{ pupil: '0' }], listed: [], reassigned: [] },
  });
  app.refresh();
  expect(listener).toHaveBeenCalledOnce();
  app.write(...guests(1));
  expect(countIn(app)).toBe(0);
});
