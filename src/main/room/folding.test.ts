import { expect, it } from 'vitest';
import { logsToRetire } from './folding';

const WEEK_MS = 7 * 86_400_000;
const OPEN = {
  ...{ area: 'live', isOwn: false, isUnderstood: true, isDamaged: false },
  ...{ isClosed: false, isWriterPresent: false, size: 500, ageMs: 0, quietMs: Infinity },
  holdsToday: () => false,
};
const CLOSED = { isClosed: true };
const RUNNING = { isWriterPresent: true };

it.each([
  // The log; whether a teacher's computer retires it; whether a pupil's does.
  ['an open log', {}, false, false],
  ['a closed log', CLOSED, true, false],
  ['one that was closed just now', { ...CLOSED, quietMs: 1_000 }, false, false],
  ['a closed log with today’s rounds', { ...CLOSED, holdsToday: () => true }, false, false],
  ['a week-old log', { ageMs: WEEK_MS + 1 }, true, false],
  [
    'a running computer’s, on a server with a slow clock',
    { ...RUNNING, ageMs: 9 * WEEK_MS },
    false,
    false,
  ],
  [
    'one that is not read to its end, or is newer',
    { ...CLOSED, outdatedMs: 0, isUnderstood: false },
    false,
    false,
  ],
  ['a part of the archive', { ...CLOSED, area: 'rounds' }, false, false],
  [
    'a part of the archive with a deleted name',
    { ...CLOSED, area: 'rounds', outdatedMs: 0 },
    true,
    false,
  ],
  [
    'a deleted name in today’s log of a computer that is off',
    { outdatedMs: 0, holdsToday: () => true },
    true,
    false,
  ],
  ['a deleted name in a running computer’s log', { ...RUNNING, outdatedMs: 0 }, false, false],
  ['one that the running computer has left there', { ...RUNNING, outdatedMs: 31_000 }, true, false],
  ['its own closed log', { ...CLOSED, isOwn: true }, true, false],
  ['a deleted name in its own log', { ...RUNNING, outdatedMs: 0, isOwn: true }, true, true],
  ['a damaged log', { ...RUNNING, isDamaged: true }, true, false],
  [
    'the notice of a new code',
    { ...CLOSED, area: 'replaced', outdatedMs: 0, isOwn: true },
    false,
    false,
  ],
])('%s', (_, facts, byTeacher, byPupil) => {
  const retires = (isTeacher) => logsToRetire([{ ...OPEN, ...facts }], isTeacher).length === 1;
  expect([retires(true), retires(false)]).toEqual([byTeacher, byPupil]);
});

it('joins the small parts of the people’s archive once there are nine', () => {
  const part = (size) => ({ ...OPEN, ...CLOSED, area: 'people', size });
  const parts = (count) => [part(500_000), ...Array.from({ length: count }, () => part(900))];
  expect(logsToRetire(parts(8), true)).toEqual([]);
  expect(logsToRetire(parts(9), true).map(({ size }) => size)).toEqual(Array(9).fill(900));
  expect(logsToRetire(parts(9), false)).toEqual([]);
});
