// A lesson's own record of tries at bugs and stars. The bug or the star itself names no lesson, and
// so stays the pupil's when the lesson is deleted.
import type { ValueOf } from '../store/kinds';
import { idFor } from '../store/record';
import type { Store } from '../store/store';

export interface Try {
  lesson: string;
  pupil: string;
  goal: ValueOf<'tries'>['goal'];
  isRight: boolean;
}

/** Once the goal is reached, further tries at it in that lesson change nothing. */
export function noteTry(store: Store, { lesson, pupil, goal, isRight }: Try): void {
  const id = idFor(lesson, pupil, ...Object.values(goal));
  const { wrong = 0, isReached = false } = store.get('tries', id)?.value ?? {};
  if (isReached) return;
  const value = { goal, wrong: isRight ? wrong : wrong + 1, isReached: isRight };
  store.write({ kind: 'tries', id, pupil, lesson, value });
}
