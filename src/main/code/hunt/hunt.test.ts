import { describe, expect, test } from 'vitest';
import { BUGS, FIXES } from '../../../shared/bug-hunt';
import { english } from '../../../shared/i18n';
import { seededRandom } from '../../game/seeded';
import working from '../programs/bug_hunt.py?raw';
import { BUG_BY_ID } from './bugs';
import { Hunt } from './hunt';

const linesOf = (hunt) => hunt.program.source.trimEnd().split('\n');

function evidenceOf(hunt) {
  hunt.run();
  const { cases } = hunt.view;
  return {
    picks: [...new Set(cases.map(({ computer }) => computer))].sort(),
    wrong: cases
      .filter(({ wrong }) => wrong)
      .map(({ answer, computer, ending }) => `${answer} ${computer} ${ending}`)
      .sort(),
  };
}

const ALL = ['paper', 'rock', 'scissors'];

test.each([
  ['range', ['rock', 'scissors'], []],
  ['once', [expect.any(String)], []],
  ['winner', ALL, ['paper rock loss', 'rock paper win']],
  ['anything', ALL, ALL.map((pick) => `banana ${pick} loss`)],
  ['spelling', ALL, ['rock scissors loss', 'scissors scissors loss']],
  ['tie', ALL, ALL.map((shape) => `${shape} ${shape} loss`)],
])('a thousand rounds show the bug %s', (bug, picks, wrong) => {
  expect(evidenceOf(new Hunt(bug, seededRandom(1)))).toEqual({ picks, wrong });
});

describe.each(BUGS)('the bug %s', (bug) => {
  function found() {
    const hunt = new Hunt(bug, seededRandom(1));
    hunt.point(linesOf(hunt).indexOf(BUG_BY_ID[bug].broken.code[0]) + 1);
    return hunt;
  }

  test.each(FIXES)('is caught by fix %s only if the game then works', (fix) => {
    const hunt = found();
    hunt.fix(fix);
    expect(hunt.view).toMatchObject({ stage: 'test', cases: [], lesson: undefined });
    const { picks, wrong } = evidenceOf(hunt);
    const works = picks.length === 3 && wrong.length === 0;
    expect(hunt.stage).toBe(works ? 'caught' : 'failed');
    expect(hunt.program.source === working.replaceAll('\r', '')).toBe(works);
  });

  test('is closed in on by each wrong line', () => {
    const guilty = found().view.found;
    const hunt = new Hunt(bug, seededRandom(1));
    const innocent = linesOf(hunt).flatMap((code, index) =>
      code && !guilty.includes(index + 1) ? [index + 1] : [],
    );
    const [atFirst, ...later] = innocent.slice(0, 6).map((line) => {
      hunt.point(line);
      return hunt.view.suspects;
    });
    expect(atFirst).toBeUndefined();
    expect(later.at(-1)).toEqual({ first: guilty[0], last: guilty.at(-1) });
    const spare = later.map(({ first, last }) => last - first + 1 - guilty.length);
    const beforeTheEnd = spare.filter((lines) => lines > 0);
    expect(beforeTheEnd).toEqual([...new Set(beforeTheEnd)].sort((a, b) => b - a));
  });

  test('has something to say about every other line, and keeps its fixes until it is found', () => {
    const guilty = found().view.found;
    const hunt = new Hunt(bug, seededRandom(1));
    linesOf(hunt).forEach((code, index) => {
      if (!code || guilty.includes(index + 1)) return;
      hunt.point(index + 1);
      expect(english.text(hunt.view.lesson)).toMatch(`Line ${index + 1} is fine. It`);
    });
    hunt.fix(BUG_BY_ID[bug].right);
    expect(hunt.view).toMatchObject({ stage: 'find', found: [], fixes: [] });
  });
});

test('the page learns of a pick only once it is played', () => {
  const views = [0, 1, 2].map((number) => new Hunt('once', () => number).view);
  expect(views).toEqual([views[0], views[0], views[0]]);
});
