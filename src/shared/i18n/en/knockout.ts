/** The knockout. */
export const KNOCKOUT = {
  'knockout.who': 'Who is playing?',
  // A button: add the typed name to the players.
  'knockout.add': 'Add',
  'knockout.remove': 'Remove {name}',
  'knockout.added': '{name} added.',
  'knockout.removed': '{name} removed.',
  'knockout.count': '{count, plural, one {# player} other {# players}}',
  'knockout.limits': 'A knockout needs {fewest, number} to {most, number} players.',
  // How many rounds a player must win to take a match.
  'knockout.winsNeeded': 'Wins needed in each match',
  // Pairs the players at random.
  'knockout.draw': 'Make the bracket',
  'knockout.entrant': 'Player {number, number}',

  // The stage with this many players left, as in football: round of 16, round of 32.
  'knockout.stage': 'Round of {count, number}',
  'knockout.quarterFinals': 'Quarter-finals',
  'knockout.semiFinals': 'Semi-finals',
  'knockout.final': 'The final',
  'knockout.champion': 'Champion',
  // One page of a bracket that is too large for the screen.
  'knockout.part': 'Part {number, number}',
  // A bye: the player has no opponent, and goes on to the next stage. Space is tight.
  'knockout.bye': 'Free pass',
  // These two follow a player’s name: knocked out, or absent.
  'knockout.out': 'out',
  'knockout.absent': 'not here',

  'knockout.versus': '{left} against {right}',
  'knockout.play': 'Play',
  'knockout.isAbsent': '{name} is not here',
  'knockout.undo': 'Undo the last result',
  'knockout.end': 'New knockout',
  'knockout.again': 'Same players again',
  'knockout.confirmEnd': 'Delete this knockout? The rounds stay in Results.',
  'knockout.bracket': 'Show the bracket',
  'knockout.crown': 'Crown the champion',
  'knockout.won': '{name} wins the knockout!',
  'knockout.restore': 'Bring back the last knockout',
  'knockout.lock': 'Teacher: lock with the PIN',
  'knockout.teachers': 'Only the teacher can change this knockout',
} as const;
