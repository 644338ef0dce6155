import type { BugId, HuntMove, OpenBug, TestCase } from '../../../shared/bug-hunt';
import { SHAPES } from '../../../shared/domain';
import { type Message, message, sentences } from '../../../shared/i18n';
import { t, text } from '../../ui/language.svelte';

export const roundsIn = (cases: readonly TestCase[]): number =>
  cases.reduce((rounds, { count }) => rounds + count, 0);

function clueFor(id: BugId, suspects: OpenBug['suspects']): Message {
  const clue = message(`hunt.bugs.${id}.clue`);
  if (!suspects) return clue;
  const { first, last } = suspects;
  const where =
    first === last ? message('hunt.lookAt', { line: first }) : message('hunt.lookIn', suspects);
  return sentences(where, clue);
}

/** What has just happened, and what to make of it or do next. */
export function guidanceFor({ id, stage, lesson, cases, suspects }: OpenBug): [string, string] {
  switch (stage) {
    case 'find':
      if (lesson) return [text(lesson), t('hunt.clue', { clue: clueFor(id, suspects) })];
      return [t(`hunt.bugs.${id}.report`), t(cases.length ? 'hunt.findLine' : 'hunt.testFirst')];
    case 'choose':
      return [t('hunt.found'), t('hunt.whichFix')];
    case 'test':
      return [t('hunt.fixed'), t('hunt.testFix')];
    default:
      return [t(`hunt.${stage}`), text(lesson ?? '')];
  }
}

/** What a screen reader says after a move. */
export function newsOf({ type }: HuntMove, bug: OpenBug): string[] {
  if (type === 'play') return bug.last?.output ?? [];
  if (bug.stage === 'choose' && type === 'point') return [t('hunt.found')];
  if (type !== 'run') return guidanceFor(bug);
  const picks = SHAPES.map((shape) => {
    const count = roundsIn(bug.cases.filter(({ computer }) => computer === shape));
    return t('hunt.pickCount', { shape: t(`shapes.${shape}`), count });
  });
  const evidence = [t('hunt.ran', { rounds: roundsIn(bug.cases) }), t('hunt.bars'), ...picks];
  const [outcome, advice] = guidanceFor(bug);
  return bug.stage === 'find' ? [...evidence, advice] : [outcome, advice];
}
