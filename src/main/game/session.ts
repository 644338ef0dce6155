import { choicesFitting, type Question, spellingsOf } from '../../shared/answers';
import type { Action } from '../../shared/contract/play';
import { type Extra, EXTRAS, type GameId, type Hands, type MysteryKind } from '../../shared/domain';
import { type Message, message } from '../../shared/i18n';
import { shownName, UNNAMED } from '../../shared/names';
import { describeRule } from '../../shared/phrases';
import type { RobotPlace } from '../../shared/robots';
import type { MatchSetup, Place, Screen, Seal } from '../../shared/view';
import { greet } from './greeting';
import { asProgramReads, extended, type History, NO_HISTORY } from './history';
import { GAME_BY_ID } from './modes';
import type { Challenge, GameContext, GameState, Input, Rival, Step } from './modes/mode';
import type { Person, PlayedRound } from './round';
import { hasUsualShapes } from './rules';
import { lastId, type Transcript, withAnswer, withLines } from './transcript';

/** What this computer offers a session. */
export interface SessionContext extends Omit<
  GameContext,
  'player' | 'readRounds' | 'findChallenge'
> {
  games: readonly GameId[];
  opponents: readonly MatchSetup['opponent'][];
  extras: readonly Extra[];
  /** Where a player begins. */
  startGame: GameId | Place;
  /** The lesson sets the match, so there is nothing to choose. */
  matchIsSet?: boolean;
  /** Not while a teacher is to reveal the mystery rule. */
  marksGuesses: boolean;
  findRobot(id: string, from: RobotPlace): Rival | undefined;
}

export interface SessionRound extends PlayedRound {
  game: GameId;
  /** The turn at which its match began. Every game counts as a match, up to "play again". */
  match: number;
  /** Its place in that match, from 1. */
  matchRound: number;
}

interface Playing {
  id: GameId;
  state: GameState;
  match: number;
  round?: PlayedRound;
  opened?: Seal;
  history: History;
}

/** One player's visit, from the welcome until the next player. */
export interface Session {
  turn: number;
  visitId: number;
  screen: Screen;
  player: Person;
  rounds: readonly SessionRound[];
  playing?: Playing;
  transcript: Transcript;
  /** The last transcript line from before the latest action. */
  heard: number;
  threw: boolean;
  /** The latest guess at the mystery rule that had to wait for the teacher. */
  waitingGuess?: MysteryKind;
}

const isGameId = (id: GameId | Place): id is GameId => Object.hasOwn(GAME_BY_ID, id);

export const ASK_NAME: Question = { id: 'name', prompt: message('askName'), choices: [] };

export const FIRST_SESSION: Session = {
  turn: 0,
  visitId: 0,
  screen: 'welcome',
  player: { name: '' },
  rounds: [],
  transcript: [],
  heard: 0,
  threw: false,
};

export function nextPlayer({ turn, visitId }: Session): Session {
  return { ...FIRST_SESSION, turn: turn + 1, visitId: visitId + 1 };
}

export function say(session: Session, ...lines: Message[]): Session {
  return { ...session, transcript: withLines(session.transcript, lines) };
}

/** The hands of each match that this player has played against that rung of the ladder. */
export function matchesAgainst({ rounds }: Session, rung: string): Hands[][] {
  const matches = new Map<number, Hands[]>();
  for (const round of rounds) {
    if (round.rung === rung && hasUsualShapes(round.hands))
      matches.set(round.match, [...(matches.get(round.match) ?? []), round.hands]);
  }
  return [...matches.values()];
}

function gameContext(session: Session, context: SessionContext): GameContext {
  const read = session.rounds.filter(({ against }) => against === 'mind-reader');
  function findChallenge(id: string, from: RobotPlace): Challenge | undefined {
    const robot = context.extras.includes(from) ? context.findRobot(id, from) : undefined;
    return robot && { robot, from, earlier: matchesAgainst(session, id) };
  }
  return {
    ...context,
    player: session.player.name,
    readRounds: read.map(({ hands }) => hands).filter(hasUsualShapes),
    findChallenge,
  };
}

export function go(session: Session, screen: Place | 'setup' | 'quiz'): Session {
  const moved = { ...session, screen, playing: undefined };
  if (screen !== 'goodbye') return moved;
  return say(moved, message('goodbye', { name: shownName(session.player.name) }));
}

function takeStep(before: Session, id: GameId, step: Step<GameState>, answer?: string): Session {
  const { state, round, lines = [] } = step;
  const session = say(before, ...lines);
  if (!state) return go(session, step.leaveTo ?? 'goodbye');

  const continued = step.fresh ? undefined : before.playing;
  const match = continued?.match ?? before.turn;
  const opened = round?.seal ?? before.playing?.opened;
  const history = extended(before.playing?.history ?? NO_HISTORY, answer, round);
  const playing = { id, state, match, round: round ?? continued?.round, opened, history };
  const moved: Session = { ...session, screen: 'game', playing };
  if (!round) return moved;

  const last = continued && session.rounds.findLast((earlier) => earlier.match === match);
  const matchRound = (last?.matchRound ?? 0) + 1;
  return { ...moved, rounds: [...session.rounds, { ...round, game: id, match, matchRound }] };
}

export function start(session: Session, id: GameId, context: SessionContext): Session {
  const step = GAME_BY_ID[id].start(gameContext(session, context));
  return takeStep({ ...session, playing: undefined }, id, step);
}

function play(session: Session, id: GameId, context: SessionContext, match?: MatchSetup): Session {
  if (!context.games.includes(id)) return session;
  if (id !== 'match') return start(session, id, context);
  if (context.matchIsSet) return start(session, id, context);
  if (!match) return go(session, 'setup');
  const offered = context.opponents.includes(match.opponent);
  return offered ? start(session, id, { ...context, match }) : session;
}

/** Takes a player to where everybody begins. */
export function begin(session: Session, context: SessionContext): Session {
  const { startGame } = context;
  return isGameId(startGame) ? start(session, startGame, context) : go(session, startGame);
}

function welcome(before: Session, { text, pupil }: Input, context: SessionContext): Session {
  const { person, lines } = greet(text, UNNAMED.player, context.roll, pupil);
  const transcript = withAnswer(before.transcript, ASK_NAME.prompt, text);
  const session = say({ ...before, transcript }, ...lines);
  if (!person) return session;

  const greeted = { ...session, player: person };
  // The menu and a game show what follows the hello, such as a warning that the name is taken.
  const mustReadFirst = lines.length > 1 && !isGameId(context.startGame);
  return mustReadFirst ? go(greeted, 'menu') : begin(greeted, context);
}

function answer(
  session: Session,
  action: Extract<Action, { type: 'answer' | 'choose' }>,
  context: SessionContext,
): Session {
  if (!session.playing) return session;
  const { id, state } = session.playing;
  const { question } = state;
  const echoed = (text: string): Session => {
    return { ...session, transcript: withAnswer(session.transcript, question.prompt, text) };
  };

  let input: Input;
  if (action.type === 'choose') {
    if (!question.choices.includes(action.choice)) return session;
    const [text = ''] = spellingsOf(question, action.choice, context.translator);
    input = { text, choice: action.choice, side: action.side };
  } else {
    const [choice, another] = choicesFitting(question, action.text, context.translator);
    if (another) return say(echoed(action.text), message('ambiguous'));
    input = { text: action.text, choice, pupil: action.pupil };
  }
  const step = GAME_BY_ID[id].answer(state, input, gameContext(session, context));
  return takeStep(
    step.quiet ? session : echoed(input.text),
    id,
    step,
    asProgramReads(question, input),
  );
}

function guess(session: Session, kind: MysteryKind, context: SessionContext): Session {
  const guessed = message('mystery.guessed', { kind: message(`mystery.kinds.${kind}`) });
  if (!context.marksGuesses)
    return say({ ...session, waitingGuess: kind }, guessed, message('mystery.askTeacher'));

  // The guess is about the rule that was played, even if the lesson has a new one by now.
  const last = session.rounds.at(-1);
  const rule = (last?.match === session.playing?.match && last?.mystery) || context.mysteryRule();
  const right = message('mystery.right', { rule: describeRule(rule) });
  return say(session, guessed, rule.kind === kind ? right : message('mystery.wrong'));
}

function apply(
  session: Session,
  action: Exclude<Action, { type: 'new-player' }>,
  context: SessionContext,
): Session {
  if (session.screen === 'welcome') {
    return action.type === 'answer' ? welcome(session, action, context) : session;
  }
  switch (action.type) {
    case 'answer':
    case 'choose':
      return answer(session, action, context);
    case 'play':
      return play(session, action.game, context, action.match);
    case 'play-friend':
      return play(session, 'match', context, { ...context.match, opponent: 'friend' });
    case 'challenge': {
      const challenge = gameContext(session, context).findChallenge(action.robot, action.from);
      return challenge ? start(session, 'match', { ...context, challenge }) : session;
    }
    case 'go': {
      const withheld = EXTRAS.some((id) => id === action.place && !context.extras.includes(id));
      return withheld ? session : go(session, action.place);
    }
    case 'guess':
      return guess(session, action.kind, context);
    case 'open-quiz':
    case 'answer-quiz':
      return go(session, 'quiz');
  }
}

/** The session after an action. A stale or misplaced action returns the same object. */
export function act(
  session: Session,
  turn: number,
  action: Action,
  context: SessionContext,
): Session {
  if (turn !== session.turn) return session;
  if (action.type === 'new-player') return nextPlayer(session);
  const next = apply(session, action, context);
  if (next === session) return session;
  const threw = next.rounds.length > session.rounds.length;
  return { ...next, turn: turn + 1, heard: lastId(session.transcript), threw };
}
