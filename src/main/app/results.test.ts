import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../shared/testing';
import { classesIn, saveClass } from '../pupils/classes';
import { typedPupilId } from '../lessons/identity';
import { erasePupil, mergePupil, startLesson } from '../lessons/manage';
import { runToEnd } from '../platform/job';
import { projectedResults, replayOf, resultsFor } from './results';
import { lessonChoices, rosterOf } from './results-selection';
import { emptyFolder, openApp, type } from './testing';

const ask = (app, query) => runToEnd(resultsFor(app, query));
const OWN = { of: { scope: 'player' } };
const LESSON = { of: { scope: 'lesson' } };
const act = (app, action) => app.act(app.view().turn, action);

/** Three past lessons, in which each player won one round. */
function withPastLessons() {
  const folder = emptyFolder();
  mkdirSync(join(folder, 'lessons'));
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
    writeFileSync(join(folder, 'lessons', `${lesson}.jsonl`), `${lines.join('\n')}\n`);
  }
  return openApp(folder);
}

describe('past rounds', () => {
  it.each([
    [{ scope: 'lesson', id: '2026-03-02' }, 'Ada Émile Zoe'],
    [{ scope: 'class', name: '7B' }, 'Ada Cy Di Émile Zoe'],
    [{ scope: 'dates', from: '2026-03-09', to: '2026-03-16' }, 'Bo Cy Di'],
    [{ scope: 'dates', from: '2026-03-15', to: '2026-03-03' }, 'Bo'],
    [{ scope: 'all' }, 'Ada Bo Cy Di Émile Zoe'],
  ])('of %j are those of %s, and the current lesson stays', (of, names) => {
    const app = withPastLessons();
    const { current } = app.lessons;
    expect(ask(app, { of }).pupils.map(({ name }) => name)).toEqual(names.split(' '));
    expect(app.lessons.current).toBe(current);
  });

  it('are counted again after a round, a merge, an erasure or an edit by hand', () => {
    const app = withPastLessons();
    const counts = () =>
      ask(app, { of: { scope: 'all' }, kind: { opponent: 'fair', seeded: false } })
        .pupils.map(({ name, score }) => `${name} ${score.win + score.draw + score.loss}`)
        .join();
    expect([counts(), counts()]).toEqual(Array(2).fill('Ada 1,Bo 1,Cy 1,Di 1,Émile 1,Zoe 1'));
    type(app, 'Ada', '1');
    expect(counts()).toBe('Ada 2,Bo 1,Cy 1,Di 1,Émile 1,Zoe 1');
    mergePupil(app.lessons, typedPupilId('Cy'), typedPupilId('Di'));
    expect(counts()).toBe('Ada 2,Bo 1,Di 2,Émile 1,Zoe 1');
    runToEnd(erasePupil(app.lessons, { name: 'Zoe' }));
    expect(counts()).toBe('Ada 2,Bo 1,Di 2,Émile 1');
    rmSync(join(app.lessons.store.folder, '2026-03-09.jsonl'));
    expect(counts()).toBe('Ada 2,Di 2,Émile 1');
  });

  it('are offered newest first, and list their pupils a page at a time', () => {
    const app = withPastLessons();
    const classes = runToEnd(lessonChoices(app)).flatMap(({ className }) => className ?? []);
    expect(classes).toEqual(['7b', '7C', '7B']);
    const { pupils, pupilCount } = ask(app, { of: { scope: 'all' }, rows: 2 });
    expect([pupils.length, pupilCount]).toEqual([2, 6]);
  });

  it('are compared by class, or by the groups of their lesson', () => {
    const app = withPastLessons();
    const parts = (query) =>
      ask(app, query).comparison.parts.map(({ title, pupils }) => [
        title.id ? inEnglish(title) : title,
        pupils,
      ]);
    const [of, beside] = ['7B', '7C'].map((name) => ({ scope: 'class', name }));
    expect(parts({ of, beside })).toEqual([
      ['7B', 5],
      ['7C', 1],
    ]);

    const id = '2026-03-02';
    const [ada, emile] = runToEnd(rosterOf(app, id));
    app.lessons.setGroups(id, { [ada.id]: 'B', [emile.id]: 'B' });
    expect(runToEnd(rosterOf(app, id)).map(({ group }) => group)).toEqual(['B', 'B', undefined]);
    expect(parts({ of: { scope: 'lesson', id }, beside: 'groups' })).toEqual([
      ['Group A', 0],
      ['Group B', 2],
    ]);
  });
});

describe('a player’s results', () => {
  it('open on the opponent just played', () => {
    const app = type(openApp(undefined, { opponent: 'mystery' }), 'Ada', '1', '1', '1');
    act(app, { type: 'go', place: 'menu' });
    act(app, { type: 'play', game: 'match', match: { opponent: 'mystery', rounds: 5 } });
    expect(ask(type(app, 'rock'), OWN)).toMatchObject({
      kind: { opponent: 'mystery' },
      summary: { rounds: 1 },
      leftOut: [{ opponent: 'fair', rounds: 3 }],
    });
  });

  it('hold a match between friends for each of them, from their own side', () => {
    const app = type(openApp(undefined, { game: 'match', opponent: 'friend' }), 'Ada', 'Bo');
    act(app, { type: 'choose', choice: 'rock', side: 'player' });
    act(app, { type: 'choose', choice: 'paper', side: 'opponent' });
    expect(ask(app, OWN)).toMatchObject({
      summary: { score: { win: 0, loss: 1 } },
      pupils: [{ name: 'Ada' }, { name: 'Bo', score: { win: 1 } }],
    });

    const later = type(openApp(app.launch.folder), 'bo');
    expect(ask(later, OWN).summary.score).toEqual({ win: 1, draw: 0, loss: 0 });
    const pupil = later.lessons.pupilOf(later.session);
    expect(runToEnd(replayOf(later, { query: OWN, pupil }))).toMatchObject({
      friend: 'Ada',
      rounds: [{ hands: { player: 'paper', opponent: 'rock' }, outcome: 'win' }],
    });
  });
});

it('tells the teacher, and no pupil, who on the class list has not played', () => {
  const app = openApp();
  saveClass(app.lessons.notes, '7B', ['Cy', 'Ada', 'Bo']);
  startLesson(app.lessons, { label: '', classId: classesIn(app.lessons.notes)[0].id });
  expect(ask(type(app, 'Bo', '1'), LESSON).waiting).toEqual(['Ada', 'Cy']);
  const kiosk = openApp(app.launch.folder, { kiosk: true, config: { classResults: true } });
  expect(ask(kiosk, LESSON)).toMatchObject({ summary: { rounds: 1 }, waiting: [] });
});

describe('a kiosk that hides the class’s results', () => {
  function locked() {
    const first = type(openApp(), 'Ada', '1');
    const app = openApp(first.launch.folder, { kiosk: true, config: { classResults: false } });
    app.lock.setPin('2468');
    return { app: type(app, 'Bo', '1'), pupil: first.lessons.pupilOf(first.session) };
  }

  it('shows a pupil only their own', () => {
    const { app, pupil } = locked();
    expect(ask(app, OWN).pupils).toMatchObject([{ name: 'Bo' }]);
    expect(() => ask(app, LESSON)).toRefuse('PIN');
    expect(() => ask(app, { ...OWN, beside: LESSON.of })).toRefuse('PIN');
    expect(() => runToEnd(replayOf(app, { query: LESSON, pupil }))).toRefuse('PIN');
    expect(() => runToEnd(replayOf(app, { query: OWN, pupil }))).toRefuse('No rounds');
  });

  it('keeps the projector live, with names only if the teacher asked for them', () => {
    const { app } = locked();
    const projected = () => runToEnd(projectedResults(app));
    expect(projected()).toBeUndefined();
    app.lock.projector = LESSON;
    expect(projected().summary.rounds).toBe(2);
    expect(JSON.stringify(projected())).not.toMatch(/"(Ada|Bo)"/);
    app.lock.projector = { ...LESSON, names: true };
    expect(JSON.stringify(projected().dots)).toContain('Ada');
  });
});
