import { type App, expect, PIN } from './app';
import { shoot } from './friends';
import { codeTour } from './code-tour';
import { knockoutTour } from './knockout-tour';
import { otherRulesTour } from './other-rules-tour';
import { marksTour } from './marks-tour';
import { resultsTour } from './results-tour';
import { robotsTour } from './robots-tour';
import { teacherTour } from './teacher-tour';

type Look = (where: string) => Promise<void>;

/** Visits every screen and dialog from the welcome on, and calls `look` at each. */
export async function tour(app: App, name: string, look: Look) {
  await playTour(app, name, look);
  for (const part of [
    resultsTour,
    otherRulesTour,
    robotsTour,
    codeTour,
    knockoutTour,
    teacherTour,
    marksTour,
  ])
    await part(app, look);
}

export async function playTour(app: App, name: string, look: Look) {
  const see = async (where: string, text: string | RegExp) => {
    await expect(app.page.getByText(text).first()).toBeAttached();
    await expect(app.page.locator('body :focus')).toBeVisible();
    await look(where);
  };
  const match = async (opponent: string) => {
    await app.press('Escape');
    await app.activate(/^Match/);
    await app.page.getByRole('radio', { name: opponent }).check();
  };

  await see('welcome', 'What is your name?');
  await app.activate('English');
  await see('languages', 'Language');
  await app.press('Enter');
  await app.enter(name);
  await app.activate('How I play');
  await see('how I play', 'Read aloud');
  await app.press('Enter');
  await expect(app.button('Fox')).toBeFocused();
  await see('pictures', 'Cancel');
  await app.press('Enter');
  await expect(app.button('Change picture')).toBeFocused();
  await app.press('Escape');
  await see('menu', 'Say goodbye');
  await app.press('Enter');
  await see('classic', 'Choose from');
  await app.press('3');
  await see('classic result', 'Rolled');
  await app.activate('Sealed pick');
  await see('seal', 'fingerprint');
  await app.press('Escape');
  await app.press('F1');
  await see('help', 'Can the computer cheat?');
  await app.press('Escape', 'Escape');
  await app.activate(/^Numbers/);
  await see('numbers', 'quit (3)');
  await app.press('Escape');
  await app.activate(/^Is it/);
  await app.enter(' -3.45 ');
  await see('integer', 'Not an integer');

  await match('Mind reader');
  await see('set-up', 'Who will you play against?');
  await app.press('Enter', ...'1111111');
  await see('mind reader', 'Round 8');
  await app.activate('Tell me more');
  await see('remark', 'Close');
  await app.press('Escape');
  await app.press(...'111');
  await see('match end', 'Final score');
  await match('Mystery');
  await app.press('Enter', '1');
  await see('mystery', 'Round 2');
  await app.activate('Guess the rule');
  await see('guess', 'What is the mystery rule?');
  await app.press('Escape');
  await match('Friend');
  await app.enter('', name);
  await app.press(...'ak');
  await see('friend', 'Round 2');
  await app.press('Escape');
  await see('leaving a friend', 'This match is not over');
  await app.press('Escape');
  await shoot(app, ...Array(9).fill('ak'));
  await see('friend wins', 'wins the match!');
  await match('Fair computer');
  await app.page.getByRole('radio', { name: 'First to' }).check();
  await app.page.getByLabel('How many wins?').fill('1');
  await see('set-up by wins', 'First to 1 win');
  await app.press('Enter');
  await see('first to', 'Round 1');
  // Once it is won, the throws that are left over are dropped.
  await app.press(...'1231321312');
  await app.enter('n');
  await see('goodbye', 'Another game');
  await app.press('Escape');
  await app.expectScreen('Hello');
}

/** The screens that only a kiosk has. It must be new, with a short idle time. */
export async function kioskTour(app: App, look: Look) {
  await look('first PIN');
  await app.enter(PIN, PIN, 'Al');
  await app.expectScreen('Hello, Al');
  await app.press('ControlOrMeta+,');
  await app.enter('1111');
  await expect(app.page.getByRole('alert')).toContainText('PIN is wrong');
  await look('PIN');
  await app.press('Escape');
  await expect(app.page.getByRole('timer')).toBeVisible();
  await look('countdown');
  await app.press('Enter');
  await app.openTeacher(undefined, PIN);
  await app.activate('Pause everyone');
  await app.press('Escape');
  await app.expectScreen('Paused');
  await look('paused');
}
