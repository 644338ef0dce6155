// Every fixture, through the upgrade and out again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { exportCsv } from '../export/csv';
import { listLessons } from '../lessons/library';
import { NEVER_YIELD } from '../platform/job';
import { readRobot } from '../robots/format';
import { Pupils } from '../pupils/directory';
import { openRoom } from '../room/testing';
import { folderWith, pathsIn, takeIn, upgraded } from '../upgrade/testing';
import { openSnapshot } from './snapshot';
import { copyOfFixture, FIXTURES, kill } from './testing';

/** What the last release with lesson files exported from the fixtures that came with no CSV. */
const EXPORTS = join(import.meta.dirname, '..', 'upgrade', 'exports');
const [ROOM, CHECKED] = ['version-2-room', 'version-2-checked-room'];
const BOTH = ['rounds', 'pupils'];

afterEach(() => vi.unstubAllEnvs());

async function exported(folder, classFolder, sheet) {
  const { records, problems } = await openSnapshot({ folder, classFolder });
  const path = join(folderWith(), 'out.csv');
  const request = { path, separator: 'comma', sheet, dataFolder: folder };
  await exportCsv(records, listLessons(records).lessons, request, NEVER_YIELD);
  records.store.database.close();
  expect(problems).toEqual([]);
  // Earlier releases had only the standard rules, and no columns for them.
  const added = /,(rules,points|standard,-?[01]|lizard,spock,rules|0,0,standard)\r$/gm;
  return readFileSync(path, 'utf8').replace(added, '\r');
}

const checked = (computer, name, hasFolder) =>
  BOTH.map((sheet) => [
    `${CHECKED}/${name}.${sheet}.csv`,
    FIXTURES,
    computer && `${CHECKED}/${computer}`,
    hasFolder ? join(FIXTURES, CHECKED, 'class-folder') : undefined,
    sheet,
  ]);

it.each([
  ...['version-1', 'version-2'].flatMap((name) =>
    BOTH.map((sheet) => [`${name}.${sheet}.csv`, EXPORTS, name, undefined, sheet]),
  ),
  ...['teacher', 'pupil'].map((name) => [
    `${ROOM}/${name}.csv`,
    FIXTURES,
    `${ROOM}/${name}`,
    join(FIXTURES, ROOM, 'class-folder'),
    'rounds',
  ]),
  ...checked('teacher', 'teacher'),
  ...checked('pupil-1', 'pupil-1'),
  ...checked('pupil-2', 'pupil-2'),
  ...checked('teacher', 'teacher-with-folder', true),
  ...checked('pupil-1', 'teacher-with-folder', true),
  ...checked('pupil-2', 'pupil-2-with-folder', true),
  ...checked(undefined, 'folder-alone', true),
])(
  '%s is exported the same before and after the upgrade',
  async (csv, home, computer, classFolder, sheet) => {
    // Version 1 rounds take the exporting computer's zone.
    vi.stubEnv('TZ', 'UTC');
    const expected = readFileSync(join(home, csv), 'utf8');
    const folder = computer ? copyOfFixture(computer) : folderWith();
    expect(await exported(folder, classFolder, sheet)).toBe(expected);
    await upgraded(folder);
    expect(await exported(folder, classFolder, sheet)).toBe(expected);
  },
);

it('a room that is set up again has each round once, and no plain file', async () => {
  const fixture = copyOfFixture(CHECKED);
  const room = openRoom(join(fixture, 'class-folder'));
  const teacher = await room.teacher({}, join(fixture, 'teacher'));
  expect(pathsIn(room.classFolder).filter((path) => !path.startsWith('roshambo-room/'))).toEqual(
    [],
  );
  const pupils = [];
  for (const name of ['pupil-1', 'pupil-2']) {
    const folder = join(fixture, name);
    (await upgraded(folder)).store.database.close();
    pupils.push(await room.pupil({}, folder));
  }
  await room.settle(30);
  // The teacher's deletions now reach the computer that had not accepted them.
  expect(pupils[1].store.all('guest').map(({ value }) => value.name)).not.toContain('Dee');
  expect(room.decrypted()).not.toContain('"Dee');

  [teacher, ...pupils].forEach(kill);
  vi.useRealTimers();
  expect(await exported(join(fixture, 'teacher'), undefined, 'rounds')).toBe(
    readFileSync(join(FIXTURES, CHECKED, 'teacher-with-folder.rounds.csv'), 'utf8'),
  );
});

/** All that a computer holds besides rounds, with names for ids. */
async function belongingsOf(computer, classFolder) {
  const { store } = await upgraded(copyOfFixture(computer));
  if (classFolder) await takeIn(store, join(FIXTURES, classFolder), 'class-folder');
  const { directory } = new Pupils(store);
  const nameOf = (id) => (id ? directory.ownNameOf(id) : 'nobody');
  const listed = (kind, describe = () => []) =>
    store
      .all(kind)
      .map((record) => [nameOf(record.pupil), describe(record.value, record)].flat().join(' '))
      .sort();
  const placesIn = (id) =>
    store
      .all('place')
      .filter(({ value }) => value.classId === id)
      .sort((a, b) => a.value.order - b.value.order);
  return {
    classes: Object.fromEntries(
      store
        .all('class')
        .map(({ id, value }) => [value.name, placesIn(id).map(({ pupil }) => nameOf(pupil))]),
    ),
    merges: listed('merge', ({ into }) => nameOf(into)),
    moves: listed('move', ({ to }, { id }) => store.get('side', id) && nameOf(to)),
    robots: listed('robot', ({ file }, { id }) => [
      readRobot(file).name,
      ...(store.get('allowedRobot', id) ? ['allowed'] : []),
    ]),
    stars: listed('star', Object.values),
    bugs: listed('bug', ({ bug }) => bug),
    profiles: listed('profile', ({ handColour, language, match }) =>
      [handColour, language, match?.opponent].filter(Boolean),
    ),
    allowedNames: listed('allowedName'),
    visits: listed('visit'),
    guesses: listed('guess', ({ kind }) => kind),
    groups: listed('group', ({ group }) => group),
    knockouts: Object.fromEntries(
      store.all('knockout').map(({ id, value }) => [
        id,
        {
          entrants: store.withIdPrefix('entrant', value.id).map((each) => each.value.name),
          rounds: value.ties.map(({ played }) => played.length),
        },
      ]),
    ),
    dayRules: store.all('dayRule').map(({ value }) => value),
    deletions: store.all('deletion').length,
    proposals: store.all('proposedDeletion').length,
  };
}

describe('the upgrade keeps everything else', () => {
  it('of version 1', async () => {
    expect(await belongingsOf('version-1')).toMatchObject({
      dayRules: [{ kind: 'favourite', favourite: 'paper' }],
    });
  });

  it('of version 2', async () => {
    expect(await belongingsOf('version-2')).toMatchObject({
      classes: { '8A': ['Sam 1', 'Sam 2', 'Zoë'] },
      groups: ['Sam 1 A', 'Zoë B'],
      deletions: 1,
    });
  });

  it('of a room', async () => {
    expect(await belongingsOf(`${ROOM}/teacher`, `${ROOM}/class-folder`)).toMatchObject({
      classes: { '7B': ['Ada', 'Zoë Roy', 'Sam 1', 'Sam 2'] },
      merges: ['Zoey Roi Zoë Roy'],
      robots: ['Ada Stubborn'],
      stars: ['Ada rocky hand'],
      groups: ['Ada A', 'Zoë Roy B'],
      knockouts: { current: { entrants: ['Ada', 'Sam 1', 'Sam 2', 'Noor'], rounds: [2, 1] } },
      deletions: 1,
      proposals: 0,
    });
    expect(await belongingsOf(`${ROOM}/pupil`, `${ROOM}/class-folder`)).toMatchObject({
      deletions: 0,
      proposals: 0,
    });
  });

  it('of a room with every kind of note', async () => {
    expect(await belongingsOf(`${CHECKED}/teacher`, `${CHECKED}/class-folder`)).toEqual({
      classes: { '7B': ['Ada', 'Bodhi', 'Cy', 'Zoë'], '8A': ['Sam 1', 'Sam 2', '李明', 'Noor'] },
      merges: ['Jonh John', 'Zoe K Zoë'],
      moves: ['Cy nobody', 'Sam 1 Sam 2'],
      robots: ['Ada Wrapper allowed', 'Bodhi Snipper', 'nobody Boulder allowed'],
      stars: ['Ada rocky robot'],
      bugs: ['Noor range', 'Noor tie'],
      profiles: [
        'Ada brown',
        'Jonh de mind-reader',
        'Max green friend',
        'Robin',
        'Rude Name',
        'Visitor',
      ],
      allowedNames: ['Visitor'],
      visits: [],
      guesses: ['Ada cycle', 'Bodhi copy'],
      groups: ['Ada A', 'Bodhi B'],
      knockouts: {
        current: { entrants: ['Noor', '李明', 'Sam 2', 'Visitor'], rounds: [1] },
        earlier: { entrants: ['Noor', '李明'], rounds: [] },
      },
      dayRules: [],
      deletions: 4,
      proposals: 0,
    });
  });

  it('of its pupils’ computers', async () => {
    expect(await belongingsOf(`${CHECKED}/pupil-1`)).toMatchObject({
      visits: ['John', 'Max'],
      deletions: 3,
      proposals: 1,
    });
    expect(await belongingsOf(`${CHECKED}/pupil-2`, `${CHECKED}/class-folder`)).toMatchObject({
      visits: ['Jonh', 'Zoe K'],
      stars: ['Ada rocky robot', 'Dee rocky robot'],
      deletions: 0,
      proposals: 3,
    });
  });
});
