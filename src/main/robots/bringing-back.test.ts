import { expect, it } from 'vitest';
import { act, emptyFolder, openApp, type } from '../app/testing';
import { erase } from '../lessons/testing';

const robot = (name) => ({ name, look: { face: 'cat', colour: 'red' }, rules: [] });
const visit = (name) => type(openApp(emptyFolder(), { game: undefined }), name);
const handOver = (app, name) => type(act(app, { type: 'new-player' }), name);
const namesOf = (robots) => robots.map(({ name }) => name);

it.each([
  ['Ada', false],
  ['', true],
])('at home, the robot of %j can be changed by the next player: %s', (builder, changeable) => {
  const app = visit(builder);
  const id = app.robots.add(robot('Bolt'));
  expect(handOver(app, 'Ben').robots.find(id).changeable).toBe(changeable);
});

it('only its builder can bring a robot back, and only once', () => {
  const app = visit('Ada');
  const id = app.robots.add(robot('Bolt'));
  app.robots.remove(id);
  expect(() => handOver(app, 'Ben').robots.bringBack(id)).toRefuse('has been deleted');
  handOver(app, 'Ada').robots.bringBack(id);
  expect([app.robots.list(), app.robots.deleted()]).toMatchObject([[{ id, mine: true }], []]);
});

it('keeps a builder’s last ten', () => {
  const app = visit('Ada');
  for (let number = 1; number <= 12; number += 1)
    app.robots.remove(app.robots.add(robot(`${number}`)));
  expect(namesOf(app.robots.deleted()).join()).toBe('12,11,10,9,8,7,6,5,4,3');
});

it('keeps none that the teacher deleted, and none of a deleted pupil', () => {
  const app = visit('Ada');
  const [rude, own] = ['Rude', 'Own'].map((name) => app.robots.add(robot(name)));
  app.robots.remove(own);
  app.lock.open('');
  app.robots.remove(rude);
  expect(namesOf(app.robots.deleted())).toEqual(['Own']);
  erase(app, 'Ada');
  expect(app.store.all('deletedRobot')).toEqual([]);
});

it('keeps none that is named after a deleted pupil', () => {
  const app = handOver(visit('Ada'), 'Ben');
  for (const name of ['Ada the Great', 'Adam']) app.robots.remove(app.robots.add(robot(name)));
  erase(app, 'Ada');
  expect(namesOf(app.robots.deleted())).toEqual(['Adam']);
});
