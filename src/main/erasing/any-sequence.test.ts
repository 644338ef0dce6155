import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type } from '../app/testing';
import { answerErasures, openRoom } from '../class-folder/testing';
import { matchesOfPupil, moveMatch } from '../lessons/pupil-list';
import { addClass, erase, pathsIn, read, start, visit } from '../lessons/testing';
import { typedPupilId } from '../notes/pupil-id';
import { NO_PAUSE } from '../platform/job';
import { classesIn, saveClassList } from '../pupils/classes';
import { Merges, mergePupils } from '../pupils/merges';
import { erasePupil } from './erase';

const [LISTED, TYPED] = [
  ['Quaid', 'Rufus', 'Sunny'],
  ['Tarik', 'Ursula'],
];

const step = fc.record({
  does: fc.constantFrom(
    'play',
    'play',
    'play',
    'playFriend',
    'rename',
    'merge',
    'move',
    'kill',
    'delete',
    'deleteAndKill',
  ),
  at: fc.nat(2),
  who: fc.nat(9),
  other: fc.nat(9),
});

/** Three computers, and beside them a plain account of who played what. */
async function openSchool() {
  const room = openRoom();
  const launch = { game: undefined };
  const apps = [await room.join(launch), await room.join(launch), await room.join(launch)];
  const list = addClass(apps[0], '7B', ...LISTED);
  start(apps[0], { classId: list.id });
  await room.settle();
  const pupils = [...list.pupils, ...TYPED.map((name) => ({ id: typedPupilId(name), name }))];
  const school = {
    room,
    apps,
    children: pupils.map(({ id, name }) => ({ id, name, names: [name], rounds: 0 })),
    deletedNames: [],

    /** It is gone between two calls to the share, with no chance to finish anything. */
    async kill(at) {
      apps[at].classFolder.open();
      apps[at] = await room.join(launch, apps[at].launch.folder);
    },

    forget(child) {
      school.children = school.children.filter((other) => other !== child);
      school.deletedNames.push(...child.names);
    },
  };
  return school;
}

const act = (app, action) => app.act(app.view().turn, action);

const STEPS = {
  play(app, child) {
    act(visit(app, child.name), { type: 'play', game: 'numbers' });
    type(app, '1', '2');
    child.rounds += 2;
  },

  playFriend(app, child, friend) {
    if (child === friend) return;
    act(visit(app, child.name), {
      type: 'play',
      game: 'match',
      match: { opponent: 'friend', rounds: 1 },
    });
    type(app, friend.name);
    for (const side of ['player', 'opponent']) act(app, { type: 'choose', choice: 'rock', side });
    child.rounds += 1;
    friend.rounds += 1;
  },

  rename(app, child) {
    const [list] = classesIn(app.notes);
    if (!list.pupils.some(({ id }) => id === child.id)) return;
    child.name = `${child.names[0].slice(0, 2)}x${child.names.length}name`;
    child.names.push(child.name);
    saveClassList(app.notes, {
      ...list,
      pupils: list.pupils.map((pupil) => (pupil.id === child.id ? child : pupil)),
    });
  },

  merge(app, child, into, school) {
    if (child === into) return;
    mergePupils(app.notes, child.id, into.id, into.name);
    into.rounds += child.rounds;
    into.names.push(...child.names);
    school.children = school.children.filter((other) => other !== child);
  },

  async move(app, child, to) {
    const match = (await matchesOfPupil(app, child.id, NO_PAUSE)).find(
      ({ movedTo }) => movedTo === undefined,
    );
    if (!match) return;
    moveMatch(app, match.side, to);
    const rounds = match.score.win + match.score.draw + match.score.loss;
    child.rounds -= rounds;
    to.rounds += rounds;
  },

  kill: (app, _child, _other, school) => school.kill(school.apps.indexOf(app)),

  async delete(app, child, _other, school) {
    await erase(app, child.name, { id: child.id });
    school.forget(child);
  },

  async deleteAndKill(app, child, _other, school) {
    const erasures = app.notes.erasures.own;
    const dieOnceNoted = () =>
      app.notes.erasures.own === erasures ? undefined : Promise.reject(new Error('killed'));
    await erasePupil(app, app.classFolder, child, dieOnceNoted).catch((error) =>
      expect(error.message).toBe('killed'),
    );
    school.forget(child);
    await school.kill(school.apps.indexOf(app));
  },
};

it('any sequence of play, rename, merge, move, kill and delete loses no round, and leaves no deleted name', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
      const school = await openSchool();
      const { room, apps } = school;
      for (const { does, at, who, other } of steps) {
        const [child, second] = [who, other].map(
          (place) => school.children[place % school.children.length],
        );
        if (child) await STEPS[does](apps[at], child, second, school);
        await room.settle(2);
      }
      for (const app of apps) await answerErasures(app, true);
      await room.settle();

      for (const app of apps) {
        const merges = new Merges(app.notes);
        const { matches } = await read(app);
        const roundsOf = ({ id }) =>
          matches.flatMap(({ pupil, friend, rounds }) =>
            [pupil, friend].flatMap((side) => (side?.id === merges.resolve(id) ? rounds : [])),
          );
        expect(school.children.map((child) => roundsOf(child).length)).toEqual(
          school.children.map(({ rounds }) => rounds),
        );
      }
      const files = [room.classFolder, ...apps.map(({ launch }) => launch.folder)].flatMap(pathsIn);
      const texts = files.map((path) => `${path} ${readFileSync(path, 'utf8')}`);
      expect(
        texts.filter((text) => school.deletedNames.some((name) => text.includes(name))),
      ).toEqual([]);
      room.close();
    }),
    { seed: 1, numRuns: 15 * Number(process.env.FUZZ_RUNS ?? 1) },
  );
});
