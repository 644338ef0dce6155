import { message } from '../../shared/i18n';
import {
  GROUPS,
  PUPILS_A_PAGE,
  type Replay,
  type Results,
  type ResultsQuery,
  type RoundKind,
} from '../../shared/results';
import { compare, type Contender, summaryOf } from '../analysis/figures';
import { kindsIn, ofKind, playedBy, sameKind, withFriendsSides } from '../analysis/matches';
import { dotsOf, roundsToCompare, tallyPupils } from '../analysis/pupils';
import { outcomeOf } from '../game/rules';
import { groupName, groupsIn } from '../lessons/groups';
import { dayOfLesson } from '../lessons/library';
import { UserError } from '../platform/errors';
import { type YieldPoint, runInSlices } from '../platform/job';
import { type Audience, audienceAt, selectFor } from './audience';
import type { ResultsContext } from './context';
import { inNameOrder, notPlayed, type Selected } from './selection';

function requireAllowed({ lock }: ResultsContext, { of, beside }: ResultsQuery): void {
  if ((of.scope !== 'player' || beside) && !lock.showsClassResults)
    throw new UserError(message('pin.locked'));
}

/** A player is shown what they played last, and a class what it played most. */
function kindToOpenOn(
  { player, seed, current }: ResultsContext,
  { of }: ResultsQuery,
  { matches }: Selected,
): RoundKind {
  const last = player.session.rounds.at(-1);
  const own = of.scope === 'player';
  const { facts } = current;
  const expected =
    last && (own || !facts.opponent)
      ? { opponent: last.against, rules: last.rules }
      : { opponent: facts.opponent ?? 'fair', rules: facts.rules };
  const justPlayed = { ...expected, seeded: seed !== undefined };
  if (own && last) return justPlayed;
  const { opponent, seeded, rules } = (own ? matches.at(-1) : kindsIn(matches)[0]) ?? justPlayed;
  return { opponent, seeded, rules };
}

function groupsOf(context: ResultsContext, { matches, lesson }: Selected): Contender[] {
  const lessons = [...new Set(matches.map((match) => match.lesson))];
  const groups = new Map(lessons.map((id) => [id, groupsIn(context, id)]));
  const sides = withFriendsSides(matches);
  return GROUPS.map((group) => ({
    title: groupName(group, lesson?.facts),
    matches: sides.filter((side) => groups.get(side.lesson)?.get(side.pupil.id) === group),
  }));
}

export async function gatherResults(
  audience: Audience,
  context: ResultsContext,
  query: ResultsQuery,
  yieldPoint: YieldPoint,
): Promise<Results> {
  const { of, beside, names, rows = PUPILS_A_PAGE } = query;
  const selected = await selectFor(audience, context, of, yieldPoint);
  const kind = query.kind ?? kindToOpenOn(context, query, selected);
  const matches = ofKind(selected.matches, kind);
  const pupils = await runInSlices(tallyPupils(withFriendsSides(matches)), yieldPoint);
  const summary = await runInSlices(summaryOf(matches, kind.rules), yieldPoint);
  const { title } = selected;
  const shown = { ...selected, matches };

  let contenders: Contender[] | undefined;
  if (beside === 'groups') contenders = groupsOf(context, shown);
  else if (beside) {
    const other = await selectFor(audience, context, beside, yieldPoint);
    contenders = [shown, { ...other, matches: ofKind(other.matches, kind) }].map((part) => {
      return { title: part.title, matches: withFriendsSides(part.matches) };
    });
  }

  const rules = new Set<string>();
  for (const { mystery: rule } of matches)
    if (rule) rules.add(rule.kind === 'favourite' ? rule.favourite : rule.kind);
  const listsWaiting = of.scope === 'lesson' && !context.lock.confined;
  return {
    lesson: selected.lesson?.id,
    day: selected.lesson && (dayOfLesson(selected.lesson.id) ?? selected.matches[0]?.day),
    title,
    kind,
    summary,
    dots: dotsOf(pupils, roundsToCompare(matches, pupils), names, kind.rules),
    comparison:
      contenders && (await runInSlices(compare(contenders, names, kind.rules), yieldPoint)),
    pupils: inNameOrder(context, rows > 0 ? pupils : [])
      .slice(0, rows)
      .map(({ id, name, score }) => ({ id, name, score })),
    pupilCount: pupils.length,
    waiting: listsWaiting ? notPlayed(context, selected) : [],
    rules: rules.size,
    leftOut: kindsIn(selected.matches).filter((other) => !sameKind(other, kind)),
    hidesMystery: selected.hidesMystery,
  };
}

export async function resultsFor(
  context: ResultsContext,
  query: ResultsQuery,
  yieldPoint: YieldPoint,
): Promise<Results> {
  requireAllowed(context, query);
  return gatherResults(audienceAt(context), context, query, yieldPoint);
}

export async function replayOf(
  context: ResultsContext,
  { query, pupil, place }: { query: ResultsQuery; pupil: string; place?: number },
  yieldPoint: YieldPoint,
): Promise<Replay> {
  requireAllowed(context, query);
  const selected = await selectFor(audienceAt(context), context, query.of, yieldPoint);
  const kind = query.kind ?? kindToOpenOn(context, query, selected);
  const matches = ofKind(playedBy(pupil, selected.matches), kind);
  const shown = Math.min(place ?? Infinity, matches.length);
  const match = matches[shown - 1];
  if (!match) throw new UserError(message('results.empty'));
  const { day, friend } = match;
  const rounds = match.rounds.map((hands) => ({ hands, outcome: outcomeOf(hands) }));
  return { place: shown, matches: matches.length, day, friend: friend?.name, rounds };
}
