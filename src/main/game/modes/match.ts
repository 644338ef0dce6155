import type { Question } from '../../../shared/answers';
import { type Outcome, SHAPES } from '../../../shared/domain';
import { type Message, message } from '../../../shared/i18n';
import { UNNAMED } from '../../../shared/names';
import type { Remark } from '../../../shared/view';
import { greet } from '../greeting';
import { COMPUTERS, playerAfter } from '../opponents';
import { roundsByHand } from '../opponents/ladder';
import { sumUp } from '../opponents/mind-reader';
import type { Person, PlayedRound } from '../round';
import { scoreOf } from '../rules';
import { reveal, sealPick } from '../seal';
import { addPick, type FriendPick } from './friend-picks';
import { boardOf, finalResultOf, type Match, type MatchTerms } from './match-board';
import type { Game, GameContext, GameState, Input, Step } from './mode';
import { askShape, BACK_TO_LADDER, PLAY_AGAIN, shapeIn } from './questions';
import { type Names, namesOf, saysLine } from './says';

interface State extends GameState {
  match: Match;
  /** The computer's reason. It gives the pick away, so it waits for the reveal. */
  noticed?: Remark;
  /** Between friends, the pick that came first. */
  waiting?: FriendPick;
}

const ASK_FRIEND: Question = { id: 'friend-name', prompt: message('match.askFriend'), choices: [] };

function deal(match: Match, { readRounds, random, seal }: GameContext): State {
  const { opponent, played, rounds } = match;
  const question = askShape(message('match.ask', { round: played.length + 1, rounds }));
  if (opponent === 'friend') return { match, question: { ...question, shortcuts: 'two-players' } };

  // Only the mind reader remembers a player from one match to the next.
  const history = opponent === 'mind-reader' ? readRounds : played;
  const setup = { mystery: match.mystery, rules: match.challenge?.robot.rules };
  const computer = playerAfter(history, () => COMPUTERS[opponent](setup));
  const shape = computer.choose(random);
  const number = opponent === 'fair' ? SHAPES.indexOf(shape) + 1 : undefined;
  const noticed = computer.explain?.(shape);
  return { match, question, noticed, pick: sealPick({ shape, number }, seal) };
}

function setupOf({ challenge, match }: GameContext): MatchTerms {
  if (!challenge) return match;
  const { id, rules } = challenge.robot;
  return { challenge, opponent: rules ? 'robot' : 'mind-reader', rounds: roundsByHand(id) };
}

function begin(setup: MatchTerms, context: GameContext, friend?: Person): State {
  const mystery = setup.opponent === 'mystery' ? context.mysteryRule() : undefined;
  return deal({ ...setup, friend, mystery, played: [], remarks: [] }, context);
}

const climbed = (match: Match): boolean =>
  match.challenge?.from === 'ladder' && finalResultOf(match) === 'win';

function ending({ played, friend }: Match, result: Outcome, names: Names): Message[] {
  const score = scoreOf(played);
  const { player: name, opponent: rival } = names;
  return [
    friend
      ? message('match.friendsScore', { ...score, name, rival })
      : message('match.finalScore', score),
    result === 'draw'
      ? message('match.draw')
      : message('match.won', { winner: result === 'win' ? name : rival }),
  ];
}

function finishRound(state: State, thrown: PlayedRound, context: GameContext): Step<State> {
  const { opponent: against, friend, mystery, firstTo, challenge } = state.match;
  const round = { ...thrown, against, friend, mystery, firstTo };
  const remarks = state.noticed ? [state.noticed] : [];
  const match = { ...state.match, played: [...state.match.played, round.hands], remarks };
  const names = namesOf(context, friend?.name ?? challenge?.robot.name);
  const lines = [saysLine(names, round), ...remarks.map(({ line }) => line)];

  const result = finalResultOf(match);
  if (!result) {
    const readRounds = [...context.readRounds, round.hands];
    return { state: deal(match, { ...context, readRounds }), round, lines, quiet: true };
  }
  const summary = against === 'mind-reader' ? sumUp(match.played) : [];
  return {
    state: {
      match: { ...match, remarks: summary },
      question: climbed(match) ? BACK_TO_LADDER : PLAY_AGAIN,
    },
    round,
    lines: [...lines, ...ending(match, result, names), ...summary.map(({ line }) => line)],
    quiet: true,
  };
}

function afterMatch(state: State, input: Input, context: GameContext): Step<State> {
  const { match } = state;
  if (!input.choice) return { state, lines: [message('onlyYesOrNo')] };
  const stays = input.choice === (climbed(match) ? 'no' : 'yes');
  return stays
    ? { state: begin(match, context, match.friend), fresh: true }
    : { leaveTo: match.challenge?.from };
}

export const match: Game<State> = {
  start(context) {
    const setup = setupOf(context);
    if (setup.opponent !== 'friend') return { state: begin(setup, context) };
    return { state: { match: { ...setup, played: [], remarks: [] }, question: ASK_FRIEND } };
  },

  answer(state, input, context) {
    const { match, question, pick } = state;
    if (question.id === 'friend-name') {
      const { person, lines } = greet(input.text, UNNAMED.opponent, context.roll);
      return { state: person ? begin(match, context, person) : state, lines };
    }
    if (question.id === 'play-again') return afterMatch(state, input, context);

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
