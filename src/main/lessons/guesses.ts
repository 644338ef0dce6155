// The class's guesses at the mystery rule. Each pupil has one in a lesson, and may change it.
import { MYSTERY_KINDS, type MysteryKind } from '../../shared/domain';
import type { Notes } from '../notes/notes';
import { digestOf } from '../platform/entropy';

const idOf = (lesson: string, pupil: string): string => digestOf(`${lesson} ${pupil}`);

export function guessOf(notes: Notes, lesson: string, pupil: string): MysteryKind | undefined {
  return notes.get('guess', idOf(lesson, pupil))?.kind;
}

export function saveGuess(notes: Notes, lesson: string, pupil: string, kind: MysteryKind): void {
  notes.save('guess', idOf(lesson, pupil), { lesson, kind }, pupil);
}

export function countGuesses(notes: Notes, lesson: string): Record<MysteryKind, number> {
  const guesses = notes
    .latest('guess')
    .filter((note) => note.value.lesson === lesson && notes.unlessErased(note));
  const counts = MYSTERY_KINDS.map((kind) => [
    kind,
    guesses.filter(({ value }) => value.kind === kind).length,
  ]);
  return Object.fromEntries(counts) as Record<MysteryKind, number>;
}
