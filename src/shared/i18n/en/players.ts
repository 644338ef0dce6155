/** Who is playing: the welcome's lists, the greeting, and a player's own record. */
export const PLAYERS = {
  welcomeBack: 'Welcome back',
  'greeting.playedAlready':
    '{name} has already played in this lesson. If you are not {name}, choose Change player.',
  'greeting.elsewhere':
    '{name} is at another computer, {computer}. If you are not {name}, choose Change player.',
  'players.asTyped': 'Play as “{name}”',
  'players.offered': 'Is one of these you?',
  'players.notListed': 'I am another {name}',
  'record.title': 'Your record, {name}',
  'record.rounds': 'You have played {rounds, plural, one {# round} other {# rounds}}.',
  'record.matches': 'Matches',
  'record.won': 'You won {won, number} of {matches, number}.',
  'record.noMatches': 'Play a match, and it shows up here.',
  'record.favourite': 'Your favourite move',
  'record.picked': 'You picked it {times, number} out of {total, number} times.',
  'record.noFavourite': 'You have no favourite move yet.',
  'record.stars': 'Stars',
  'record.starsOf': 'You have {stars, number} of {most, number} stars from the robot ladder.',
  'record.noticed': 'What the mind reader has noticed',
  'record.notMet': 'Play a match against the mind reader to find out.',
  'record.statistics': 'Show the statistics',
  'record.today': 'Everyone today',
  'record.ever': 'Everyone, every day',
  'record.allTime': 'All days',
  'record.players': 'Players',
  'record.export': 'Save as a spreadsheet',
} as const;
