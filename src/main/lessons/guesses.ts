// The class's guesses at the mystery rule. Each pupil has one in a lesson, and may change it.
import { MYSTERY_KINDS, type MysteryKind } from '../../shared/domain';
import { idFor } from '../store/record';
import type { Store } from '../store/store';

export function guessOf(store: Store, lesson: string, pupil: string): MysteryKind | undefined {
  return store.get('guess', idFor(lesson, pupil))?.value.kind;
}

export function saveGuess(store: Store, lesson: string, pupil: string, kind: MysteryKind): void {
  store.write({ kind: 'guess', id: idFor(lesson, pupil), pupil, lesson, value: { kind } });
}

export function countGuesses(store: Store, lesson: string): Record<MysteryKind, number> {
  const guesses = store.ofLesson('guess', lesson);
  const counts = MYSTERY_KINDS.map((kind) => [
    kind,
    guesses.filter(({ value }) => value.kind === kind).length,
  ]);
  return Object.fromEntries(counts) as Record<MysteryKind, number>;
}
