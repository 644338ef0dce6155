import { expect, it } from 'vitest';
import { LIMITS } from '../../shared/domain';
import { openApp } from '../app/testing';
import { addClass } from '../lessons/testing';
import { saveClassEdit } from './class-editing';
import { picturesInClass, settlePictures } from './pictures';

it.each([
  ['a choice over what was given', ['fox>cat', 'sun'], ['cat', 'sun']],
  ['a swap', ['fox>sun', 'sun>fox'], ['sun', 'fox']],
  ['a choice of what somebody else was given', ['fox>sun', 'sun'], ['fox', 'sun']],
  ['the same choice at two computers', ['fox>cat', 'sun>cat'], ['cat', 'sun']],
  ['one picture given by two teachers', ['fox', 'fox'], ['fox', 'apple']],
])('settles %s', (_, wishes, wanted) => {
  const claims = wishes.map((wish, id) => {
    const [given, chosen] = wish.split('>').map((drawing) => `${drawing}.1`);
    return { id, given, chosen };
  });
  const settled = settlePictures(claims);
  expect(claims.map(({ id }) => settled.get(id))).toEqual(wanted.map((drawing) => `${drawing}.1`));
});

it('gives each pupil of the largest class a picture of their own', () => {
  const app = openApp();
  const names = Array.from({ length: LIMITS.classSize }, (_, index) => `Pupil ${index}`);
  const { id } = addClass(app, '7B', ...names);
  expect(new Set(picturesInClass(app, id).values()).size).toBe(LIMITS.classSize);
});

it('keeps printed cards right as pupils leave, join and are renamed', () => {
  const app = openApp();
  const list = addClass(app, '4B', 'Ada', 'Bo', 'Cy');
  const [ada, bo, cy] = list.pupils;
  const pupils = [{ name: 'Abe' }, bo, { ...cy, name: 'Cyrus' }];
  saveClassEdit(app, { ...list, pupils, removed: [ada.id] });
  const pictures = picturesInClass(app, list.id);
  expect([pictures.get(bo.id), pictures.get(cy.id)]).toEqual(['apple.1', 'rocket.1']);
  expect(new Set(pictures.values()).size).toBe(3);
});
