import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { act, emptyFolder, openApp, openUpgraded, type } from '../app/testing';
import { setGroups } from '../lessons/groups';
import { moveMatch, matchesOfPupil } from '../lessons/pupil-list';
import {
  dropLesson,
  erase,
  lessonsOf,
  merge,
  put,
  refusalOf,
  tally,
  withClass,
} from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { guestId } from '../pupils/guest-id';
import { idFor } from '../store/record';
import { projectionOf } from './projection';
import { replayOf, resultsFor } from './results';
import { pupilsOfLesson } from './selection';

const ask = (app, query) => resultsFor(app, query, NEVER_YIELD);
const OWN = { of: { scope: 'player' } };
const LESSON = { of: { scope: 'lesson' } };
const classNamed = (name) => ({ scope: 'class', id: idFor('class', name) });

/** Three past lessons, in which each player won one round. */
function withPastLessons() {
  const folder = emptyFolder();
  for (const [lesson, className, players] of [
    ['2026-03-02', '7B', ['Zoe', 'Émile', 'Ada']],
    ['2026-03-09', '7C', ['Bo']],
    ['2026-03-16', '7b', ['Cy', 'Di']],
  ]) {
    const rounds = players.map((player) => ({
      ...{ time: `${lesson}T12:00:00Z`, player, game: 'match', opponent: 'fair', seeded: false },
      ...{ playerShape: 'rock', opponentShape: 'scissors', outcome: 'win' },
      ...{ match: player, matchRound: 1, offset: 0 },
    }));
    const header = { format: 'roshambo-lesson', version: 2, lesson };
    const lines = [header, { rev: 1, className }, ...rounds].map((line) => JSON.stringify(line));
    put(join(folder, 'lessons', `${lesson}.jsonl`), `${lines.join('\n')}\n`);
  }
  return openUpgraded(folder);
}

describe('past rounds', () => {
  it.each([
    [{ scope: 'lesson', id: '2026-03-02' }, 'Ada Émile Zoe'],
    [classNamed('7b'), 'Ada Cy Di Émile Zoe'],
    [{ scope: 'dates', from: '2026-03-09', to: '2026-03-16' }, 'Bo Cy Di'],
    [{ scope: 'dates', from: '2026-03-15', to: '2026-03-03' }, 'Bo'],
    [{ scope: 'all' }, 'Ada Bo Cy Di Émile Zoe'],
  ])('of %j are those of %s, and the current lesson stays', async (of, names) => {
    const app = await withPastLessons();
    const current = app.current.id;
    expect((await ask(app, { of })).pupils.map(({ name }) => name)).toEqual(names.split(' '));
    expect(app.current.id).toBe(current);
  });

  it('are counted again after a round, a merge or a deletion', async () => {
    const app = await withPastLessons();
    const counts = async () =>
      (await ask(app, { of: { scope: 'all' }, kind: { opponent: 'fair', seeded: false } })).pupils
        .map(({ name, score }) => `${name} ${score.win + score.draw + score.loss}`)
        .join();
    expect([await counts(), await counts()]).toEqual(
      Array(2).fill('Ada 1,Bo 1,Cy 1,Di 1,Émile 1,Zoe 1'),
    );
    type(app, 'Ada', '1');
    expect(await counts()).toBe('Ada 2,Bo 1,Cy 1,Di 1,Émile 1,Zoe 1');
    merge(app, guestId('Cy'), guestId('Di'));
    expect(await counts()).toBe('Ada 2,Bo 1,Di 2,Émile 1,Zoe 1');
    erase(app, 'Zoe');
    expect(await counts()).toBe('Ada 2,Bo 1,Di 2,Émile 1');
    dropLesson(app, '2026-03-09');
    expect(await counts()).toBe('Ada 2,Di 2,Émile 1');
  });

  it('follow a match that is moved or left out, until that is undone', async () => {
    const app = await withPastLessons();
    const [{ side }] = await matchesOfPupil(app, guestId('Zoe'), NEVER_YIELD);
    const after = (to?) => (moveMatch(app, side, to), tally(app, '2026-03-02'));
    expect(await after(guestId('Ada'))).toEqual(['Ada 2', 'Émile 1']);
    expect(await after(null)).toEqual(['Ada 1', 'Émile 1']);
    expect(await after()).toEqual(['Ada 1', 'Zoe 1', 'Émile 1']);
    await after(guestId('Bo'));
    expect(await tally(app, '2026-03-02')).toEqual(['Ada 1', 'Bo 1', 'Émile 1']);
  });

  it('are offered newest first, and list their pupils a page at a time', async () => {
    const app = await withPastLessons();
    const classes = (await lessonsOf(app)).flatMap(({ className }) => className ?? []);
    expect(classes).toEqual(['7b', '7C', '7B']);
    const { pupils, pupilCount } = await ask(app, { of: { scope: 'all' }, rows: 2 });
    expect([pupils.length, pupilCount]).toEqual([2, 6]);
  });

  it('are compared by class, or by the groups of their lesson', async () => {
    const app = await withPastLessons();
    const parts = async (query) =>
      (await ask(app, query)).comparison.parts.map(({ title, pupils }) => [
        title.id ? inEnglish(title) : title,
        pupils,
      ]);
    const [of, beside] = ['7b', '7c'].map(classNamed);
    expect(await parts({ of, beside })).toEqual([
      ['7b', 5],
      ['7C', 1],
    ]);

    const id = '2026-03-02';
    const [ada, emile] = pupilsOfLesson(app, id);
    setGroups(app, id, { [ada.id]: 'B', [emile.id]: 'B' });
    expect(pupilsOfLesson(app, id).map(({ group }) => group)).toEqual(['B', 'B', undefined]);
    expect(await parts({ of: { scope: 'lesson', id }, beside: 'groups' })).toEqual([
      ['Group A', 0],
      ['Group B', 2],
    ]);
  });
});

describe('a player’s results', () => {
  it('open on the opponent just played', async () => {
    const app = type(openApp(undefined, { opponent: 'mystery' }), 'Ada', '1', '1', '1');
    act(app, { type: 'go', place: 'menu' });
    act(app, { type: 'play', game: 'match', match: { opponent: 'mystery', rounds: 5 } });
    expect(await ask(type(app, 'rock'), OWN)).toMatchObject({
      kind: { opponent: 'mystery' },
      summary: { rounds: 1 },
      leftOut: [{ opponent: 'fair', rounds: 3 }],
    });
  });

  it('hold a match between friends for each of them, from their own side', async () => {
    const app = type(openApp(undefined, { game: 'match', opponent: 'friend' }), 'Ada', 'Bo');
    act(app, { type: 'choose', choice: 'rock', side: 'player' });
    act(app, { type: 'choose', choice: 'paper', side: 'opponent' });
    expect(await ask(app, OWN)).toMatchObject({
      summary: { score: { win: 0, loss: 1 } },
      pupils: [{ name: 'Ada' }, { name: 'Bo', score: { win: 1 } }],
    });

    const later = type(openApp(app.launch.folder), 'bo');
    expect((await ask(later, OWN)).summary.score).toEqual({ win: 1, draw: 0, loss: 0 });
    const pupil = later.player.pupilId;
    expect(await replayOf(later, { query: OWN, pupil }, NEVER_YIELD)).toMatchObject({
      friend: 'Ada',
      rounds: [{ hands: { player: 'paper', opponent: 'rock' }, outcome: 'win' }],
    });
  });
});

it('tells the teacher, and no pupil, who on the class list has not played', async () => {
  const app = withClass(openApp(), '7B', 'Cy', 'Ada', 'Bo');
  expect((await ask(type(app, 'Bo', '1'), LESSON)).waiting).toEqual(['Ada', 'Cy']);
  const kiosk = openApp(app.launch.folder, { kiosk: true, config: { classResults: true } });
  expect(await ask(kiosk, LESSON)).toMatchObject({ summary: { rounds: 1 }, waiting: [] });
});

describe('a kiosk that hides the class’s results', () => {
  function locked() {
    const first = type(openApp(), 'Ada', '1');
    const app = openApp(first.launch.folder, { kiosk: true, config: { classResults: false } });
    app.lock.setPin('2468');
    return { app: type(app, 'Bo', '1'), pupil: first.player.pupilId };
  }

  it('shows a pupil only their own', async () => {
    const { app, pupil } = locked();
    expect((await ask(app, OWN)).pupils).toMatchObject([{ name: 'Bo' }]);
    expect(await refusalOf(ask(app, LESSON))).toContain('PIN');
    expect(await refusalOf(ask(app, { ...OWN, beside: LESSON.of }))).toContain('PIN');
    expect(await refusalOf(replayOf(app, { query: LESSON, pupil }, NEVER_YIELD))).toContain('PIN');
    expect(await refusalOf(replayOf(app, { query: OWN, pupil }, NEVER_YIELD))).toContain(
      'No rounds',
    );
  });

  it('keeps the slides live, with names only if the teacher asked for them and allowed them', async () => {
    const { app } = locked();
    const projected = () => projectionOf(app, NEVER_YIELD);
    expect(await projected()).toBeUndefined();
    app.slides.open(LESSON);
    expect((await projected()).summary.rounds).toBe(2);
    expect(JSON.stringify(await projected())).not.toMatch(/"(Ada|Bo)"/);
    app.slides.change({ showsNames: true });
    expect(JSON.stringify(await projected())).not.toContain('Ada');
    app.typedText.allowNames([guestId('Ada')]);
    expect(JSON.stringify((await projected()).dots)).toContain('Ada');
  });
});
