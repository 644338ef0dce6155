import { expect, it } from 'vitest';
import { emptyFolder, openApp, type } from '../app/testing';
import { erase } from '../lessons/testing';

it('keeps a pupil’s caught bugs until they are deleted, even if they played no round', () => {
  const folder = emptyFolder();
  const visit = (name) => type(openApp(folder, { game: undefined }), name);
  const { hunts } = visit('Ada');
  for (const bug of ['tie', 'range', 'tie']) hunts.noteCaught(bug);
  expect(visit('Ada').hunts.view.caught).toEqual(['range', 'tie']);
  expect(visit('Ben').hunts.view.caught).toEqual([]);

  erase(visit('Ben'), 'Ada');
  expect(visit('Ada').hunts.view.caught).toEqual([]);
});
