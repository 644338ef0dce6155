import { describe, expect, it } from 'vitest';
import { classroom, FAIR, matchAt, MYSTERY, play, registerAt } from '../kiosk/testing';
import { addClass, said, tally } from '../lessons/testing';
import { saveClassEdit } from '../pupils/class-editing';
import { act, type } from './testing';

describe('a new lesson', () => {
  it('sets the match and the menu on every computer', async () => {
    const { left } = await classroom({ readyMade: 'random' });
    expect(matchAt(type(left, 'Ada'))).toMatchObject({ opponent: 'mind-reader', rounds: 30 });
    expect(left.view().computer).toMatchObject({ games: ['match'], extras: [] });
    act(left, { type: 'play', game: 'match', match: { opponent: 'mind-reader', rounds: 2 } });
    expect(matchAt(left).rounds).toBe(30);
  });

  it('takes a pupil along at once between matches, and waits for one in mid-match', async () => {
    const { room, teacher, left, right, begin, first } = await classroom();
    play(type(left, 'Ada'), 10);
    play(type(right, 'Bo'), 6);
    const second = await begin(MYSTERY);
    expect(said(left)).toEqual(['A new lesson has started: Secret']);
    expect(left.view()).toMatchObject({ player: 'Ada', computer: { lesson: { name: 'Secret' } } });
    expect(right.view().computer.lesson.name).toBe('Fair');
    expect(registerAt(teacher).strays).toEqual([{ name: 'PC-3', why: 'finishing' }]);

    play(right, 1);
    teacher.teaching.bringEveryone();
    await room.settle(2);
    for (const pupil of [left, right]) play(pupil, 2);
    await room.settle(2);
    expect(await tally(teacher, first)).toEqual(['Ada 10', 'Bo 7']);
    expect(await tally(teacher, second)).toEqual(['Ada 2', 'Bo 2']);
    expect(registerAt(teacher).strays).toEqual([]);
  });

  it('lets a pupil who plays the old match out see its result first', async () => {
    const { room, left, begin } = await classroom();
    play(type(left, 'Ada'), 9);
    await begin(MYSTERY);
    play(left, 1);
    await room.settle(2);
    expect(matchAt(left).result).toBeDefined();
    await room.settle(5);
    expect(matchAt(left)).toMatchObject({ opponent: 'mystery', played: [] });
  });

  it('sends everybody to the welcome for another class, and can accept only its names', async () => {
    const { teacher, left, begin } = await classroom();
    type(left, 'Ada');
    await begin({ ...FAIR, classId: addClass(teacher, '8A', 'Di').id, listedOnly: true });
    expect(left.view()).toMatchObject({ screen: 'welcome', computer: { classNames: ['Di'] } });
    for (const name of ['Ada', 'Somebody', ''])
      expect(said(type(left, name))).toEqual([expect.stringContaining('not on the class list')]);
    expect(type(left, 'di').view().player).toBe('Di');
  });

  it('shows the welcome a class that arrives after it', async () => {
    const { room, teacher, left, begin } = await classroom();
    await begin({ classId: 'late' });
    let shown = left.view();
    left.on('view', () => (shown = left.view()));
    saveClassEdit(teacher, { id: 'late', name: '8A', pupils: [{ name: 'Di' }], removed: [] });
    await room.settle(2);
    expect(shown.computer.classNames).toEqual(['Di']);
  });

  it('moves the player on the teacher’s own computer when the area closes', async () => {
    const { teacher, begin } = await classroom();
    type(teacher, 'Ada');
    await begin(MYSTERY);
    teacher.lock.close();
    teacher.afterCommand();
    expect(matchAt(teacher).opponent).toBe('mystery');
  });
});
