/** The shape is chosen inside the sentence, so that other languages can inflect it. */
const shape = <Name extends string>(name: Name) =>
  `{${name}, select, rock {rock} paper {paper} other {scissors}}` as const;

const anyShape = <Name extends string>(name: Name) =>
  `{${name}, select, rock {rock} paper {paper} lizard {lizard} spock {Spock} other {scissors}}` as const;

/** The Numbers exercise spells it without the last s. */
const singular = <Name extends string>(name: Name) =>
  `{${name}, select, rock {rock} paper {paper} other {scissor}}` as const;

/** What the games say. Teachers hold the exercises' lines against their sheets: they are exact. */
export const GAME = {
  // Two whole sentences, one after the other.
  joined: '{before} {next}',
  verbatim: '{text}',
  // A line of the transcript: the question, then what the player answered.
  answered: '{question} {answer}',

  'shapeWord.rock': 'rock',
  'shapeWord.paper': 'paper',
  'shapeWord.scissors': 'scissors',
  'shapeWord.lizard': 'lizard',
  'shapeWord.spock': 'Spock',
  'shapes.lizard': 'Lizard',
  'shapes.spock': 'Spock',
  'reason.rock': 'Rock smashes scissors.',
  'reason.paper': 'Paper wraps rock.',
  'reason.scissors': 'Scissors cuts paper.',
  'reason.lizard': '{loser, select, paper {Lizard eats paper.} other {Lizard poisons Spock.}}',
  'reason.spock': '{loser, select, rock {Spock zaps rock.} other {Spock smashes scissors.}}',
  // A usual shape beats lizard or Spock.
  'reason.unusual':
    '{winner, select, rock {Rock squashes lizard.} paper {Paper proves Spock wrong.} other {Scissors snips lizard’s tail.}}',

  // Every way to type an answer. The first is what its button writes in the transcript.
  'typed.rock': 'rock',
  'typed.paper': 'paper',
  'typed.scissors': 'scissors|scissor',
  'typed.lizard': 'lizard',
  'typed.spock': 'Spock',
  'typed.yes': 'yes',
  'typed.no': 'no',
  'typed.next': 'next',
  'typed.again': 'again|play again|yes',
  'typed.back': 'back|no|back to the ladder',

  askName: 'What is your name?',
  // The name of somebody who gave none.
  noName: 'Player',
  nameTooLong: 'A name can have at most {limit, number} characters.',
  hello: 'Hello, {name}',
  goodbye: 'Thank you for playing, {name}',
  playAgain: 'Do you want to play again (yes/no)?',
  onlyYesOrNo: "I'm sorry, I only understand yes or no.",
  invalidChoice: 'That is not a valid choice.',

  // Stands for a name in the next two messages.
  computer: 'computer',
  'says.won': `{name} says ${anyShape('mine')}, {rival} says ${anyShape('theirs')}:  {winner} wins!`,
  'says.draw': `{name} says ${anyShape('mine')}, {rival} says ${anyShape('theirs')}:  Draw!`,

  'classic.ask': 'Choose from rock, paper, or scissors:',
  'classic.askAgain': 'Enter rock, paper, or scissors:',
  'classic.computerChose': `Computer's choice: ${shape('shape')}`,
  'classic.draw': "It's a tie! Choose again.",
  'classic.win': 'Congratulations! You win!',
  'classic.loss': 'You lose! Computer wins!',

  'numbers.ask': 'scissor (0), rock (1), paper (2), quit (3):',
  'numbers.win': `The computer is ${singular('theirs')}. You are ${singular('mine')}. You won`,
  'numbers.draw': `The computer is ${singular('theirs')}. You are ${singular('mine')} too. It is a draw`,
  'numbers.loss': `The computer is ${singular('theirs')}. You are ${singular('mine')}. You lost`,

  'integer.ask': 'Type your input:',
  'integer.is': 'The integer you typed is {value}',
  'integer.isNot': "You didn't type an integer",
  'integer.tooLong': 'That is too long: the limit is {limit, number} characters.',

  'match.askFriend': "What is your friend's name?",
  'match.noFriendName': 'Friend',
  'match.ask': 'Round {round, number} of {rounds, number}',
  'match.round': 'Round {round, number}',
  // Called after the three beats, as two friends show their hands.
  'chant.shoot': 'Shoot!',
  'friend.change': 'You can change your move until “Shoot!”',
  'friend.lastTwoKeys': 'The last two keys play lizard and Spock.',
  'help.does.lastTwo': 'Play lizard or Spock',
  // Describes the match: whoever reaches this many wins first is the winner.
  'match.firstTo': 'First to {wins, plural, one {# win} other {# wins}}',
  'match.firstToPoints': 'First to {points, plural, one {# point} other {# points}}',
  'match.mostPoints': 'Win the most points.',
  'match.points': '{points, plural, one {# point} other {# points}}',
  'match.finalPoints': 'Points: {name} {win, number}, {rival} {loss, number}.',
  'setup.points': 'How many points?',
  'ruleSets.which': 'Which rules?',
  'ruleSets.standard.title': 'Standard',
  'ruleSets.standard.blurb': 'The usual three shapes.',
  'ruleSets.lizard-spock.title': 'Lizard-Spock',
  'ruleSets.lizard-spock.blurb': 'Five shapes, by Sam Kass and Karen Bryla.',
  'ruleSets.points.title': 'Points',
  'ruleSets.points.blurb': 'A win with rock counts double.',
  // The score so far: "Ana 2, Ben 1."
  'match.standing': '{name} {win, number}, {rival} {loss, number}.',
  'match.finalScore':
    'Final score: {win, plural, one {# win} other {# wins}}, {draw, plural, one {# draw} other {# draws}}, {loss, plural, one {# loss} other {# losses}}.',
  'match.won': '{winner} wins the match!',
  'match.computerWon': 'The computer wins the match!',
  'match.mindReaderWon': 'The mind reader wins the match!',
  'match.draw': 'The match is a draw.',

  // "It" is the mystery opponent, and "you" the player. These describe; they are not orders.
  'mystery.kinds.never-paper': 'It never plays paper',
  'mystery.kinds.favourite': 'It has a favourite shape',
  'mystery.kinds.copy': 'It copies your last move',
  'mystery.kinds.cycle': 'It plays the three shapes in turn',
  'mystery.kinds.fair': 'It is fair after all',
  'mystery.rule': '{kind}.',
  'mystery.favours': `Its favourite shape is ${shape('shape')}.`,
  'mystery.guessed': 'Your guess: {kind}.',
  'mystery.right': 'Right! {rule}',
  'mystery.wrong': 'That is not the rule. Play more rounds and guess again.',
  'mystery.askTeacher': 'Remember your guess! Your teacher will reveal the rule.',

  whichName: 'More than one name starts like that. Choose your name.',
  playedBefore:
    'Someone called {name} has played here already. If that was not you, add a letter to your name.',
  ambiguous: 'That fits more than one answer. Type a little more.',
  // These tell two players with the same name apart. Left and right are sides of the screen.
  'says.you': '{name} (you)',
  'says.left': '{name} (left)',
  'says.right': '{name} (right)',
  'match.friendsScore':
    'Final score: {name} {win, number}, {rival} {loss, number}, {draw, plural, one {# draw} other {# draws}}.',
} as const;
