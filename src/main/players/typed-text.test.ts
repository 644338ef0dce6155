import { describe, expect, it } from 'vitest';
import { act, resultsOf, type } from '../app/testing';
import { classroom, IDLE_SECONDS, idleFor, play, registerAt } from '../kiosk/testing';
import { said, visit } from '../lessons/testing';
import { guestId } from '../pupils/guest-id';

describe('in the kiosk', () => {
  it('a typed name reaches other pupils only once the teacher allows it', async () => {
    const { room, teacher, left, right } = await classroom();
    play(type(left, 'Bo smells'), 1);
    play(type(right, 'Ada'), 1);
    await room.settle(5);
    const namesAt = async (app) => (await resultsOf(app)).pupils.map(({ name }) => name);
    expect(await namesAt(right)).toEqual(['Ada', 'Player 1']);
    for (const app of [left, teacher]) expect(await namesAt(app)).toEqual(['Ada', 'Bo smells']);
    expect(registerAt(teacher).waitingNames).toMatchObject([{ name: 'Bo smells' }]);
    teacher.typedText.allowNames([guestId('Bo smells')]);
    await room.settle(2);
    expect(await namesAt(right)).toEqual(['Ada', 'Bo smells']);
  });

  it('a second “ana” is warned before reaching the first one’s robots', async () => {
    const { left } = await classroom({ readyMade: 'robot', classId: undefined });
    expect(type(left, 'Ana').view().screen).toBe('ladder');
    left.robots.add({ name: 'Mine', look: { face: 'tin', colour: 'blue' }, rules: [] });
    expect(visit(left, 'ana').view().screen).toBe('menu');
    expect(said(left).at(-1)).toContain('has already built a robot');
  });

  it('leaving a knockout that has been idle goes to the welcome', async () => {
    const { room, left } = await classroom({});
    act(type(left, 'Ada'), { type: 'go', place: 'knockout' });
    left.moveInKnockout({ type: 'draw', names: ['Ada', 'Bo'], winsNeeded: 1 });
    await idleFor(room, IDLE_SECONDS);
    expect(left.view().screen).toBe('knockout');
    act(left, { type: 'go', place: 'menu' });
    expect(left.view().screen).toBe('welcome');
  });
});
