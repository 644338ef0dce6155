import { describe, expect, it } from 'vitest';
import { accessIn } from '../../shared/settings';
import { act, emptyFolder, openApp, type } from '../app/testing';
import { addClass, idOf, merge, start, visit, withClass } from '../lessons/testing';
import { changeProfile, profileOf, replaceAccess } from '../pupils/profiles';
import { openRoom } from '../room/testing';
import { DEFAULT_SETTINGS } from '../settings/schema';
import { accessFor } from './access';

const USUAL = accessIn(DEFAULT_SETTINGS);
const ALL = { readAloud: true, switches: 'one', scanSeconds: 3, textSize: 200, motion: 'reduced' };
const accessAt = (app) => accessIn(app.view().computer);

it.each([
  ['their own over the computer’s', { usual: ALL, own: USUAL }, USUAL],
  [
    'their own over the welcome’s',
    { borrowed: { switches: 'one', textSize: 200 }, own: { switches: 'two', textSize: 125 } },
    { ...USUAL, switches: 'two', textSize: 125 },
  ],
  [
    'the switch that picked their name',
    { borrowed: { switches: 'one' }, own: { switches: 'off' } },
    { ...USUAL, switches: 'one' },
  ],
  [
    'a friend’s speech and switch, but not their text size',
    { friends: ALL },
    { ...USUAL, readAloud: true, switches: 'one', scanSeconds: 3 },
  ],
  ['their own switch over a friend’s', { own: ALL, friends: { switches: 'two' } }, ALL],
])('a player gets %s', (_, sources, wanted) => {
  expect(accessFor({ usual: USUAL, borrowed: {}, own: {}, friends: {}, ...sources })).toEqual(
    wanted,
  );
});

describe('at one computer', () => {
  it('a player’s choices end at Change player, and come back with them', () => {
    const app = type(openApp(), 'Mia');
    app.preferences.choose(ALL);
    expect(accessAt(app)).toEqual(ALL);
    expect(accessAt(act(app, { type: 'new-player' }))).toEqual(USUAL);
    expect(accessAt(type(app, 'Leo'))).toEqual(USUAL);
    expect(accessAt(type(openApp(app.launch.folder), 'Mia'))).toEqual(ALL);
  });

  it.each(['', 'Mia'])('with names off, the choices of “%s” last for one turn', (name) => {
    const app = openApp();
    app.changeSettings({ storeNames: false });
    type(app, name).preferences.choose(ALL);
    expect(accessAt(app)).toEqual(ALL);
    expect(accessAt(visit(app, name))).toEqual(USUAL);
  });

  it('what is chosen at the welcome is kept at home, but not in a class', () => {
    const [home, school] = [openApp(), withClass(openApp(), '4B', 'Mia')];
    for (const app of [home, school]) {
      app.preferences.choose({ switches: 'one' });
      expect(accessAt(type(app, 'Mia')).switches).toBe('one');
    }
    expect(accessAt(visit(home, 'Mia')).switches).toBe('one');
    expect(accessAt(visit(school, 'Mia')).switches).toBe('off');
  });

  it('a change to one choice of an upgraded profile keeps the others', async () => {
    const app = withClass(openApp(), '4B', 'Mia');
    const id = await idOf(app, 'Mia');
    app.store.write({ kind: 'profile', id, pupil: id, value: { language: 'de', costume: null } });
    changeProfile(app, id, { language: 'fr', textSize: 200 });
    expect(profileOf(app, id)).toEqual({ language: 'fr', costume: null, textSize: 200 });
  });

  it('the teacher’s Default undoes a choice made under a name that has been merged', async () => {
    const app = type(openApp(), 'Mai', '1');
    app.preferences.choose(ALL);
    const [{ id }] = addClass(app, '4B', 'Mia').pupils;
    merge(app, await idOf(app, 'Mai'), id);
    expect(profileOf(app, id)).toEqual(ALL);
    replaceAccess(app, id, {});
    expect(accessAt(app)).toEqual(USUAL);
  });
});

describe('in a room', () => {
  it('a pupil’s choices are at any computer, and the teacher’s reach them where they sit', async () => {
    const room = openRoom();
    const teacher = withClass(await room.teacher(), '4B', 'Mia', 'Leo');
    const [first, second] = [await room.pupil(), await room.pupil()];
    visit(first, 'Mia').preferences.choose(ALL);
    await room.settle();
    expect(accessAt(visit(second, 'Mia'))).toEqual(ALL);

    replaceAccess(teacher, await idOf(teacher, 'Mia'), { switches: 'two' });
    await room.settle();
    for (const app of [first, second]) expect(accessAt(app)).toEqual({ ...USUAL, switches: 'two' });
    expect(accessAt(visit(second, 'Leo'))).toEqual(USUAL);
  });

  it('a teacher’s and a pupil’s changes both count when neither had heard of the other’s', async () => {
    const room = openRoom();
    const teacher = withClass(await room.teacher(), '4B', 'Mia');
    const kiosk = visit(await room.pupil(), 'Mia');
    await room.settle();
    const mia = await idOf(teacher, 'Mia');
    replaceAccess(teacher, mia, { switches: 'two' });
    kiosk.preferences.choose({ textSize: 200 });
    await room.settle();
    for (const app of [teacher, kiosk])
      expect(profileOf(app, mia)).toEqual({ switches: 'two', textSize: 200 });
  });

  it('they go with the class to another room', async () => {
    const teacher = await openRoom().teacher();
    const { id: classId, pupils } = addClass(teacher, '4B', 'Mia');
    replaceAccess(teacher, pupils[0].id, ALL);
    const other = openRoom(emptyFolder());
    const laptop = await other.teacher({}, teacher.launch.folder);
    start(laptop, { classId });
    await other.settle();
    expect(accessAt(visit(await other.pupil(), 'Mia'))).toEqual(ALL);
  });
});
