// A pupil's work in a lesson besides their rounds: answers, a guess and tries.
import { compareText } from '../platform/order';
import type { Records } from '../pupils/directory';
import type { Present } from '../store/record';

type WorkKind = 'answer' | 'guess' | 'tries';

/**
 * Oldest first, each with the pupil whom it counts for now. Work belongs with the match that was
 * begun before it, so it is moved or left out with that match.
 */
export function workIn<K extends WorkKind>(
  { store, pupils }: Records,
  kind: K,
  lesson: string,
): { owner: string; value: Present<K>['value'] }[] {
  const byAge = (a: Present<WorkKind | 'side'>, b: Present<WorkKind | 'side'>): number =>
    a.rev - b.rev || compareText(a.id, b.id);
  const moves = store.ofLesson('move', lesson);
  const sides = moves.length > 0 ? store.ofLesson('side', lesson).sort(byAge) : [];
  const work = store.ofLesson(kind, lesson) as Present<WorkKind>[];
  return work.sort(byAge).flatMap(({ pupil, rev, value }) => {
    const side = sides.findLast((side) => side.pupil === pupil && side.rev <= rev);
    const move = moves.find((move) => move.id === side?.id && move.rev >= rev);
    const owner = move ? move.value.to : pupil;
    return owner === null
      ? []
      : { owner: pupils.directory.resolve(owner), value: value as Present<K>['value'] };
  });
}
