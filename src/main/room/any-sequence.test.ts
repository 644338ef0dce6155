// Two teachers and three pupils' computers, and a folder to which anything may happen.
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { act, emptyFolder, kill, type } from '../app/testing';
import { seededRandom } from '../game/seeded';
import { addClass, dropLesson, erase, put, start, tally, visit } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { saveClassEdit } from '../pupils/class-editing';
import { merging } from '../pupils/merges';
import { matchIdOf, textOf } from '../store/record';
import { Store } from '../store/store';
import { openLine } from './line';
import { copyOf, DAY_MS, openRoom } from './testing';

const STEPS = 60;
const SEEDS = 3 * Number(process.env.FUZZ_RUNS ?? 1);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);

const recordsOf = (store) => [...store.batches()].flatMap(({ records }) => records);
const isShared = ({ kind }) => !['visit', 'pause', 'dayRule'].includes(kind);
const contentOf = (records) => [...new Set(records.filter(isShared).map(textOf))].sort();

async function playOut(seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[random(items.length || 1)];
  const room = openRoom(undefined, undefined, { polls: false });
  const teachers = [await room.teacher(), await room.teacher()];
  const pupils = [await room.pupil(), await room.pupil(), await room.pupil()];
  const sync = async (app) => {
    await app.room.syncNow(NEVER_YIELD);
    app.afterCommand();
  };
  const anyPlace = () => {
    const group = pick([teachers, pupils, pupils]);
    return [group, random(group.length)];
  };
  const anybody = () => pick([...teachers, ...pupils]);
  let named = 0;
  const newName = () => `Child${(named += 1)}x`;
  const guests = [newName(), newName()];
  const deleted = [];
  const late = [];
  let snapshot;

  function play() {
    const app = anybody();
    const listed = pick(app.pupils.directory.findListed(() => true));
    if (listed && random(2)) {
      act(app, { type: 'new-player' });
      type(act(app, { type: 'answer', text: listed.name, pupil: listed.pupil }), '1', '2');
    } else visit(app, pick(guests), '0');
    act(app, { type: 'new-player' });
  }
  const syncOne = () => sync(anybody());

  const steps = {
    play,
    playAgain: play,
    playMore: play,
    syncOne,
    syncAnother: syncOne,
    syncAThird: syncOne,
    syncTeacher: () => sync(pick(teachers)),
    addClass: () => addClass(pick(teachers), `Class ${(named += 1)}`, newName(), newName()),
    editClass() {
      const app = pick(teachers);
      const opened = pick(app.pupils.directory.classes);
      const rows = [...(opened?.pupils.slice(random(2)) ?? []), { name: newName() }];
      const removed = opened?.pupils.filter((pupil) => !rows.includes(pupil)).map(({ id }) => id);
      if (opened) saveClassEdit(app, { ...opened, opened, pupils: rows, removed });
    },
    startLesson() {
      const app = pick(teachers);
      start(app, { classId: pick(app.pupils.directory.classes)?.id });
    },
    merge() {
      const { store, pupils: people } = pick(teachers);
      const [from, into] = [pick(people.directory.named), pick(people.directory.named)];
      if (from) store.write(...merging(people.directory, from.id, into.id));
    },
    deletePupil() {
      const app = pick(teachers);
      const { directory } = app.pupils;
      const pupil = pick(directory.named);
      if (!pupil) return;
      const names = directory.idsOf(pupil.id).flatMap((id) => directory.ownNameOf(id) ?? []);
      erase(app, pupil.name, { id: pupil.id });
      const [{ id }] = app.store.all('deletion').sort((a, b) => b.rev - a.rev);
      deleted.push({ id, names });
      // Whoever types that name from now on is another child.
      guests.forEach((name, place) => names.includes(name) && (guests[place] = newName()));
    },
    deleteLesson() {
      const app = pick(teachers);
      const id = pick(app.store.lessonIds());
      if (id && random(2)) dropLesson(app, id);
    },
    async nextDay() {
      for (const group of [teachers, pupils])
        for (const [place, app] of group.entries()) {
          await room.quit(app);
          group[place] = { launch: app.launch };
        }
      room.skip(pick([1, 1, 8]) * DAY_MS);
      for (const group of [teachers, pupils])
        for (const [place, app] of group.entries()) group[place] = await room.startAgain(app);
    },
    async kill() {
      const [group, place] = anyPlace();
      kill(group[place]);
      group[place] = await room.startAgain(group[place]);
    },
    async wipe() {
      const [group, place] = anyPlace();
      kill(group[place]);
      rmSync(join(group[place].launch.folder, 'roshambo.db'));
      group[place] = await room.startAgain(group[place]);
    },
    async clone() {
      const [group, place] = anyPlace();
      const folder = copyOf(pick(group).launch.folder);
      kill(group[place]);
      group[place] = await room.startAgain(group[place], folder);
    },
    holdFileBack() {
      const path = pick(room.logs());
      if (!path) return;
      const aside = join(emptyFolder(), 'log');
      renameSync(path, aside);
      if (random(3)) late.push({ path, aside });
    },
    deliverFile() {
      const [file] = late.splice(random(late.length || 1), 1);
      if (!file) return;
      mkdirSync(dirname(file.path), { recursive: true });
      renameSync(file.aside, file.path);
    },
    doubleFile() {
      const path = pick(room.logs());
      const twin = path && join(`${dirname(path)} (1)`, basename(path));
      if (path)
        put(pick([twin, path.replace('.log', ' (conflicted copy).log')]), readFileSync(path));
    },
    backUpOrRestoreShare() {
      if (!snapshot) return void (snapshot = copyOf(room.classFolder));
      rmSync(room.pathOf(), { recursive: true, force: true });
      cpSync(snapshot, room.classFolder, { recursive: true });
      snapshot = undefined;
    },
  };

  for (let step = 0; step < STEPS; step += 1) {
    room.skip(1_000 + random(40_000));
    await pick(Object.values(steps))();
  }
  while (late.length > 0) steps.deliverFile();

  // What a pupil's computer has only borrowed for the day is no copy.
  const ownIds = ({ store }) =>
    new Set(store.database.all('SELECT id FROM records WHERE own').map(({ id }) => id));
  const surviving = [
    ...teachers.flatMap(({ store }) => recordsOf(store)),
    ...pupils.flatMap((app) => {
      const own = ownIds(app);
      const theirs = recordsOf(app.store).filter(
        (record) => own.has(record.id) || !matchIdOf(record),
      );
      return app.store.withSides(theirs);
    }),
    ...room
      .logs()
      .flatMap((path) => readFileSync(path, 'latin1').split('\n'))
      .flatMap((line) => openLine(room.keys, line)?.records ?? []),
  ];
  for (let pass = 0; pass < 4; pass += 1) {
    room.skip(5 * 60_000);
    for (const app of [...pupils, ...teachers]) await sync(app);
  }
  return { room, teachers, pupils, surviving, deleted, sync };
}

it.each(Array.from({ length: SEEDS }, (_, seed) => FIRST_SEED + seed))(
  'ends with every computer agreed, nothing lost and no deleted name left (seed %i)',
  async (seed) => {
    const { room, teachers, pupils, surviving, deleted, sync } = await playOut(seed);
    const newLaptop = await room.teacher();
    await sync(newLaptop);
    const [first] = teachers;
    const held = contentOf(recordsOf(first.store));
    for (const { store } of [teachers[1], newLaptop])
      expect(contentOf(recordsOf(store))).toEqual(held);
    for (const app of pupils) {
      expect(app.pupils.directory.classes.toSorted(byId)).toEqual(
        first.pupils.directory.classes.toSorted(byId),
      );
      expect(app.current.id).toBe(first.current.id);
      expect(await tally(app, app.current.id)).toEqual(await tally(first, first.current.id));
    }

    const union = new Store(emptyFolder(), { scratch: true });
    union.add(surviving);
    const roundIds = (store) =>
      store
        .all('round')
        .map(({ id }) => id)
        .sort();
    expect(roundIds(first.store)).toEqual(roundIds(union));
    union.database.close();

    const everywhere = [
      room.decrypted(),
      ...[...teachers, ...pupils].map(({ launch }) =>
        readFileSync(join(launch.folder, 'roshambo.db'), 'latin1'),
      ),
    ];
    // A deletion is lost with its teacher's disk, if that is wiped before it syncs.
    const names = deleted
      .filter(({ id }) => surviving.some((record) => record.id === id))
      .flatMap(({ names }) => names);
    expect(names.filter((name) => everywhere.some((text) => text.includes(name)))).toEqual([]);
    for (const app of [...teachers, ...pupils])
      expect(app.room.status).toMatchObject({ behind: false, skipped: [] });
  },
);

const byId = (a, b) => a.id.localeCompare(b.id);
