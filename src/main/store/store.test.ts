import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { emptyFolder } from '../app/testing';
import { digestOf } from '../platform/entropy';
import { Deletions } from './deletions';
import { supersedes, textOf } from './record';
import { Store } from './store';

const guest = (rev, name = 'Sam', id = 'sam') => ({
  kind: 'guest',
  id,
  pupil: id,
  rev,
  value: name && { name },
});
const side = (pupil, rev, { match = 'm', seat = 'player', lesson = 'day' } = {}) => ({
  ...{ kind: 'side', id: `${match} ${pupil}`, rev, pupil, lesson },
  value: { match, seat, name: pupil },
});
const round = (id, rev, { match = 'm', lesson = 'day', playerShape = 'rock' } = {}) => ({
  ...{ kind: 'round', id, rev, lesson },
  value: {
    match,
    time: '',
    game: 'match',
    opponent: 'fair',
    playerShape,
    opponentShape: 'rock',
    seeded: false,
  },
});
const terms = (given) => ({ targets: [], listed: [], reassigned: [], ...given });
const deletion = (id, given) => ({ kind: 'deletion', id, rev: 1, value: terms(given) });

function openStore(folder = emptyFolder(), options = { scratch: true }) {
  const store = new Store(folder, options);
  onTestFinished(() => store.database.close());
  return store;
}

const contentOf = (store) =>
  [...new Set([...store.batches()].flatMap(({ records }) => records.map(textOf)))].sort();

describe('the merge', () => {
  it.each([
    ['a higher revision', guest(2), guest(1, 'Samuel'), true],
    ['a lower revision', guest(1, 'Samuel'), guest(2), false],
    ['a later removal', guest(2, null), guest(1), true],
    ['the same record', guest(1), guest(1), false],
    ['a tie that says more', guest(1, 'Samuel'), guest(1), true],
    ['a tie that says less', guest(1), guest(1, 'Samuel'), false],
    ['a tie with capitals', guest(1, 'Sam'), guest(1, 'sam'), true],
    ['a later round of the same id', round('r', 2, { playerShape: 'paper' }), round('r', 1), false],
  ])('of %s', (_, arriving, held, wins) => {
    expect(supersedes(arriving, held)).toBe(wins);
  });
});

describe('a deletion', () => {
  const sam = (more = {}) => ({ targets: [{ pupil: 'sam', ...more }] });
  it.each([
    ['of a random id is final', sam(), side('sam', 9e12), false],
    ['spares other pupils', sam(), side('ada', 1), true],
    ['of a typed name takes what was stamped earlier', sam({ upTo: 5 }), side('sam', 5), false],
    ['of a typed name spares later play', sam({ upTo: 5 }), side('sam', 6), true],
    ['takes what it lists', { listed: [{ kind: 'guest', id: 'sam', rev: 9 }] }, guest(9), false],
    [
      'spares a later revision of that',
      { listed: [{ kind: 'guest', id: 'sam', rev: 9 }] },
      guest(10),
      true,
    ],
    ['from one lesson takes that lesson’s', sam({ lesson: 'day' }), side('sam', 1), false],
    ['from one lesson spares another’s', sam({ lesson: 'other' }), side('sam', 1), true],
    ['from one lesson spares their things', sam({ lesson: 'day' }), guest(1), true],
    ['of a lesson takes its rounds', { targets: [{ lesson: 'day' }] }, round('r', 9e12), false],
    [
      'of a day spares the rest of it',
      { targets: [{ lesson: 'day', upTo: 5 }] },
      round('r', 6),
      true,
    ],
    [
      'knows a pupil by a salted digest',
      sam({ pupil: digestOf('saltsam'), salt: 'salt' }),
      guest(1),
      false,
    ],
    [
      'never takes a deletion',
      { listed: [{ kind: 'deletion', id: 'd', rev: 9 }] },
      deletion('d'),
      true,
    ],
  ])('%s', (_, given, record, survives) => {
    expect(new Deletions([terms(given)]).survivorOf(record)).toEqual(survives ? record : undefined);
  });

  it('leaves a moved side to its new pupil, without the name', () => {
    const deletions = new Deletions([
      terms({ ...sam(), reassigned: [{ side: 'm sam', to: 'ada' }] }),
    ]);
    expect(deletions.survivorOf(side('sam', 1))).toMatchObject({
      pupil: 'ada',
      value: { name: '' },
    });
    deletions.include(terms({ targets: [{ pupil: 'ada' }] }));
    expect(deletions.survivorOf(side('sam', 1))).toBeUndefined();
  });

  it('takes a match’s rounds with its last side, and keeps them out', () => {
    const store = openStore();
    const match = [side('sam', 1), side('ada', 1, { seat: 'opponent' }), round('r', 1)];
    store.add([...match, deletion('1', sam())]);
    expect(store.all('round')).toHaveLength(1);
    store.add([deletion('2', { targets: [{ pupil: 'ada' }] })]);
    expect(store.add(match).rounds).toEqual({ fresh: 0, known: 0, deleted: 1 });
    expect([...store.all('round'), ...store.all('side')]).toEqual([]);
  });

  it('spares what is written after it, however slow the clock', () => {
    const store = openStore();
    store.add([deletion('1', sam({ upTo: Date.now() + 1e9 }))]);
    store.write(guest(0));
    expect(store.get('guest', 'sam')).toBeDefined();
  });

  it('leaves the name in no file', () => {
    const folder = emptyFolder();
    const store = openStore(folder, {});
    const texts = () =>
      readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
    store.add(Array.from({ length: 300 }, (_, id) => guest(1, `Child ${id}`, `${id}`)));
    for (const name of ['Rumpelstiltskin', 'Rumpelstiltskin Jr']) store.write(guest(0, name));
    expect(texts().join()).toContain('Rumpelstiltskin');
    store.add([deletion('1', sam())]);
    expect(texts().join()).not.toContain('Rumpelstiltskin');
  });
});

it('holds the same, in whatever order and however often batches arrive', () => {
  const batches = [
    [guest(1), guest(1, 'Ada', 'ada')],
    [guest(4, 'sam')],
    [guest(8, 'SAM')],
    [side('sam', 2), side('ada', 2, { seat: 'opponent' }), round('1', 2)],
    [side('sam', 3, { match: 'n' }), round('2', 3, { match: 'n' })],
    [side('sam', 7, { match: 'o' }), round('3', 7, { match: 'o' })],
    [side('sam', 3, { match: 'p' }), round('4', 3, { match: 'p' })],
    [
      side('bo', 1, { match: 'q', lesson: 'trial' }),
      round('5', 1, { match: 'q', lesson: 'trial' }),
    ],
    [
      deletion('a', {
        targets: [{ pupil: 'sam', upTo: 5 }],
        reassigned: [{ side: 'p sam', to: 'bo' }],
      }),
    ],
    [deletion('b', { targets: [{ lesson: 'trial' }] })],
  ];
  function after(order) {
    const store = new Store('nowhere', { scratch: true });
    for (const batch of order) store.add(batch);
    const result = {
      content: contentOf(store),
      rounds: store
        .all('round')
        .map(({ id }) => id)
        .sort(),
    };
    store.database.close();
    return result;
  }
  const expected = after(batches);
  expect(expected.rounds).toEqual(['1', '3', '4']);
  const twice = fc.shuffledSubarray([...batches, ...batches], { minLength: 2 * batches.length });
  fc.assert(
    fc.property(twice, (order) => void expect(after(order)).toEqual(expected)),
    { seed: 3, numRuns: 60 },
  );
});

it('takes the names off what a room’s computers played after names were turned off', () => {
  const off = { kind: 'room', id: 'room', rev: 5, value: { storeNames: false } };
  const played = [guest(6), side('sam', 4), side('sam', 6, { match: 'n' })];
  for (const order of [
    [[off], played],
    [played, [off]],
  ]) {
    const store = openStore();
    store.add([side('ada', 9, { match: 'at home' })]);
    store.sendTo({ room: 'room' });
    for (const batch of order) store.add(batch);
    expect(
      store
        .all('side')
        .map(({ value }) => value.name)
        .sort(),
    ).toEqual(['', 'ada', 'sam']);
    expect(store.all('guest')).toEqual([]);
  }
});
