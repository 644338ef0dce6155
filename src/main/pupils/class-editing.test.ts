import { expect, it } from 'vitest';
import { emptyFolder } from '../app/testing';
import { Notes } from '../notes/notes';
import { saveClassEdit } from './class-editing';
import { classesIn } from './classes';
import { Merges } from './merges';

function school() {
  const notes = new Notes(emptyFolder());
  const save = (edit) => saveClassEdit(notes, { removed: [], ...edit });
  const add = (name, ...names) => save({ name, pupils: names.map((name) => ({ name })) });
  const stored = ({ id }) => classesIn(notes).find((list) => list.id === id);
  return { notes, save, add, stored };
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
  const { notes, save } = school();
  const [{ id }] = save({ name: '7B', pupils: [{ name: 'Sam Roy', typedId: 'typed' }] }).pupils;
  expect(id).not.toBe('typed');
  expect(new Merges(notes).resolve('typed')).toBe(id);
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
  const { notes, save, add } = school();
  const list = add('7B', 'Ada', 'Bo');
  notes.save('erasure', 'one', { pupil: notes.erasures.here.describe(list.pupils[0].id) });
  expect(namesOf(save(list))).toEqual(['Bo']);
});

it('refuses a mistake with its cause, and changes nothing', () => {
  const { notes, save, add } = school();
  const full = add('7A', ...Array.from({ length: 200 }, (_, index) => `Yan ${index}`));
  const list = add('7B', 'Ada');
  const [ada] = list.pupils;
  const before = classesIn(notes);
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
  expect(classesIn(notes)).toEqual(before);
});
