import { expect, it } from 'vitest';
import { ClassDraft } from './class-draft.svelte';

/** A pupil's id is their saved name in angle brackets. */
function draftOf(saved, register = [], known = []) {
  const pupils = saved.map((name) => ({ id: `<${name}>`, name }));
  const draft = new ClassDraft(
    { id: '7b', name: '7B', pupils },
    { pupils: register.map((name, index) => ({ key: `file ${index}`, name })) },
  );
  draft.known = known;
  return draft;
}
const sent = (draft) =>
  draft
    .toEdit()
    .pupils.map(
      ({ id, typedId, name }) => `${id ?? (typedId ? `typed ${typedId}` : 'new')} ${name}`,
    );
const offered = (draft, row) => draft.candidatesFor(row).map(({ id }) => id);
function add(draft, name) {
  draft.add();
  draft.change(draft.rows.at(-1).key, { name });
  return draft.rows.at(-1);
}

it('keeps a pupil’s id through a correction, and is unchanged once that is undone', () => {
  const draft = draftOf(['Ada Le', 'Sam']);
  draft.change('<Ada Le>', { name: 'Ada Lee' });
  expect([sent(draft), draft.isChanged]).toEqual([['<Ada Le> Ada Lee', '<Sam> Sam'], true]);
  draft.change('<Ada Le>', { name: 'Ada Le' });
  add(draft, ' ');
  expect(draft.isChanged).toBe(false);
});

it('takes a second Sam for another child, unless the first was just removed', () => {
  const draft = draftOf(['Sam']);
  expect(offered(draft, add(draft, 'Sam'))).toEqual([]);
  expect(sent(draft)).toEqual(['<Sam> Sam', 'new Sam']);
  expect(draft.rows.map((row) => draft.numberedName(row))).toEqual(['Sam 1', 'Sam 2']);
  draft.change('<Sam>', { removed: true });
  expect(offered(draft, draft.rows[1])).toEqual(['<Sam>']);
});

it.each([
  ['Ada Lee', 'LEE, Ada'],
  ['Zoë O’Neil', "Zoe O'Neil"],
  ['Lee, Ada Mae', 'Ada Lee'],
  ['Jean-Noé Brun', 'Jean Noe Brun'],
  ['Ada Lee', 'Ada Mae Lee'],
  ['髙瀬 結衣', '髙瀬結衣'],
])('finds %s in a newer register as %s', (before, after) => {
  const draft = draftOf([before], [after]);
  expect(sent(draft)).toEqual([`<${before}> ${after}`]);
  draft.link(draft.rows[0], undefined);
  expect([sent(draft), draft.toEdit().removed]).toEqual([[`new ${after}`], [`<${before}>`]]);
});

it.each([
  ['Mark Jones', ['Mary Jones']],
  ['Mark', ['Mary']],
  ['Jon Quill', ['Quill, John']],
  ['Daniel Roy', ['Daniela Roy']],
  ['Ali Hassan', ['Omar Ali Hassan']],
  ['Ana Silva', ['Ana Clara Silva', 'Ana Luísa Silva']],
])('asks whether %s is %j, and gives away no rounds', (before, after) => {
  const draft = draftOf(['Bo Day', before], ['Bo Day', ...after]);
  expect(sent(draft).slice(1)).toEqual(after.map((name) => `new ${name}`));
  expect(draft.rows.filter((row) => draft.hasOffer(row)).map(({ name }) => name)).toEqual(after);
  expect(offered(draft, draft.rows[1])).toEqual([`<${before}>`]);
});

it('goes on from unsaved edits, on the class as it is now', () => {
  const draft = draftOf(['Ada Le', 'Bo']);
  draft.change('<Ada Le>', { name: 'Ada Lee' });
  draft.change('<Bo>', { removed: true });
  add(draft, 'Cy');
  const reopened = draftOf(['Ada Le', 'Bo', 'Di']);
  reopened.restore(structuredClone(draft.edits));
  expect(sent(reopened)).toEqual(['<Ada Le> Ada Lee', '<Di> Di', 'new Cy']);
});

it('shows who is new and who has gone, and lets the teacher keep or link them', () => {
  const draft = draftOf(
    ['Sarah Lee', 'Bo Roy', 'Jan', 'Di Fox'],
    ['Sara Lee', 'Sarah Lee', 'Bo Roy', 'Ian'],
  );
  expect(sent(draft)).toEqual([
    'new Sara Lee',
    '<Sarah Lee> Sarah Lee',
    '<Bo Roy> Bo Roy',
    'new Ian',
  ]);
  expect(draft.arriving.map(({ name }) => name)).toEqual(['Sara Lee', 'Ian']);
  expect(draft.leaving.map(({ name }) => name)).toEqual(['Jan', 'Di Fox']);
  expect(draft.rows.filter((row) => draft.hasOffer(row)).map(({ name }) => name)).toEqual(['Ian']);
  expect(offered(draft, draft.rows[3])).toEqual(['<Jan>', '<Di Fox>']);
  draft.link(draft.rows[3], '<Jan>');
  draft.change('<Di Fox>', { removed: false });
  expect(sent(draft).slice(3)).toEqual(['<Jan> Ian', '<Di Fox> Di Fox']);
});

it('keeps a change that was made before the register was loaded', () => {
  const draft = draftOf(['Ada'], ['Ada']);
  draft.change('<Ada>', { moveTo: '7a' });
  expect(draft.toEdit().pupils).toEqual([{ id: '<Ada>', name: 'Ada', moveTo: '7a' }]);
});

it('takes a few names for late pupils, and removes nobody', () => {
  expect(sent(draftOf(['Ada', 'Bo', 'Cy'], ['Di']))).toEqual([
    '<Ada> Ada',
    '<Bo> Bo',
    '<Cy> Cy',
    'new Di',
  ]);
});

it('keeps the numbers of two Sams in a newer register, and lets them change places', () => {
  const draft = draftOf(['Sam 1', 'Sam 2'], ['Sam', 'Sam']);
  expect(sent(draft)).toEqual(['<Sam 1> Sam 1', '<Sam 2> Sam 2']);
  draft.link(draft.rows[0], '<Sam 2>');
  expect(sent(draft)).toEqual(['<Sam 2> Sam 2', '<Sam 1> Sam 1']);
});

it('offers pupils from outside the class, and links none by itself', () => {
  const known = [
    { id: 'typed', name: 'sam', rounds: 3, typed: true },
    { id: 'other', name: 'Sam Roy', className: '7A', rounds: 0, typed: false },
    { id: 'no', name: 'Bo Day', rounds: 1, typed: true },
  ];
  const draft = draftOf([], ['Sam Roy'], known);
  expect([offered(draft, draft.rows[0]), sent(draft)]).toEqual([
    ['other', 'typed'],
    ['new Sam Roy'],
  ]);
  draft.link(draft.rows[0], 'other');
  expect(sent(draft)).toEqual(['other Sam Roy']);
  draft.link(draft.rows[0], 'typed');
  expect(sent(draft)).toEqual(['typed typed Sam Roy']);
  expect(offered(draft, add(draft, 'Sam'))).toEqual(['other']);
});
