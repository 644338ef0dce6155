// Lessons that a teacher has made up, to start again with any class.
import type { OwnLesson, SavedLesson } from '../../shared/contract/lessons';
import { fold } from '../../shared/folding';
import { message } from '../../shared/i18n';
import { freshId } from '../platform/entropy';
import { refuse } from '../platform/errors';
import type { Store } from '../store/store';

export function savedLessons(store: Store): SavedLesson[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return store
    .all('savedLesson')
    .map(({ id, value }) => ({ id, ...value }))
    .sort((a, b) => compare(a.label, b.label));
}

/** Gives its id. */
export function saveOwnLesson(store: Store, lesson: OwnLesson, id = freshId()): string {
  const label = lesson.label.trim() || refuse(message('plans.needsName'));
  const isTaken = savedLessons(store).some(
    (other) => other.id !== id && fold(other.label) === fold(label),
  );
  if (isTaken) refuse(message('plans.nameTaken', { label }));
  store.write({ kind: 'savedLesson', id, value: { ...lesson, label } });
  return id;
}

export function deleteSavedLesson(store: Store, id: string): void {
  store.write({ kind: 'savedLesson', id, value: null });
}
