import { CARDS, type Question } from '../../../shared/answers';
import type { AnyShape, Outcome } from '../../../shared/domain';
import { type Message, message } from '../../../shared/i18n';
import { UNNAMED } from '../../../shared/names';
import { goalByHand } from '../../../shared/robots';
import { playsOtherRules, ruleSet } from '../../../shared/rule-sets';
import type { MatchSetup, Remark } from '../../../shared/view';
import { greet } from '../greeting';
import { COMPUTERS, playerAfter } from '../opponents';
import { sumUp } from '../opponents/mind-reader';
import type { Person, PlayedRound } from '../round';
import { hasUsualShapes, scoreOf, totalsOf } from '../rules';
import { draw, reveal, sealPick } from '../seal';
import { addPick, type FriendPick } from './friend-picks';
import { cardsFor, ladderEnding } from './ladder-match';
import {
  boardOf,
  finalResultOf,
  type Match,
  type MatchTerms,
  withUsualShapes,
} from './match-board';
import type { Challenge, Game, GameContext, GameState, Input, Step } from './mode';
import { askShape, shapeIn } from './questions';
import { type Names, namesOf, saysLine } from './says';

interface State extends GameState {
  match: Match;
  /** The computer's reason. It gives the pick away, so it waits for the reveal. */
  noticed?: Remark;
  /** Between friends, the pick that came first. */
  waiting?: FriendPick<AnyShape>;
}

const WORKSHOP_ROUNDS = 10;

const ASK_FRIEND: Question = { id: 'friend-name', prompt: message('match.askFriend'), choices: [] };

function deal(match: Match, { readRounds, random, seal }: GameContext): State {
  const { opponent, played, rounds, firstTo } = match;
  const round = played.length + 1;
  const { shapes } = ruleSet(match.rules);
  const question = askShape(
    firstTo ? message('match.round', { round }) : message('match.ask', { round, rounds }),
    shapes,
  );
  if (opponent === 'friend') return { match, question: { ...question, shortcuts: 'two-players' } };
  if (opponent === 'fair')
    return { match, question, pick: sealPick(draw({ first: 1, shapes }, random), seal) };

  // Only the mind reader remembers a player from one match to the next.
  const history = opponent === 'mind-reader' ? readRounds : withUsualShapes(match).played;
  const setup = { mystery: match.mystery, rules: match.challenge?.robot.rules };
  const computer = playerAfter(history, () => COMPUTERS[opponent](setup));
  const shape = computer.choose(random);
  const noticed = computer.explain?.(shape);
  return { match, question, noticed, pick: sealPick({ shape }, seal) };
}

function termsOf(challenge: Challenge): MatchTerms {
  const { rules, rung } = challenge.robot;
  const rounds = rung ? goalByHand(rung.id).rounds : WORKSHOP_ROUNDS;
  return { challenge, opponent: rules ? 'robot' : 'mind-reader', rounds };
}

function allowed(setup: MatchSetup): MatchTerms {
  const hasOthers = setup.rules !== 'standard' && playsOtherRules(setup.opponent);
  return { ...setup, rules: hasOthers ? setup.rules : undefined };
}

function begin(setup: MatchTerms, context: GameContext, friend?: Person): State {
  const mystery = setup.opponent === 'mystery' ? context.mysteryRule() : undefined;
  return deal({ ...setup, friend, mystery, played: [], remarks: [] }, context);
}

function whoWon({ opponent }: Match, result: Outcome, names: Names): Message {
  if (result === 'draw') return message('match.draw');
  if (result === 'win') return message('match.won', { winner: names.player });
  if (opponent === 'friend' || opponent === 'robot')
    return message('match.won', { winner: names.opponent });
  // A round's lines call these "computer", which can't begin a sentence.
  return message(opponent === 'mind-reader' ? 'match.mindReaderWon' : 'match.computerWon');
}

function ending(match: Match, result: Outcome, names: Names): Message[] {
  const { played, friend, rules } = match;
  const score = scoreOf(played);
  const { player: name, opponent: rival } = names;
  const { player: win, opponent: loss } = totalsOf(played, rules);
  return [
    friend
      ? message('match.friendsScore', { ...score, name, rival })
      : message('match.finalScore', score),
    ...(ruleSet(rules).prizes ? [message('match.finalPoints', { name, rival, win, loss })] : []),
    whoWon(match, result, names),
  ];
}

function finishRound(state: State, thrown: PlayedRound, context: GameContext): Step<State> {
  const { opponent: against, friend, mystery, firstTo, challenge, rules } = state.match;
  const length = firstTo ? { firstTo } : { matchRounds: state.match.rounds };
  const round = {
    ...thrown,
    ...length,
    against,
    friend,
    mystery,
    rules,
    rung: challenge?.robot.rung?.id,
  };
  const remarks = state.noticed ? [state.noticed] : [];
  const match = { ...state.match, played: [...state.match.played, round.hands], remarks };
  const names = namesOf(context, friend?.name ?? challenge?.robot.name);
  const lines = [saysLine(names, round), ...remarks.map(({ line }) => line)];

  const result = finalResultOf(match);
  if (!result) {
    const readRounds = [...context.readRounds, round.hands].filter(hasUsualShapes);
    return { state: deal(match, { ...context, readRounds }), round, lines, quiet: true };
  }
  const usual = withUsualShapes(match);
  const summary = against === 'mind-reader' ? sumUp(usual.played) : [];
  const cards = cardsFor(usual, round.seal);
  const ladder = ladderEnding({ ...usual, cards });
  return {
    state: { match: { ...match, remarks: summary, cards }, question: ladder.question },
    round,
    lines: [
      ...lines,
      ...ending(match, result, names),
      ...ladder.lines,
      ...summary.map(({ line }) => line),
    ],
    quiet: true,
  };
}

function pickCard(state: State, { choice }: Input): Step<State> {
  const picked = state.match.cards?.[CARDS.findIndex((card) => card === choice)];
  if (!picked) return { state, lines: [message('ladder.pickCard')] };
  const match = { ...state.match, picked };
  const { question, lines } = ladderEnding(withUsualShapes(match));
  return { state: { match, question }, lines };
}

function afterMatch(state: State, { choice }: Input, context: GameContext): Step<State> {
  const { match, question } = state;
  if (!choice) {
    return {
      state,
      lines: [message(question.id === 'next-rung' ? 'invalidChoice' : 'onlyYesOrNo')],
    };
  }
  if (choice === 'no' || choice === 'back') return { leaveTo: match.challenge?.from };
  if (!match.challenge) return { state: begin(match, context, match.friend), fresh: true };

  // Looked up afresh, since the last match may have won a star or earned a hint.
  const { robot, from } = match.challenge;
  const rival = (choice === 'next' && robot.rung?.next) || robot;
  const challenge = context.findChallenge(rival.id, from);
  return challenge ? { state: begin(termsOf(challenge), context), fresh: true } : { leaveTo: from };
}

export const match: Game<State> = {
  start(context) {
    const setup = context.challenge ? termsOf(context.challenge) : allowed(context.match);
    if (context.soFar) return { state: deal({ ...setup, ...context.soFar, remarks: [] }, context) };
    if (setup.opponent !== 'friend') return { state: begin(setup, context) };
    return { state: { match: { ...setup, played: [], remarks: [] }, question: ASK_FRIEND } };
  },

  answer(state, input, context) {
    const { match, question, pick } = state;
    if (question.id === 'friend-name') {
      const { person, lines } = greet(input.text, UNNAMED.opponent, context.roll, input.pupil);
      return { state: person ? begin(match, context, person) : state, lines };
    }
    if (question.id === 'rule') return pickCard(state, input);
    if (finalResultOf(match)) return afterMatch(state, input, context);

    const shape = shapeIn(input);
    if (!shape) return { state, lines: [message('invalidChoice')] };
    if (pick) return finishRound(state, reveal(pick, shape), context);
    const { waiting, round } = addPick(state.waiting, { shape, side: input.side ?? 'player' });
    return round
      ? finishRound(state, round, context)
      : { state: { ...state, waiting }, quiet: true };
  },

  board: ({ match, waiting }) => ({ match: boardOf(match, waiting?.side) }),
};
