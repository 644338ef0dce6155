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
} as const;
