import type { Hands } from '../../../../shared/domain';
import { type Message, message } from '../../../../shared/i18n';
import { scoreOf } from '../../rules';
import { gather, logLuck, type Evidence } from './evidence';
import { HABITS, habit, situationCount, situationOf, yours } from './habits';
import { DIGITS, MY_LAST, NO_PAST, ORIGIN, remember } from './past';
import { sayHabit, type Remark } from './wording';

/** The habits short enough to take home, simplest first. */
const MEMORABLE = [
  HABITS.favourite,
  HABITS.step,
  habit('player', MY_LAST, []),
  habit('player', ORIGIN, [yours(1)]),
  HABITS.stepAfterResult,
  HABITS.afterRound,
  HABITS.afterTwoShapes,
];

/** A random player is told of a habit, or called predictable, at most this often. */
const FALSE_ALARM = 0.025;

/** Habits change, so older rounds would only blur them. */
const RECENT_ROUNDS = 300;

/** Remarks for the end of a match: the strongest habit, and how predictable the player was. */
export function sumUp(history: readonly Hands[]): Remark[] {
  if (history.length === 0) return [];
  return [strongestHabit(history, FALSE_ALARM), predictability(history, FALSE_ALARM)];
}

/**
 * The same for a player's own page, which names a habit only if it is beyond luck. The page may be
 * looked at after every round, so that many looks share the chance of a false alarm.
 */
export function sumUpLately(history: readonly Hands[]): Message[] {
  if (history.length === 0) return [];
  const lately = history.slice(-RECENT_ROUNDS);
  const falseAlarm = FALSE_ALARM / RECENT_ROUNDS;
  const { line, detail } = strongestHabit(lately, falseAlarm);
  const habitLine = detail?.id === 'mind.strongest' ? line : message('next.even');
  return [habitLine, predictability(lately, falseAlarm).line];
}

function strongestHabit(history: readonly Hands[], falseAlarm: number): Remark {
  const pasts = [NO_PAST];
  for (const hands of history) pasts.push(remember(pasts.at(-1) ?? NO_PAST, hands));
  let strongest: Evidence | undefined;
  // The log of how many habits this striking a random player would show. One or more is nothing.
  let logFlukes = 0;
  for (const memorable of MEMORABLE) {
    const examples = new Map(pasts.map((past) => [situationOf(memorable, past), past]));
    // Among this many tries, some look striking by luck alone.
    const tries = MEMORABLE.length * situationCount(memorable) * DIGITS.length;
    for (const past of examples.values()) {
      for (const expected of DIGITS) {
        const evidence = gather(pasts, memorable, past, expected);
        const flukes = logLuck(evidence) + Math.log(tries);
        if (flukes < logFlukes) [strongest, logFlukes] = [evidence, flukes];
      }
    }
  }
  if (!strongest) return { line: message('mind.noHabit') };
  const beyondLuck = logFlukes < Math.log(falseAlarm);
  return {
    line: sayHabit(strongest),
    detail: message(beyondLuck ? 'mind.strongest' : 'mind.maybeLuck'),
  };
}

/** Counts the rounds that the mind reader won, so the figure agrees with the score on screen. */
function predictability(history: readonly Hands[], falseAlarm: number): Remark {
  const total = history.length;
  const hits = scoreOf(history).loss;
  const beyondLuck = logLuck({ hits, total }) < Math.log(falseAlarm);
  const verdict = beyondLuck ? 'predictable' : 3 * hits > total ? 'unclear' : 'hard';
  return { line: message(`mind.${verdict}`, { hits, total }), detail: message('mind.chance') };
}
