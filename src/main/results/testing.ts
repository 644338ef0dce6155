import { act } from '../app/testing';

/** Opens the questions and answers with these letters. */
export function answerQuiz(app, letters) {
  act(app, { type: 'open-quiz' });
  for (const choice of letters) act(app, { type: 'answer-quiz', choice });
  return app;
}

/** Catches the first bug, after pointing at these wrong lines and trying these wrong fixes. */
export async function catchBug({ hunts }, wrongLines = [], wrongFixes = []) {
  await hunts.move({ type: 'open', bug: 'range' });
  const guilty = hunts.open.program.source.split('\n').findIndex((line) => /randint/.test(line));
  for (const line of [...wrongLines, guilty + 1]) await hunts.move({ type: 'point', line });
  for (const fix of [...wrongFixes, 'b']) {
    await hunts.move({ type: 'fix', fix });
    await hunts.move({ type: 'run' });
  }
}
