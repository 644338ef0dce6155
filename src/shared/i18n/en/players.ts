/** Who is playing: the welcome's lists, the greeting, and a player's own record. */
export const PLAYERS = {
  welcomeBack: 'Welcome back',
  'greeting.playedAlready':
    '{name} has already played in this lesson. If you are not {name}, choose Change player.',
  'greeting.elsewhere':
    '{name} is at another computer, {computer}. If you are not {name}, choose Change player.',
  'players.asTyped': 'Play as “{name}”',
  'players.offered': 'Is one of these you?',
  // A button for a child who has the same name as one who is offered.
  'players.notListed': 'I am a different {name}',
  // "Record" is what the player has done so far, not a best score.
  'record.title': 'Your record, {name}',
  'record.rounds': 'You have played {rounds, plural, one {# round} other {# rounds}}.',
  'record.matches': 'Matches',
  'record.won': 'You won {won, number} out of {matches, number}.',
  'record.noMatches': 'Play a match, and it shows up here.',
  'record.favourite': 'Your favourite shape',
  'record.picked': 'You played it {times, number} out of {total, number} times.',
  'record.noFavourite': 'You have no favourite shape yet.',
  'record.stars': 'Stars',
  'record.starsOf': 'You have {stars, number} of {most, number} stars from the robot ladder.',
  'record.noticed': 'What the mind reader has noticed',
  'record.notMet': 'Play a match against the mind reader to find out.',
  'record.statistics': 'Show the statistics',
  // Whose rounds to show, at home.
  'record.today': 'Everyone today',
  'record.ever': 'Everyone, all time',
  'record.allTime': 'All time',
  'record.players': 'Players',
  'record.export': 'Save as a spreadsheet',
} as const;
