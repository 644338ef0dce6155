import { describe, expect, it } from 'vitest';
import { isDone } from '../../shared/contract/room';
import { questionById } from '../../shared/quiz';
import { quizOf, READY_MADE_IDS } from '../../shared/ready-made-lessons';
import { act, type } from '../app/testing';
import { classroom, MYSTERY, play, registerAt } from '../kiosk/testing';
import { tallyAnswers } from '../lessons/answers';
import { visit } from '../lessons/testing';
import { answerQuiz, catchBug } from './testing';

const questionAt = (app) => app.view().computer.lesson.nextQuestion?.id;
const adaAt = (app) => registerAt(app).pupils[0].progress;
const countsAt = (app) => tallyAnswers(app, app.current.value).map(({ counts }) => counts);

it.each(READY_MADE_IDS)('no one letter gets two of the %s lesson’s answers right', (lesson) => {
  const right = quizOf(lesson).map((id) => questionById(id).right);
  expect(right.sort()).toEqual(['a', 'b', 'c']);
});

describe('a pupil is done', () => {
  it('after the match and all three questions, at whichever computers', async () => {
    const { room, teacher, left, right } = await classroom();
    play(type(left, 'Ada'), 9);
    expect(questionAt(answerQuiz(left, 'a'))).toBeUndefined();
    expect(questionAt(play(left, 1))).toBe('due');
    act(answerQuiz(left, 'ab'), { type: 'new-player' });
    await room.settle(5);
    expect(adaAt(teacher)).toEqual({ done: 10, of: 10, todo: 'questions' });

    act(type(right, 'Ada'), { type: 'go', place: 'menu' });
    expect(questionAt(right)).toBe('settle');
    answerQuiz(right, 'abc');
    await room.settle(2);
    expect(isDone(adaAt(teacher))).toBe(true);
    expect(countsAt(teacher)).toEqual([
      { a: 1, b: 0, c: 0 },
      { a: 0, b: 1, c: 0 },
      { a: 1, b: 0, c: 0 },
    ]);
  });

  it('in a mystery only with a guess, unless the rule is out', async () => {
    const { room, teacher, left, right, first } = await classroom(MYSTERY);
    play(type(left, 'Ada'), 10);
    play(type(right, 'Bo'), 10);
    await room.settle(2);
    expect([adaAt(teacher).todo, questionAt(left)]).toEqual(['guess', undefined]);
    expect(questionAt(act(left, { type: 'guess', kind: 'copy' }))).toBe('even');
    teacher.teaching.revealToClass(first);
    await room.settle(2);
    expect(questionAt(right)).toBe('even');
  });

  it('not by answering questions that the teacher asked early', async () => {
    const { room, teacher, left } = await classroom({ readyMade: 'bug' });
    await catchBug(type(left, 'Ada'));
    expect(questionAt(left)).toBeUndefined();
    teacher.teaching.askQuestions();
    await room.settle(2);
    answerQuiz(left, 'bac');
    await room.settle(2);
    expect(countsAt(teacher)[0]).toEqual({ a: 0, b: 1, c: 0 });
    expect(adaAt(teacher)).toEqual({ done: 1, of: 6 });
  });
});

it('the first answer counts, even if the pupil answers again where it is not known', async () => {
  const { room, teacher, left, right } = await classroom();
  right.link.isCutOff = true;
  answerQuiz(play(type(left, 'Ada'), 10), 'a');
  await room.settle(2);
  answerQuiz(play(type(right, 'Ada'), 10), 'c');
  right.link.isCutOff = false;
  await room.settle(10);
  expect(teacher.store.all('answer')).toHaveLength(2);
  expect(countsAt(teacher)[0]).toEqual({ a: 1, b: 0, c: 0 });
});

it('the next pupil who gives no name has questions of their own', async () => {
  const { left } = await classroom();
  answerQuiz(play(type(left, ''), 10), 'abc');
  expect(questionAt(play(visit(left, ''), 10))).toBe('due');
});

it('a guest who hunted bugs and left stays on the register', async () => {
  const { room, teacher, left } = await classroom({ readyMade: 'bug' });
  await catchBug(type(left, 'Zed'));
  act(left, { type: 'new-player' });
  await room.settle(2);
  expect(registerAt(teacher).pupils.at(-1)).toMatchObject({ name: 'Zed', progress: { done: 1 } });
});
