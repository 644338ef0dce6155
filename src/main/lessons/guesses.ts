// The class's guesses at the mystery rule. Each pupil has one in a lesson, and may change it.
import { MYSTERY_KINDS, type MysteryKind } from '../../shared/domain';
import type { Records } from '../pupils/directory';
import { idFor } from '../store/record';
import type { Store } from '../store/store';
import type { Lesson } from './library';
import { workIn } from './work';

export function guessOf(store: Store, lesson: string, pupil: string): MysteryKind | undefined {
  return store.get('guess', idFor(lesson, pupil))?.value.kind;
}

/** A reopened mystery is a secret from absentees alone, so that nobody mends a marked guess. */
export function isRevealedTo(store: Store, { id, facts }: Lesson, pupil: string): boolean {
  const guess = store.get('guess', idFor(id, pupil))?.value;
  return facts.revealed === true || (guess !== undefined && guess.sitting !== facts.sitting);
}

export function saveGuess(
  store: Store,
  { id, facts }: Lesson,
  pupil: string,
  kind: MysteryKind,
): void {
  const value = { kind, sitting: facts.sitting };
  store.write({ kind: 'guess', id: idFor(id, pupil), pupil, lesson: id, value });
}

/** By pupil. Of guesses under two names that were merged, the later counts. */
export function guessesIn(records: Records, lesson: string): Map<string, MysteryKind> {
  return new Map(workIn(records, 'guess', lesson).map(({ owner, value }) => [owner, value.kind]));
}

export function countGuesses(records: Records, lesson: string): Record<MysteryKind, number> {
  const guesses = [...guessesIn(records, lesson).values()];
  const counts = MYSTERY_KINDS.map((kind) => [
    kind,
    guesses.filter((guess) => guess === kind).length,
  ]);
  return Object.fromEntries(counts) as Record<MysteryKind, number>;
}
