import type { Selection } from '../../shared/results';
import { keepsMystery } from '../lessons/library';
import type { YieldPoint } from '../platform/job';
import type { ResultsContext } from './context';
import { playerId, select, type Selected } from './selection';

/** Who is looking. The class looks at the slides. */
export type Audience = 'teacher' | 'player' | 'class';

export const audienceAt = ({ lock }: ResultsContext): Audience =>
  lock.teacherOpen ? 'teacher' : 'player';

/** The other pupils' rounds would give the rule away, verdict and all. */
function withoutMystery({ current }: ResultsContext, selected: Selected, player: string): Selected {
  if (!keepsMystery(current.value.facts)) return selected;
  const { id } = current;
  const matches = selected.matches.filter(
    ({ lesson, opponent, pupil }) => lesson !== id || opponent !== 'mystery' || pupil.id === player,
  );
  if (matches.length === selected.matches.length) return selected;
  return { ...selected, matches, hidesMystery: true };
}

/** As much of a selection as this audience may see. */
export async function selectFor(
  audience: Audience,
  context: ResultsContext,
  selection: Selection,
  yieldPoint: YieldPoint,
): Promise<Selected> {
  const all = await select(context, selection, yieldPoint);
  if (audience === 'teacher') return all;
  const player = audience === 'player' ? playerId(context) : undefined;
  const selected = player === undefined ? all : withoutMystery(context, all, player);
  const { typedText, preferences } = context;
  const matches = typedText.withNamesHidden(selected.matches, preferences.translator, player);
  return { ...selected, matches };
}
