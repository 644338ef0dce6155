import { describe, expect, it } from 'vitest';
import { guestId } from '../pupils/guest-id';
import { idFor } from '../store/record';
import { applyProposedDeletions } from '.';
import { earlierMatchOf } from './sides';
import {
  checked,
  contentOf,
  erasureOf,
  firstVersionFile,
  firstVersionRound,
  folderWith,
  LESSON,
  lessonFile,
  note,
  playsIn,
  round,
  storeIn,
  takeIn,
  upgraded,
} from './testing';

const [ADA, BO] = [guestId('Ada'), guestId('Bo')];
const RULE = { kind: 'cycle', favourite: 'rock' };
const FRIENDS = { opponent: 'friend', friend: 'Bo' };
/** The round between friends as erasing Ada rewrote it. */
const TURNED = {
  ...{ player: 'Bo', opponent: 'friend', friend: '' },
  ...{ playerShape: 'paper', opponentShape: 'rock', outcome: 'win' },
};

/** Notes and lesson files, as a data folder or a copy of one has them. */
const folderOf = (...texts) =>
  folderWith(
    Object.fromEntries(
      texts.map((text, place) => [
        text.includes('roshambo-note') ? `notes/${place}.json` : `lessons/7B (${place}).jsonl`,
        text,
      ]),
    ),
  );
const storeOf = async (...texts) => (await upgraded(folderOf(...texts))).store;
const guest = (name) => ['guest', guestId(name), guestId(name), undefined, { name }];
const namesOf = (store) => store.all('guest').map(({ value }) => value.name);

// prettier-ignore
it.each([
  ['a class', note('class', 'c', { name: '7B', pupils: [{ id: 'p', name: 'Ada' }] }), [
    ['class', 'c', undefined, undefined, { name: '7B' }],
    ['place', idFor('c', 'p'), 'p', undefined, { classId: 'c', order: 0 }],
    ['pupil', 'p', 'p', undefined, { name: 'Ada' }]]],
  ['a merge with no owner', note('merge', BO, { into: ADA, name: 'Ada' }), [
    guest('Ada'), ['merge', BO, BO, undefined, { into: ADA }]]],
  ['a merge that was undone', note('merge', BO, null, { owner: BO }), [
    ['merge', BO, BO, undefined, null]]],
  ['a move', note('move', 's', { to: ADA, name: 'Ada' }, { owner: BO }), [
    guest('Ada'), ['move', 's', BO, undefined, { to: ADA }]]],
  ['a profile', note('profile', ADA, { name: 'Ada', language: 'de' }, { owner: ADA }), [
    guest('Ada'), ['profile', ADA, ADA, undefined, { language: 'de' }]]],
  ['a recent player', note('recent', ADA, { name: 'Ada', visit: 3 }, { owner: ADA }), [
    guest('Ada'), ['visit', ADA, ADA, undefined, {}]]],
  ['an allowed name', note('allowedName', ADA, {}, { owner: ADA }), [
    ['allowedName', ADA, ADA, undefined, {}]]],
  ['a robot', note('robot', 'r', { name: 'Tin', day: '2026-09-14', classId: 'c' }, { owner: 'p' }), [
    ['robot', 'r', 'p', undefined, { file: { name: 'Tin' }, classId: 'c' }]]],
  ['an allowed robot', note('allowedRobot', 'r', { digest: 'd' }), [
    ['allowedRobot', 'r', undefined, undefined, { digest: 'd' }]]],
  ['a star', note('ladder', 's', { rung: 'rocky', by: 'hand' }, { owner: 'p' }), [
    ['star', 's', 'p', undefined, { rung: 'rocky', by: 'hand' }]]],
  ['a bug', note('bug', 'b', { bug: 'tie' }, { owner: 'p' }), [
    ['bug', 'b', 'p', undefined, { bug: 'tie' }]]],
  ['a guess', note('guess', 'g', { lesson: LESSON, kind: 'cycle' }, { owner: 'p' }), [
    ['guess', idFor(LESSON, 'p'), 'p', LESSON, { kind: 'cycle' }]]],
  ['groups', note('groups', LESSON, { p: 'B' }), [
    ['group', idFor(LESSON, 'p'), 'p', LESSON, { group: 'B' }]]],
  ['a knockout', note('knockout', 'current', {
    id: 'k', entrants: [{ name: '' }, { name: 'Ada' }], winsNeeded: 2, draw: [1, 0], ties: [{ id: 't', played: '12' }],
  }), [
    ['entrant', 'k 1', ADA, undefined, { name: 'Ada' }], guest('Ada'),
    ['knockout', 'current', undefined, undefined, {
      id: 'k', entrantCount: 2, winsNeeded: 2, draw: [1, 0], ties: [{ id: 't', played: [{ player: 'paper', opponent: 'scissors' }] }],
    }]]],
  ['the room’s secret', note('room', 'secret', { secret: 's' }), []],
  ['a started lesson', lessonFile([
    { rev: 2, label: 'New' },
    { rev: 1, started: 1, label: 'Old', mystery: RULE, menu: { games: 'luck match', opponents: 'fair', extras: '' } },
  ]), [
    ['lesson', LESSON, undefined, LESSON, {
      label: 'New', started: 1, mystery: RULE, menu: { games: ['luck', 'match'], opponents: ['fair'], extras: [] },
    }]]],
  ['a rule that the computer picked', lessonFile([{ rev: 0, mystery: RULE }]), [
    ['dayRule', LESSON, undefined, LESSON, RULE]]],
  ['a round against a friend of the same name', lessonFile([round({ opponent: 'friend', friend: 'ada' })]), [
    guest('Ada'),
    ['round', idFor('m1', '1'), undefined, LESSON, {
      match: 'm1', matchRound: 1, time: round().time, game: 'match', opponent: 'friend', playerShape: 'rock', opponentShape: 'paper', seeded: false,
    }],
    ['side', idFor('m1', ADA), ADA, LESSON, { match: 'm1', seat: 'player', name: 'Ada' }],
    ['side', idFor('m1', ADA, 'again'), ADA, LESSON, { match: 'm1', seat: 'opponent', name: 'ada' }]]],
])('%s becomes its records', async (_, text, expected) => {
  const records = contentOf(await storeOf(text))
    .map((line) => JSON.parse(line))
    .map(([kind, id, , pupil, lesson, value]) => [kind, id, pupil ?? undefined, lesson ?? undefined, value]);
  expect(records).toHaveLength(expected.length);
  expect(records).toEqual(expect.arrayContaining(expected));
});

describe('of two notes', () => {
  const classOf = (rev, ...names) =>
    note('class', 'c', { name: '7B', pupils: names.map((name) => ({ id: name, name })) }, { rev });

  it.each([
    ['the higher revision', classOf(2, 'Ada', 'Cy'), classOf(1, 'Ada', 'Bo')],
    ['the one with a checksum', checked(classOf(1, 'Ada', 'Cy')), classOf(9, 'Ada', 'Bo')],
  ])('%s gives the whole class, however they arrive', async (_, latest, stale) => {
    for (const [own, other] of [
      [[latest, stale], []],
      [[latest], [stale]],
      [[stale], [latest]],
    ]) {
      const store = await storeOf(...own);
      await takeIn(store, folderOf(...other), 'class-folder');
      expect(
        store
          .all('place')
          .map(({ pupil }) => pupil)
          .sort(),
      ).toEqual(['Ada', 'Cy']);
    }
  });

  it('a class that was removed stays removed, before or since the upgrade', async () => {
    const before = await storeOf(classOf(1, 'Ada'));
    await takeIn(before, folderOf(note('class', 'c', null, { rev: 2 })));
    const since = storeIn();
    since.write({ kind: 'class', id: 'c', value: null });
    for (const store of [before, since]) {
      await takeIn(store, folderOf(classOf(1, 'Ada')));
      expect([store.all('class'), store.all('place')]).toEqual([[], []]);
    }
  });

  it('the robot of the later day is the more recent, and a removed one stays removed', async () => {
    const robot = (id, day, fields) => note('robot', id, { day }, { owner: 'p', ...fields });
    const store = await storeOf(
      robot('old', '2026-09-14', { rev: 50 }),
      robot('new', '2026-09-15'),
      note('robot', 'gone', null, { rev: 2 }),
    );
    await takeIn(store, folderOf(robot('gone', '2026-09-16', { generation: 1 })));
    const robots = store.all('robot').sort((a, b) => a.rev - b.rev);
    expect(robots.map(({ id }) => id)).toEqual(['old', 'new']);
  });
});

it('a lesson keeps the facts of every file, and what the teacher has said since', async () => {
  const store = await storeOf(lessonFile([{ rev: 2, label: 'Renamed' }]));
  const first = folderOf(lessonFile([{ rev: 1, started: 1, label: 'First' }]));
  await takeIn(store, first);
  expect(store.get('lesson', LESSON).value).toEqual({ started: 1, label: 'Renamed' });
  store.write({ kind: 'lesson', id: LESSON, lesson: LESSON, value: { label: 'Now' } });
  await takeIn(store, first);
  expect(store.get('lesson', LESSON).value).toEqual({ label: 'Now' });
});

it('a match that went on in another lesson keeps its rounds and its move in both', async () => {
  const store = await storeOf(
    lessonFile([round()]),
    lessonFile([round({ matchRound: 2 })], '2026-09-15'),
    note('move', idFor('m1', ADA), { to: BO }, { owner: ADA }),
  );
  expect(playsIn(store)).toEqual(['Ada rock paper', 'Ada rock paper']);
  expect(store.all('side').map(({ id }) => store.get('move', id).value.to)).toEqual([BO, BO]);
});

describe.each([
  ['version 1', (...rounds) => firstVersionFile(rounds.map(firstVersionRound))],
  ['version 2', (...rounds) => lessonFile(rounds.map(round))],
])('in %s', (_, fileOf) => {
  const adasSide = idFor(earlierMatchOf(JSON.parse(fileOf({}).split('\n')[1])), ADA);

  // prettier-ignore
  it.each([
    ['with no names', { player: '', pupil: 'm1', opponent: 'friend', friendPupil: 'm1-friend' }],
    ['from the friend’s side', TURNED],
  ])('a copy %s is the same round', async (_, copy) => {
    const later = await storeOf(fileOf(FRIENDS));
    const { rounds } = await takeIn(later, folderOf(fileOf(copy)), 'class-folder');
    expect(rounds).toEqual({ fresh: 0, known: 1, deleted: 0 });
    for (const store of [later, await storeOf(fileOf(copy), fileOf(FRIENDS))])
      expect(playsIn(store)).toEqual(['Ada rock Bo paper']);
  });

  // prettier-ignore
  it.each([
    ['her round', {}, erasureOf('Ada'), [], []],
    ['no round of a later generation', { generation: 1 }, erasureOf('Ada'), ['Ada rock paper'], ['Ada']],
    ['her round in that lesson', {}, erasureOf('Ada', { lesson: fileOf().includes(LESSON) ? LESSON : '7B' }), [], []],
    ['no round in another lesson', {}, erasureOf('Ada', { lesson: 'other' }), ['Ada rock paper'], ['Ada']],
    ['her side of a round between friends', FRIENDS, erasureOf('Ada'), ['Bo paper rock'], ['Bo']],
    ['the round of her alias', {}, erasureOf('Cy', { aliases: [JSON.parse(erasureOf('Ada')).value.pupil] }), [], []],
    ['a match that was moved to her', {}, erasureOf('Cy', { moved: { [adasSide]: null } }), [], []],
    ['only her name from a match that was moved from her', {}, erasureOf('Ada', { moved: { [adasSide]: { id: BO } } }), ['? rock paper'], []],
  ])('an erasure takes %s', async (_, fields, erasure, plays, names) => {
    const accepted = await storeOf(erasure);
    await takeIn(accepted, folderOf(fileOf(fields)));
    expect([playsIn(accepted), namesOf(accepted)]).toEqual([plays, names]);

    const proposed = storeIn();
    await takeIn(proposed, folderOf(erasure, fileOf(fields)));
    expect(proposed.all('round')).toHaveLength(1);
    const [{ id, value }] = proposed.all('proposedDeletion');
    proposed.write({ kind: 'deletion', id, value });
    expect(playsIn(proposed)).toEqual(plays);
  });

  it('a move finds its side, whichever comes first', async () => {
    const move = note('move', adasSide, { to: BO }, { owner: ADA });
    for (const [first, second] of [
      [move, fileOf({})],
      [fileOf({}), move],
    ]) {
      const store = await storeOf(first);
      await takeIn(store, folderOf(second));
      expect(store.get('move', store.all('side')[0].id).value).toEqual({ to: BO });
    }
  });
});

it('a later round of a match that is stored from the friend’s side is turned too', async () => {
  const store = await storeOf(lessonFile([round(TURNED)]));
  await takeIn(store, folderOf(lessonFile([round(FRIENDS), round({ ...FRIENDS, matchRound: 2 })])));
  expect(playsIn(store)).toEqual(['Bo paper Ada rock', 'Bo paper Ada rock']);
});

describe('a version 1 round', () => {
  const at = (time, player = 'Ada') => firstVersionRound({ time: `2026-03-03T${time}Z`, player });

  it('is not a copy of another pupil’s from the same moment', async () => {
    const files = ['Ada', 'Bo'].map((name) => firstVersionFile([at('09:00:00', name)]));
    expect(playsIn(await storeOf(...files))).toEqual(['Ada rock paper', 'Bo rock paper']);
  });

  it('keeps its place while one file has the whole lesson', async () => {
    const store = await storeOf(firstVersionFile([at('10:00:00'), at('09:00:00')]));
    await takeIn(
      store,
      folderOf(firstVersionFile([at('10:00:00'), at('09:00:00'), at('08:00:00')])),
    );
    await takeIn(store, folderOf(firstVersionFile([at('07:00:00', 'Bo')])));
    const orders = store.all('round').map(({ value }) => [value.time.slice(11, 13), value.order]);
    expect(Object.fromEntries(orders)).toEqual({ 10: 0, '09': 1, '08': 2, '07': undefined });
  });

  it('has a match of its own lesson', async () => {
    const { store } = await upgraded(
      folderWith({
        'lessons/7B.jsonl': firstVersionFile([at('09:00:00')]),
        'lessons/8A.jsonl': firstVersionFile([at('10:00:00')]),
      }),
    );
    expect(playsIn(store)).toEqual(['Ada rock paper', 'Ada rock paper']);
    expect(new Set(store.all('round').map(({ value }) => value.match)).size).toBe(2);
  });
});

describe('another computer’s erasure', () => {
  const { id } = JSON.parse(erasureOf('Ada'));

  it.each([
    ['is proposed', [], 1, []],
    ['is not proposed once it is accepted', [erasureOf('Ada')], 0, []],
    ['is not proposed once it is refused', [note('kept', id, {})], 0, ['Ada rock paper']],
  ])('%s', async (_, notes, proposals, exported) => {
    const heard = folderWith({ 'heard-erasures.txt': erasureOf('Ada') }, folderOf(...notes));
    const { store } = await upgraded(heard);
    await takeIn(store, folderOf(erasureOf('Ada'), lessonFile([round()])), 'class-folder');
    expect(store.all('proposedDeletion')).toHaveLength(proposals);
    applyProposedDeletions(store);
    expect(playsIn(store)).toEqual(exported);
  });

  it('is not refused by a note from elsewhere', async () => {
    const store = storeIn();
    await takeIn(store, folderOf(erasureOf('Ada'), note('kept', id, {})));
    expect(store.all('proposedDeletion')).toHaveLength(1);
  });
});

it('an erasure spares what is played after the upgrade', async () => {
  const store = await storeOf(erasureOf('Ada', {}, 1e6), note('erasure', 'l', { lesson: LESSON }));
  const value = { match: 'm', seat: 'player', name: 'Ada' };
  const side = { kind: 'side', id: 's', pupil: ADA, lesson: LESSON, value };
  store.add([{ ...side, rev: Date.UTC(2000, 0) }]);
  expect(store.all('side')).toHaveLength(1);
});
