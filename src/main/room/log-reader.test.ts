import { createCipheriv, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { emptyFolder } from '../app/testing';
import { NEVER_YIELD } from '../platform/job';
import { KINDS } from '../store/kinds';
import { Store } from '../store/store';
import { newCode } from './code';
import { RoomKeys } from './keys';
import { openLine, sealLine } from './line';
import { readLog, UNREAD } from './log-reader';
import { Share } from './share';
import { connectInThisProcess } from './worker/serve';

const FUZZ = { seed: 7, numRuns: 100 * Number(process.env.FUZZ_RUNS ?? 1) };
const teacher = RoomKeys.ofCode(newCode());
const keys = RoomKeys.ofRoomKey(teacher.roomKey);
const guest = (id) => ({ kind: 'guest', id, pupil: id, rev: 1, value: { name: id } });
const lineOf = (...records) => sealLine(keys, { writer: 'w', number: 1, time: 0, records });

/** What somebody with the room key could write, with no regard for the format. */
function sealAnything(plain) {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', keys.sealingKey, nonce);
  const parts = [nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()];
  return `${Buffer.concat(parts).toString('base64')}\n`;
}

function openReader() {
  const folder = emptyFolder();
  const store = new Store(folder, { scratch: true });
  onTestFinished(() => store.database.close());
  const share = new Share(folder, connectInThisProcess);
  return {
    store,
    read(content, before = UNREAD) {
      writeFileSync(join(folder, 'a.log'), content);
      return readLog({ store, share, keys, keeps: () => true }, 'a.log', before, NEVER_YIELD);
    },
  };
}

it('stops at the last whole line, and goes on from there', async () => {
  const { store, read } = openReader();
  const [first, second] = [lineOf(guest('Ada')), lineOf(guest('Bo'))];
  const { progress } = await read(first + second.slice(0, 40));
  expect(progress).toMatchObject({ offset: first.length, lines: 1, damaged: 0 });
  expect((await read(first + second, progress)).lines).toHaveLength(1);
  expect(store.all('guest')).toHaveLength(2);
  expect(await read(second + first, progress)).toBe('changed');
  expect(await read('', progress)).toBe('changed');
});

it('takes every line that is whole, and no other, whatever bytes are changed', async () => {
  const { store, read } = openReader();
  const names = ['Ada', 'Bo', 'Cy', 'Di'];
  const lines = names.map((name) => lineOf(guest(name)));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), fc.uint8Array({ maxLength: 20 })), {
    maxLength: 4,
  });
  const property = fc.asyncProperty(edits, async (changes) => {
    const bytes = [...Buffer.from(lines.join(''))];
    for (const [place, length, inserted] of changes)
      bytes.splice(place % (bytes.length + 1), length, ...inserted);
    const text = Buffer.from(bytes).toString('latin1');
    const result = await read(Buffer.from(bytes));
    const found = result.lines.flatMap(({ records }) => records.map(({ id }) => id));
    expect(found).toEqual(
      expect.arrayContaining(names.filter((_, at) => `\n${text}`.includes(`\n${lines[at]}`))),
    );
    expect(names).toEqual(
      expect.arrayContaining(store.all('guest').map(({ value }) => value.name)),
    );
  });
  await fc.assert(property, FUZZ);
});

it('stores nothing but what any computer may write, whatever a holder of the room key seals', async () => {
  const { store, read } = openReader();
  const record = fc.record({
    kind: fc.constantFrom(...Object.keys(KINDS), '__proto__', 'later'),
    id: fc.oneof(fc.string(), fc.jsonValue()),
    rev: fc.oneof(fc.nat(), fc.double()),
    pupil: fc.string(),
    lesson: fc.string(),
    value: fc.oneof(
      fc.constantFrom(null, {}, { name: 'Eve' }, { storeNames: false }),
      fc.jsonValue(),
    ),
    signature: fc.base64String(),
  });
  const line = fc.oneof(
    fc.jsonValue(),
    fc.record({
      ...{ version: fc.constant(1), writer: fc.string(), number: fc.nat(), time: fc.nat() },
      records: fc.array(record),
      signature: fc.base64String(),
    }),
  );
  const property = fc.asyncProperty(line, async (json) => {
    const { lines } = await read(sealAnything(deflateRawSync(JSON.stringify(json))));
    expect(lines.filter(({ isTeachers }) => isTeachers)).toEqual([]);
  });
  await fc.assert(property, FUZZ);
  const kinds = [...store.batches()].flatMap(({ records }) => records.map(({ kind }) => kind));
  expect(new Set(kinds.map((kind) => KINDS[kind].writer))).toEqual(new Set(['any']));
});

it.each([
  ['unpacks past the limit', sealAnything(deflateRawSync(`{"a":"${' '.repeat(3_000_000)}"}`))],
  ['has too many records', lineOf(...Array(1_001).fill(guest('Ada')))],
  ['is not packed', sealAnything('{}')],
])('refuses a line that %s', (_, line) => {
  expect(openLine(keys, line)).toBeUndefined();
});

it('refuses a teacher’s record that has been changed since it was signed', () => {
  const record = { kind: 'class', id: 'c', rev: 1, value: { name: '7B' } };
  const sealed = sealLine(teacher, { writer: 'w', number: 1, time: 0, records: [record] });
  const [signed] = openLine(keys, sealed).records;
  expect(openLine(keys, lineOf(signed))).toMatchObject({ records: [record], isTeachers: false });
  for (const change of [{ rev: 2 }, { id: 'd' }, { value: null }, { pupil: 'p' }])
    expect(openLine(keys, lineOf({ ...signed, ...change }))).toMatchObject({
      records: [],
      hasForgeries: true,
    });
});
