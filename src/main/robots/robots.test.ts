import { describe, expect, it } from 'vitest';
import { english } from '../../shared/i18n';
import { RUNGS } from '../../shared/robots';
import { act, emptyFolder, openApp, type, versionOneFolder } from '../app/testing';
import { addClass, erase, idOf, merge, pupilsOf, withClass } from '../lessons/testing';
import { RobotStore } from './store';

const PAPER = { name: 'Sheet', look: { face: 'cat', colour: 'red' }, rules: [{ play: 'paper' }] };

const FILE = { format: 'roshambo-robot', version: 1, ...PAPER };

const visit = (name, folder = emptyFolder()) =>
  type(openApp(folder, { game: undefined, seed: 1 }), name);
const challenge = (app, robot, from = 'ladder') => act(app, { type: 'challenge', robot, from });
const send = (app, player, opponent, from = 'ladder') =>
  app.robots.watch({ player, opponent }, from);
const openRungs = (app) => app.robots.ladder().flatMap(({ id, open }) => (open ? [id] : []));

function nextPlayer(app, name) {
  act(app, { type: 'new-player' });
  return type(app, name);
}

describe('robots in the kiosk', () => {
  it('are changed only by their builder or the teacher, and stay the builder’s', () => {
    const app = visit('Ada', versionOneFolder());
    app.changeSettings({ extras: ['build', 'ladder'] });
    const id = app.robots.add(PAPER);
    nextPlayer(app, 'Ben');
    expect(() => app.robots.change(id, PAPER)).toRefuse('belongs to someone else');
    expect(() => app.robots.remove(id)).toRefuse('belongs to someone else');
    expect(() => send(app, id, 'rocky')).toRefuse('belongs to someone else');

    app.lock.open('2468');
    app.robots.change(id, { ...PAPER, name: 'Polite' });
    expect(visit('Ada', app.launch.folder).robots.list()).toMatchObject([
      { name: 'Polite', mine: true },
    ]);
  });

  it('go by a nickname for other pupils, until the teacher allows the name that they read', () => {
    const app = visit('Ada', versionOneFolder());
    const id = app.robots.add({ ...PAPER, name: 'Ben smells' });
    const seenByBen = () => nextPlayer(app, 'Ben').robots.find(id);
    expect(app.robots.find(id).name).toBe('Ben smells');
    const { name: nickname, maker } = seenByBen();
    expect([nickname, maker]).toEqual([expect.stringMatching(/^\w+ \d+$/), undefined]);
    expect(app.robots.entrants([id], english)).toMatchObject([{ name: nickname }]);

    app.lock.open('2468');
    expect(app.robots.list()).toMatchObject([{ name: 'Ben smells', maker: 'Ada', nickname }]);
    expect(app.robots.entrants([id], english)).toMatchObject([{ name: nickname, maker: 'Ada' }]);
    app.robots.allowNames([{ id, name: 'Ben smells' }]);
    app.lock.close();
    expect(seenByBen().name).toBe('Ben smells');
    nextPlayer(app, 'Ada').robots.change(id, { ...PAPER, name: 'Ben stinks' });
    expect(seenByBen().name).toBe(nickname);
  });

  it('are limited for each pupil', () => {
    const app = visit('Ada', versionOneFolder());
    for (let count = 0; count < 10; count += 1) app.robots.add(PAPER);
    expect(() => app.robots.add(PAPER)).toRefuse('You can have at most 10 robots.');
    expect(nextPlayer(app, 'Ben').robots.add(PAPER)).toBeTruthy();
  });
});

it('a class sees its own robots and the teacher’s, however many other classes have built', () => {
  const app = withClass(openApp(emptyFolder(), { game: undefined }), '7B', 'Ada');
  const value = { file: FILE, classId: app.current.facts.classId };
  app.store.write(
    ...Array.from({ length: 250 }, (_, id) => ({
      kind: 'robot',
      id: `${id}`,
      pupil: `${id}`,
      value,
    })),
  );
  nextPlayer(withClass(app, '8A', 'Bo', 'Cy'), 'Bo').robots.add({ ...PAPER, name: 'Bo’s' });
  nextPlayer(app, 'Visitor').robots.add({ ...PAPER, name: 'Visitor’s' });
  app.lock.open('');
  app.robots.add({ ...PAPER, name: 'Teacher’s' });
  app.lock.close();
  expect(
    nextPlayer(app, 'Cy')
      .robots.list()
      .map(({ name }) => name),
  ).toEqual(['Bo’s', 'Teacher’s', 'Visitor’s']);
  expect(app.robots.list(null)).toHaveLength(200);
});

it('robots and stars follow a merge, and are found by a listed pupil in a lesson with no class', async () => {
  const app = openApp(emptyFolder(), { game: undefined });
  send(type(app, 'Adda'), app.robots.add(PAPER), 'rocky');
  const [ada] = addClass(app, '7B', 'Ada Roy').pupils;
  merge(app, await idOf(app, 'Adda'), ada.id);
  const later = visit('ada roy', app.launch.folder);
  expect([later.robots.list(), openRungs(later)]).toMatchObject([
    [{ mine: true }],
    ['rocky', 'dizzy'],
  ]);
  expect(await pupilsOf(later)).toMatchObject([
    { name: 'Ada Roy', robots: 1, stars: 1, otherNames: ['Adda'] },
  ]);
});

it('erases a child’s robots and ladder with them, even if they played no round', () => {
  const app = visit('Ada');
  send(app, app.robots.add(PAPER), 'rocky');
  nextPlayer(app, 'Ben').robots.add({ ...PAPER, name: 'Other' });
  erase(app, 'Ada');
  const later = visit('Ada', app.launch.folder);
  expect(later.robots.list().map(({ name }) => name)).toEqual(['Other']);
  expect(openRungs(later)).toEqual(['rocky']);
});

it('skips robots from elsewhere that are broken or past the limit, but never the player’s own', () => {
  const robot = (id, rev, more) => ({ kind: 'robot', id, rev, value: { file: FILE }, ...more });
  const app = openApp();
  app.store.add([
    robot('own', 1, { pupil: 'me' }),
    ...Array.from({ length: 250 }, (_, id) => robot(`${id}`, 2)),
    robot('bad', 3, { value: { file: {} } }),
  ]);
  const ids = new RobotStore(app).all('me').map(({ id }) => id);
  expect([ids.length, ids[0], ids.includes('bad')]).toEqual([199, 'own', false]);
});

describe('the ladder', () => {
  it('is climbed by a sealed match, which is stored, and outlives a restart', () => {
    const app = visit('Ada');
    challenge(app, 'dizzy');
    expect(app.view().screen).toBe('menu');
    challenge(app, 'rocky');
    expect(app.view().game.sealed).toHaveLength(64);
    expect(JSON.stringify([app.view(), app.robots.ladder()])).not.toContain('"rules"');

    type(app, ...Array(10).fill('scissors'));
    expect(openRungs(app)).toEqual(['rocky']);
    type(app, 'yes', ...Array(10).fill('paper'));
    act(app, { type: 'go', place: 'ladder' });
    expect(app.session.rounds.map(({ against }) => against)).toEqual(Array(20).fill('robot'));

    const later = visit('Ada', app.launch.folder);
    expect(later.robots.ladder()[0]).toMatchObject({
      beatenBy: ['hand'],
      rules: [{ play: 'rock' }],
    });
    expect(openRungs(later)).toEqual(['rocky', 'dizzy']);
    expect(openRungs(nextPlayer(later, 'Ben'))).toEqual(['rocky']);
  });

  const ladderOf = (app) => app.view().game.match.ladder;

  it('takes 7 wins of 10, and then offers the next robot or the same one again', () => {
    const app = visit('Ada');
    challenge(app, 'rocky');
    type(app, ...'pppppprrrr');
    expect([app.view().game.match.result, openRungs(app)]).toEqual(['win', ['rocky']]);
    type(app, 'yes', ...'sssppppppp');
    expect(ladderOf(app)).toMatchObject({ met: true, newStar: true });
    type(app, 'again', ...'pppppppppp');
    expect(ladderOf(app)).toMatchObject({ rung: 'rocky', met: true, newStar: false });
    type(app, 'what', 'next', ...'rrrrrrrrrr');
    expect(ladderOf(app)).toMatchObject({ rung: 'dizzy', met: false });
    expect(type(app, 'no').view().screen).toBe('ladder');
  });

  it('gives a hint after two lost matches, to that player alone', () => {
    const app = visit('Ada');
    const leave = () => act(app, { type: 'go', place: 'ladder' });
    for (const picks of ['sss', 'ssss']) {
      challenge(app, 'rocky');
      type(app, ...picks);
      leave();
    }
    challenge(app, 'rocky');
    type(app, ...'rrrrrrrrr');
    expect(ladderOf(app).hint).toBeUndefined();
    expect(english.text(ladderOf(type(app, 'r')).hint)).toMatch(/^Hint: Look at Rocky/);
    expect(ladderOf(type(app, 'yes')).hint).toBeDefined();
    expect(
      app.robots
        .ladder()
        .map(({ hint }) => Boolean(hint))
        .slice(0, 2),
    ).toEqual([true, false]);
    expect(nextPlayer(app, 'Ben').robots.ladder()[0].hint).toBeUndefined();
  });

  it('lends the league its beaten robots only', () => {
    const app = visit('Ada');
    const id = app.robots.add(PAPER);
    const entered = () =>
      app.robots.entrants(['rocky', 'dizzy', id, id], english).map(({ name }) => name);
    expect(entered()).toEqual(['Sheet']);
    send(app, id, 'rocky');
    expect(entered()).toEqual(['Rocky', 'Sheet']);
  });

  it('is climbed by a robot, also from the workshop, and keeps an unbeaten robot’s secret', () => {
    const app = visit('Ada');
    const id = app.robots.add(PAPER);
    const practice = send(app, id, 'rocky', 'build');
    expect([practice.sides.opponent.rules, practice.rounds[0].fired]).toEqual([
      undefined,
      { player: 0 },
    ]);
    expect(practice.goal).toEqual({ lead: 20, met: true, newStar: true });
    expect(send(app, id, 'rocky').goal.newStar).toBe(false);
    expect(send(app, id, 'dizzy').goal.met).toBe(false);
    expect(openRungs(app)).toEqual(['rocky', 'dizzy']);
  });

  it.each([
    [{}, 'mind-reader'],
    [{ opponents: ['fair'] }, undefined],
    [{ extras: ['build'] }, undefined],
  ])('under the settings %j ends in a match against %s', (settings, opponent) => {
    const app = visit('Ada');
    const store = new RobotStore(app);
    store.addWin(app.player.ownerId, RUNGS.at(-2), 'hand');
    app.changeSettings(settings);
    challenge(app, 'mind-reader');
    expect(app.view().game?.match.opponent).toBe(opponent);
  });

  it('takes no robots while it is switched off', () => {
    const app = visit('Ada');
    app.changeSettings({ extras: ['build'] });
    expect(() => send(app, app.robots.add(PAPER), 'rocky')).toRefuse('turned this off');
  });
});
