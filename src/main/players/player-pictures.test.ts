import { expect, it } from 'vitest';
import { act, openApp, type } from '../app/testing';
import { accessHandlers } from '../ipc/handlers/access';
import { said, visit, withClass } from '../lessons/testing';
import { openRoom } from '../room/testing';

const choose = (app, picture) => accessHandlers(app).choosePicture({ picture });
const welcome = (app) => act(app, { type: 'new-player' });
const shownAt = (app) =>
  Object.fromEntries(app.view().computer.pictures.map(({ name, picture }) => [name, picture]));

it('at home a picture makes a new player, who is offered however many have played since', () => {
  const app = openApp();
  choose(app, 'fox.1');
  expect(said(app)).toEqual(['Hello, Fox']);
  for (const name of 'ABCDEFGH') visit(app, name);
  expect(shownAt(openApp(app.launch.folder))).toEqual({ Fox: 'fox.1' });
});

it('a picture that somebody has given up doesn’t bring their stars with it', () => {
  const app = openApp();
  choose(app, 'fox.1');
  choose(app, 'cat.1');
  choose(welcome(app), 'fox.1');
  expect(shownAt(welcome(app))).toEqual({ Fox: 'cat.1', 'Fox 2': 'fox.1' });
});

it('a picture that is taken makes no new player', () => {
  const app = openApp();
  choose(app, 'fox.1');
  expect(() => choose(welcome(app), 'fox.1')).toThrow();
  expect(app.session.screen).toBe('welcome');
});

it('a pupil’s new picture is at every computer, and no classmate can take it', async () => {
  const room = openRoom();
  const teacher = withClass(await room.teacher(), '4B', 'Mia', 'Leo');
  const pupil = await room.pupil();
  expect(pupil.view().computer.canChoosePicture).toBe(false);
  choose(type(pupil, 'Mia'), 'cat.1');
  await room.settle();
  expect(shownAt(teacher)).toEqual({ Mia: 'cat.1', Leo: 'apple.1' });
  expect(accessHandlers(type(teacher, 'Leo')).freePictures()).not.toContain('cat.1');
  expect(() => choose(teacher, 'cat.1')).toThrow();
});
