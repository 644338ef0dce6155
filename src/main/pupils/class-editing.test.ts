import { expect, it } from 'vitest';
import { openApp } from '../app/testing';
import { erase } from '../lessons/testing';
import { saveClassEdit } from './class-editing';

function school() {
  const app = openApp();
  const classes = () => app.pupils.directory.classes;
  const stored = ({ id }) => classes().find((list) => list.id === id);
  function save(edit) {
    saveClassEdit(app, { removed: [], ...edit });
    return classes().find(({ name }) => name === edit.name);
  }
  const add = (name, ...names) => save({ name, pupils: names.map((name) => ({ name })) });
  return { app, classes, save, add, stored };
}
const namesOf = ({ pupils }) => pupils.map(({ name }) => name);

it('keeps the first Sam’s id as a second and a third join him', () => {
  const { save, add, stored } = school();
  const list = add('7B', 'Sam');
  save({ ...list, pupils: [...list.pupils, { name: 'sam' }] });
  save({ ...list, pupils: [...stored(list).pupils, { name: 'Sam' }] });
  expect(namesOf(stored(list))).toEqual(['Sam 1', 'sam 2', 'Sam 3']);
  expect(stored(list).pupils[0].id).toBe(list.pupils[0].id);
});

it('moves a pupil with their id, to a class that has their name already', () => {
  const { save, add, stored } = school();
  const [from, to] = [add('7A', 'Sam', 'Bo'), add('7B', 'Sam')];
  const [sam, bo] = from.pupils;
  save({ ...from, pupils: [{ ...sam, moveTo: to.id }, bo] });
  expect(stored(from).pupils).toEqual([bo]);
  expect(stored(to).pupils).toEqual([
    { id: to.pupils[0].id, name: 'Sam 1' },
    { id: sam.id, name: 'Sam 2' },
  ]);
});

it('gives a pupil who typed their name a new id, and merges the typed one into it', () => {
  const { app, save } = school();
  const [{ id }] = save({ name: '7B', pupils: [{ name: 'Sam Roy', typedId: 'typed' }] }).pupils;
  expect(id).not.toBe('typed');
  expect(app.pupils.directory.resolve('typed')).toBe(id);
});

it('removes only whom the teacher removed, and not a pupil who was added meanwhile', () => {
  const { save, add, stored } = school();
  const list = add('7B', 'Ada', 'Bo');
  const [ada, bo] = list.pupils;
  save({ ...list, pupils: [ada, bo, { name: 'Cy' }] });
  save({ ...list, pupils: [ada], removed: [bo.id] });
  expect(namesOf(stored(list))).toEqual(['Ada', 'Cy']);
});

it('does not write down a child who was deleted while the class was being edited', () => {
  const { app, save, add } = school();
  const list = add('7B', 'Ada', 'Bo');
  erase(app, 'Ada');
  expect(namesOf(save(list))).toEqual(['Bo']);
});

it('refuses a mistake with its cause, and changes nothing', () => {
  const { classes, save, add } = school();
  const full = add('7A', ...Array.from({ length: 200 }, (_, index) => `Yan ${index}`));
  const list = add('7B', 'Ada');
  const [ada] = list.pupils;
  const before = classes();
  expect(() => add(' 7b', 'Bo')).toRefuse('already a class named “7b”');
  expect(() => save({ ...list, name: '7A' })).toRefuse('already a class named');
  expect(() => save({ ...list, pupils: [{ ...ada, name: ' ' }] })).toRefuse('has no name');
  expect(() => save({ ...list, pupils: [{ name: 'x'.repeat(41) }] })).toRefuse(
    'than 40 characters',
  );
  expect(() => save({ ...list, pupils: [ada, ada] })).toRefuse('same pupil');
  expect(() => save({ ...list, pupils: [{ ...ada, moveTo: 'gone' }] })).toRefuse(
    'has been deleted',
  );
  expect(() => save({ ...list, pupils: [{ ...ada, moveTo: full.id }] })).toRefuse('at most 200');
  expect(classes()).toEqual(before);
});
