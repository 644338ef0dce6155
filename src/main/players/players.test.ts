import { describe, expect, it } from 'vitest';
import { openApp, type, versionOneFolder } from '../app/testing';
import { erase, said, textIn, visit, withClass } from '../lessons/testing';
import { NEVER_YIELD } from '../platform/job';
import { recordOf } from '../results/own-record';
import { select } from '../results/selection';
import { openRoom } from '../room/testing';
import { isEnoughToSuggest } from './players';

const nextDay = (app) => openApp(app.launch.folder);
const offered = (app) => app.players.recent.map(({ name }) => name);

describe('at home', () => {
  it('the welcome offers those who have played, the latest first, and welcomes them back', () => {
    const app = type(openApp(), 'Mia', '1');
    expect(said(visit(app, 'Leo'))).toEqual(['Hello, Leo']);
    expect(offered(nextDay(app))).toEqual(['Leo', 'Mia']);
    expect(said(type(nextDay(app), 'mia'))).toEqual(['Hello, mia', 'Welcome back']);
  });

  it('somebody who gave no name is not remembered', () => {
    expect(offered(nextDay(type(openApp(), '', '1')))).toEqual([]);
  });

  it('with names off, nobody is offered and nothing new names them', () => {
    const app = type(openApp(), 'Mia', '1');
    app.changeSettings({ storeNames: false });
    visit(app, 'Leo', '1').preferences.choose({ handColour: 'green' });
    expect(offered(nextDay(app))).toEqual([]);
    expect(textIn(app.launch.folder)).not.toContain('Leo');
  });

  it('a deleted player is a stranger again', () => {
    const app = type(openApp(), 'Mia', '1');
    erase(app, 'Mia');
    expect(offered(nextDay(app))).toEqual([]);
    expect(said(type(nextDay(app), 'Mia'))).toEqual(['Hello, Mia']);
  });

  it('a hand colour and a language are the player’s, not the computer’s', () => {
    const app = type(openApp(), 'Mia');
    const usual = app.preferences.values;
    app.preferences.choose({ handColour: 'green', language: 'fr' });
    expect(visit(app, 'Leo').preferences.values).toEqual(usual);
    expect(type(nextDay(app), 'Mia').preferences.values).toMatchObject({
      handColour: 'green',
      language: 'fr',
    });
  });

  it('a language chosen at the welcome goes with whoever then gives their name', () => {
    const app = openApp();
    app.preferences.choose({ language: 'de' });
    type(app, 'Mia');
    expect(nextDay(app).preferences.values.language).toBe('en');
    expect(type(nextDay(app), 'Mia').preferences.values.language).toBe('de');
  });

  it('a record has the player’s rounds of every day, and nobody else’s', async () => {
    const app = visit(type(openApp(), 'Mia', '1', '1', '2'), 'Leo', '3', '3', '3', '3');
    const { matches } = await select(type(nextDay(app), 'Mia'), { scope: 'player' }, NEVER_YIELD);
    expect(recordOf(matches, 0)).toMatchObject({
      rounds: 3,
      favourite: { shape: 'rock', times: 2, total: 3 },
    });
  });
});

it('a kiosk offers nobody', () => {
  expect(offered(nextDay(type(openApp(versionOneFolder()), 'Mia', '1')))).toEqual([]);
});

it('a listed name says so if it has played this lesson, or is at another computer', async () => {
  const room = openRoom();
  const [first, second] = [withClass(await room.teacher(), '7B', 'Olivia'), await room.pupil()];
  visit(first, 'Olivia', '1');
  await room.settle();
  expect(said(visit(second, 'Olivia')).join()).toContain('PC-1');
  visit(first, 'Sam');
  await room.settle();
  expect(said(visit(second, 'Olivia')).join()).toMatch(/Olivia has .*played/);
});

it.each([
  ['a', false],
  ['ad', true],
  ['é', false],
  ['д', false],
  ['да', true],
  ['ع', false],
  ['عل', true],
  ['क', false],
  ['कम', true],
  ['李', true],
  ['a ', false],
])('“%s” is enough to list pupils of any class: %s', (text, isEnough) => {
  expect(isEnoughToSuggest(text)).toBe(isEnough);
});
