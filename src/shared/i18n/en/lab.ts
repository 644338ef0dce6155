/** The chance lab. */
export const LAB = {
  'lab.title': 'Chance lab',
  // How one side plays. These are names in a list, not orders.
  'lab.strategies.fair': 'Fair (at random)',
  'lab.strategies.rock': 'Always rock',
  'lab.strategies.never-paper': 'Never paper',
  'lab.strategies.weights': 'My own mix',
  'lab.strategies.copy': 'Copies the last move',
  'lab.strategies.mind-reader': 'Mind reader',
  'lab.noWeight': 'At least one shape needs a number above 0.',
  'lab.run': 'Simulate',
  'lab.running': 'Simulating',
  'lab.done':
    'Simulated {rounds, plural, one {# round} other {# rounds}}. Simulated rounds are not saved.',
  'lab.cancelled': 'Cancelled after {rounds, plural, one {# round} other {# rounds}}.',
  'lab.empty': 'What would a million rounds look like?',
  'lab.howToFill': 'Choose how each side plays. Guess who will win, then press Simulate.',
  // The Points rules: their chart, and the slides of their lesson.
  'pay.title': 'Points a round for each of the player’s shapes',
  'pay.mean': '{mean, number, ::.00 sign-except-zero}',
  'pay.from': 'Points: {points, number}. Rounds: {rounds, number}.',
  'pay.beatable': 'This mix can be beaten. Look for a line above 0.',
  'pay.unbeatable': 'You found it! No shape can beat this mix.',
  'pay.predict.title': 'Which move pays best?',
  'pay.predict.text':
    'The winner of a round gets these points. Your opponent’s points count against you. Which shape will do best, and which worst?',
  'pay.tryMixes.title': 'Find a mix that can’t be beaten',
  'pay.tryMixes.text':
    'In the Chance lab, give the opponent your own mix. Change it until none of the player’s shapes gains points.',
  'pay.bestMix.title': 'The mix that can’t be beaten',
  'pay.bestMix.text':
    'Doubling rock’s prize calls for more paper! Everybody wants to play rock, and paper beats it.',
  'room.lessons.pay.title': 'Which move pays best?',
  'room.lessons.pay.blurb': 'Thirty rounds in which rock wins double teach expected value.',
} as const;
