// What the slides show: the results, and which slides belong to their lesson.
import { isDeepStrictEqual } from 'node:util';
import { describeRule } from '../../shared/phrases';
import { readyMadeLesson } from '../../shared/ready-made-lessons';
import {
  CHARTS,
  hasVerdicts,
  type MysteryEnding,
  type Projection,
  QUIZ_SLIDES,
  type Results,
  type ResultsQuery,
  type SlideId,
} from '../../shared/results';
import { ruleSet } from '../../shared/rule-sets';
import { tallyAnswers } from '../lessons/answers';
import { groupsIn } from '../lessons/groups';
import { countGuesses } from '../lessons/guesses';
import { type Facts, lessonById } from '../lessons/library';
import { matchRecordsOf } from '../lessons/matches';
import type { YieldPoint } from '../platform/job';
import { RobotStore } from '../robots/store';
import type { ResultsContext } from './context';
import { leadersOf } from './leaders';
import { gatherResults } from './results';

/** For the current lesson or the one that has just ended, with its two groups if it has them. */
function queryForLesson(context: ResultsContext): ResultsQuery {
  const { id, facts } = context.current.lastOpened ?? context.current.value;
  const hasGroups = facts.hasDiceGroups || groupsIn(context, id).size > 0;
  return { of: { scope: 'lesson', id }, beside: hasGroups ? 'groups' : undefined };
}

function slidesOf(
  { kind, comparison, summary }: Results,
  facts: Facts,
  hasEnding: boolean,
): SlideId[] {
  const isAsPlanned =
    !facts.opponent || (kind.opponent === facts.opponent && kind.rules === facts.rules);
  const own = isAsPlanned ? readyMadeLesson(facts.readyMade)?.slides : undefined;
  // The verdict on a mystery would give its ending away.
  const judged = CHARTS.filter((id) => id !== 'fairness' || !hasEnding || facts.revealed);
  const pay: SlideId[] = ruleSet(kind.rules).prizes ? ['pay'] : [];
  const charts: SlideId[] = hasVerdicts(summary) ? [...pay, ...judged] : ['dots', 'shares', 'grid'];
  const ending: SlideId[] = hasEnding ? ['guesses', 'reveal'] : [];
  return [...(comparison ? ['comparison' as const] : []), ...(own || [...charts, ...ending])];
}

/** Whoever is in the room can ask, so it holds no name, path or rule that the screen doesn't show. */
export async function projectionOf(
  context: ResultsContext,
  yieldPoint: YieldPoint,
): Promise<Projection | undefined> {
  const { showing, league } = context.slides;
  if (!showing) return undefined;
  const query = { ...(showing.query ?? queryForLesson(context)), names: showing.showsNames };
  const results = await gatherResults('class', context, { ...query, rows: 0 }, yieldPoint);
  const { lesson, kind } = results;
  const facts = lesson ? lessonById(context, lesson).facts : {};

  let ending: MysteryEnding | undefined;
  if (lesson && facts.started && kind.opponent === 'mystery') {
    const played = facts.revealed ? matchRecordsOf(context, lesson) : [];
    const rules = played.flatMap(({ mystery }) => mystery ?? []);
    // The teacher's own, unless it was picked anew and nobody has met it since.
    const rule = rules.find((met) => isDeepStrictEqual(met, facts.mystery)) ?? rules.at(-1);
    const answer = rule && { kind: rule.kind, rule: describeRule(rule) };
    ending = { guesses: countGuesses(context, lesson), answer };
  }
  const slides = slidesOf(results, facts, ending !== undefined);
  const robots = new RobotStore(context);
  const leaders =
    league && league.lesson === lesson
      ? leadersOf(league.played, (id) => !!robots.find(id, ''))
      : undefined;
  if (leaders && !slides.includes('league')) slides.push('league');
  const quiz = lesson ? tallyAnswers(context, { id: lesson, facts }) : [];
  if (quiz.length > 0) slides.push(...QUIZ_SLIDES);
  return { ...results, slides, ending, quiz, leaders, waiting: [], leftOut: [] };
}
