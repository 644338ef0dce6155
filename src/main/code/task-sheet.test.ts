import { expect, test } from 'vitest';
import { taskSheetOf } from './task-sheet';

test.each([
  [
    'classic',
    { typed: 'rock', numbers: [1] },
    ["Computer's choice: rock", "It's a tie! Choose again."],
  ],
  ['classic', { typed: 'lizard', numbers: [] }, ['That is not a valid choice.']],
  ['numbers', { typed: '1', numbers: [0] }, ['The computer is scissor. You are rock. You won']],
  ['luck', { numbers: [1, 2] }, ['Matt says paper, computer says scissors:  computer wins!']],
  ['integer', { typed: '', numbers: [] }, ["You didn't type an integer"]],
])('the sheet for %s has the case %j', (exercise, given, prints) => {
  expect(taskSheetOf(exercise).cases).toContainEqual({ ...given, prints });
});

test.each(['classic', 'numbers', 'luck'])('the sample run of %s goes to the end', (exercise) => {
  expect(taskSheetOf(exercise).sampleRun.at(-1)).toBe('Thank you for playing, Matt');
});
