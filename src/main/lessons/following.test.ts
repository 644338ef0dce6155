import { describe, expect, it } from 'vitest';
import { currentOf, stepToFollow } from './following';

const today = { id: '2027-01-12', facts: {} };
const tomorrow = { id: '2027-01-13', facts: {} };
const lesson = (day, mark, facts) => ({ id: `${day.id}-${mark}`, facts });
const first = lesson(today, 'b', { started: 1, classId: '7B' });
const second = lesson(today, 'c', { started: 2, classId: '7B' });

describe('the current lesson', () => {
  const twin = lesson(today, 'a', { started: 2 });
  const ahead = lesson(tomorrow, 'a', { started: 3 });
  const ended = lesson(today, 'c', { started: 2, ended: true });
  const reopened = lesson({ id: '2027-01-05' }, 'a', { started: 0, reopened: 4 });
  it.each([
    ['is the day, and no earlier lesson, once the last has ended', [first, ended], [], today],
    ['is the one reopened since', [ended, reopened], [], reopened],
    ['is the day, with none started', [], [], today],
    ['is the day, though the day has a name', [{ ...today, facts: { label: 'A' } }], [], today],
    ['is the one started last', [second, first], [], second],
    ['goes by id between two started at once', [second, twin], [], twin],
    ['is the teacher’s, whatever this computer’s date', [first], [ahead], ahead],
    ['is the teacher’s day', [], [tomorrow], tomorrow],
    ['waits for an announced lesson’s record', [first], [lesson(today, 'z', {})], first],
  ])('%s', (_, ofToday, announced, current) => {
    expect(currentOf(today, ofToday, announced)).toEqual(current);
  });
});

describe('a pupil', () => {
  const seat = {
    ...{ from: first, to: second, screen: 'other', isCovered: false, isInMidMatch: false },
    ...{ isOnClassList: true, hasClassList: true },
  };
  const next = (facts) => ({ ...second, facts: { ...second.facts, ...facts } });
  const guest = { isOnClassList: false };
  it.each([
    ['in the current lesson', { to: first }, 'stay'],
    ['between matches', {}, 'begin'],
    ['in mid-match', { isInMidMatch: true }, 'stay'],
    [
      'in mid-match, whom the teacher calls',
      { isInMidMatch: true, to: next({ called: true }) },
      'begin',
    ],
    ['behind the teacher’s area', { isCovered: true }, 'stay'],
    ['at a knockout', { screen: 'knockout' }, 'join'],
    ['in mid-match at midnight', { to: tomorrow, isInMidMatch: true }, 'join'],
    ['whose lesson has ended', { to: today, hasEnded: true }, 'welcome'],
    ['in mid-match as it ends', { to: today, hasEnded: true, isInMidMatch: true }, 'stay'],
    [
      'at midnight, who sat down after the end',
      { from: today, to: tomorrow, hasEnded: true },
      'join',
    ],
    ['who has said goodbye', { screen: 'goodbye' }, 'welcome'],
    ['of the class before', { ...guest, to: next({ classId: '8A' }) }, 'welcome'],
    ['who is in both classes', { to: next({ classId: '8A' }) }, 'begin'],
    ['who typed their name', guest, 'begin'],
    [
      'who typed it, where only listed names count',
      { ...guest, to: next({ listedOnly: true }) },
      'welcome',
    ],
    [
      'where the list is empty',
      { ...guest, hasClassList: false, to: next({ listedOnly: true }) },
      'begin',
    ],
  ])('%s', (_, change, step) => {
    expect(stepToFollow({ ...seat, ...change })).toBe(step);
  });
});
