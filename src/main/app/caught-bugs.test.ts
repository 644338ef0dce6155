import { expect, it } from 'vitest';
import { erase } from '../lessons/testing';
import { emptyFolder, openApp, type } from './testing';

it('keeps a pupil’s caught bugs until they are deleted, even if they played no round', async () => {
  const folder = emptyFolder();
  const visit = (name) => type(openApp(folder, { game: undefined }), name);
  const { bugs } = visit('Ada');
  for (const bug of ['tie', 'range', 'tie']) bugs.add(bug);
  expect(visit('Ada').bugs.caught).toEqual(['range', 'tie']);
  expect(visit('Ben').bugs.caught).toEqual([]);

  await erase(visit('Ben'), 'Ada');
  expect(visit('Ada').bugs.caught).toEqual([]);
});
