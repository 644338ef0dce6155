// The class's guesses at the mystery rule. Each pupil has one in a lesson, and may change it.
import { MYSTERY_KINDS, type MysteryKind } from '../../shared/domain';
import type { Records } from '../pupils/directory';
import { idFor } from '../store/record';
import type { Store } from '../store/store';
import { workIn } from './work';

export function guessOf(store: Store, lesson: string, pupil: string): MysteryKind | undefined {
  return store.get('guess', idFor(lesson, pupil))?.value.kind;
}

export function saveGuess(store: Store, lesson: string, pupil: string, kind: MysteryKind): void {
  store.write({ kind: 'guess', id: idFor(lesson, pupil), pupil, lesson, value: { kind } });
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
