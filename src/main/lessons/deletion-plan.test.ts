import { describe, expect, it } from 'vitest';
import { Deletions } from '../store/deletions';
import { deletionOfLesson, deletionOfPupil } from './deletion-plan';

const NOW = 100;
const [TYPED, LISTED] = [false, true].map((isListed) => [{ id: 'ada', isListed }]);
const MERGED = [...LISTED, { id: 'adda', isListed: false }];

const side = (more = {}) => ({
  ...{ kind: 'side', id: 's', rev: 50, pupil: 'ada', lesson: 'monday' },
  value: { match: 'm', seat: 'player', name: 'Ada' },
  ...more,
});
const guest = { kind: 'guest', id: 'ada', rev: 50, pupil: 'ada', value: { name: 'Ada' } };
const star = { kind: 'star', id: 'star', rev: 50, pupil: 'ada', value: {} };
const move = (pupil, to) => ({
  lesson: 'monday',
  move: { kind: 'move', id: 's', rev: 60, pupil, value: { to } },
});

/** Whose the record is afterwards. */
function fateOf(record, deletion) {
  const survivor = new Deletions([deletion]).survivorOf(record);
  return survivor ? survivor.pupil : 'deleted';
}

describe('deleting a pupil', () => {
  const later = side({ rev: 150 });
  it.each([
    ['their match', { ids: TYPED }, side(), 'deleted'],
    ['somebody else’s', { ids: LISTED }, side({ pupil: 'bo' }), 'bo'],
    ['later play under a typed name', { ids: TYPED }, later, 'ada'],
    ['later play under a listed id', { ids: LISTED }, later, 'deleted'],
    ['a match stamped by a fast clock', { ids: TYPED, held: [later] }, later, 'deleted'],
    ['a match under a merged name', { ids: MERGED }, side({ pupil: 'adda' }), 'deleted'],
    [
      'a match moved to them',
      { ids: LISTED, moves: [move('bo', 'ada')] },
      side({ pupil: 'bo' }),
      'deleted',
    ],
    ['a match moved from them', { ids: LISTED, moves: [move('ada', 'bo')] }, side(), 'bo'],
    ['a match that was left out', { ids: LISTED, moves: [move('ada', null)] }, side(), 'deleted'],
    ['their match in that lesson', { ids: LISTED, lesson: 'monday' }, side(), 'deleted'],
    ['their match in another lesson', { ids: LISTED, lesson: 'friday' }, side(), 'ada'],
    ['their star, from one lesson', { ids: LISTED, lesson: 'monday' }, star, 'ada'],
    [
      'a name typed in that lesson alone',
      { ids: TYPED, lesson: 'monday', held: [guest, side()] },
      guest,
      'deleted',
    ],
    [
      'a name that has a star too',
      { ids: TYPED, lesson: 'monday', held: [guest, star] },
      guest,
      'ada',
    ],
  ])('%s', (_, pupil, record, fate) => {
    expect(fateOf(record, deletionOfPupil({ held: [], moves: [], now: NOW, ...pupil }))).toBe(fate);
  });
});

describe('deleting a lesson', () => {
  it.each([
    ['a match in it', false, [], side(), 'deleted'],
    ['a match in another', true, [], side({ lesson: 'friday' }), 'ada'],
    ['a star', true, [], star, 'ada'],
    ['later play on that day', false, [], side({ rev: 150 }), 'ada'],
    ['later play in a started lesson', true, [], side({ rev: 150 }), 'deleted'],
    ['a match stamped by a fast clock', false, [side({ rev: 150 })], side({ rev: 150 }), 'deleted'],
  ])('%s', (_, isStarted, held, record, fate) => {
    expect(fateOf(record, deletionOfLesson({ id: 'monday', isStarted }, held, NOW))).toBe(fate);
  });
});
