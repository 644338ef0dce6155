/** What a pupil reads around the games. */
export const SCREENS = {
  title: 'Roshambo',

  'shapes.rock': 'Rock',
  'shapes.paper': 'Paper',
  'shapes.scissors': 'Scissors',

  'answers.yes': 'Yes',
  'answers.no': 'No',
  'answers.quit': 'Quit',
  'answers.again': 'Play again',

  // Nouns: first for counts of rounds, then for one round.
  'outcomes.win': 'Wins',
  'outcomes.draw': 'Draws',
  'outcomes.loss': 'Losses',

  'outcome.win': 'Win',
  'outcome.draw': 'Draw',
  'outcome.loss': 'Loss',

  'games.classic.title': 'Classic',
  'games.classic.blurb': 'You against the computer, until someone wins.',
  'games.numbers.title': 'Numbers',
  'games.numbers.blurb': 'Pick your shape by its number: 0, 1 or 2.',
  'games.luck.title': 'Lucky hands',
  'games.luck.blurb': 'Luck picks for both of you. Feeling lucky?',
  'games.integer.title': 'Is it an integer?',
  'games.integer.blurb': 'Type anything. Can you fool the checker?',
  'games.match.title': 'Match',
  'games.match.blurb': 'Quick rounds against the computer or a friend.',

  'opponents.fair.title': 'Fair computer',
  // Each blurb describes the opponent ("It picks…"). None is an order to the player.
  'opponents.fair.blurb': 'It picks at random. No tricks.',
  'opponents.mind-reader.title': 'Mind reader',
  'opponents.mind-reader.blurb': 'It learns your habits. Can you hide them?',
  'opponents.mystery.title': 'Mystery',
  'opponents.mystery.blurb': 'It has a secret rule, and may be unfair!',
  'opponents.friend.title': 'Friend',
  'opponents.friend.blurb': 'Two players, side by side.',

  'bar.menu': 'Menu',
  'bar.back': 'Back',
  'bar.language': 'Language',
  'bar.changePlayer': 'Change player',
  'bar.help': 'Help',
  'bar.sound': 'Sound',
  'bar.teacher': 'Teacher’s area',
  'bar.notices': 'There is a notice for the teacher',
  'bar.seeded': 'Seed {seed}: repeatable picks',

  'menu.pick': 'Pick a game',
  // Headings of the menu’s three rows.
  'menu.groups.play': 'Play',
  'menu.groups.robots': 'Robots',
  'menu.groups.learn': 'Learn',
  'menu.friend': 'With a friend',
  'menu.blurbs.knockout': 'Many players, one champion.',
  'menu.blurbs.ladder': 'Find each robot’s secret.',
  // "Its" is the robot’s.
  'menu.blurbs.build': 'You make its rules.',
  'menu.blurbs.league': 'Whose robot is best?',
  'menu.places.ladder': 'Robot ladder',
  'menu.places.build': 'Build a robot',
  'menu.places.league': 'League',
  'menu.places.knockout': 'Knockout',
  'menu.places.results': 'Results',
  'menu.places.lab': 'Chance lab',
  'menu.places.goodbye': 'Say goodbye',
  // The colour of the player’s hand.
  'menu.handColour': 'Your hand',
  'menu.colours.yellow': 'Yellow',
  'menu.colours.peach': 'Peach',
  'menu.colours.tan': 'Tan',
  'menu.colours.brown': 'Brown',
  'menu.colours.green': 'Green',
  'menu.colours.pink': 'Pink',

  'setup.opponent': 'Who will you play against?',
  'setup.length': 'When does the match end?',
  'setup.fixed': '{rounds, plural, one {# round} other {# rounds}}',
  'setup.rounds': 'How many rounds?',
  'setup.wins': 'How many wins?',
  'setup.start': 'Start the match',

  'leaving.another': 'Another game',
  'leaving.newPlayer': 'New player',
  'leaving.quit': 'Quit',

  'field.name': 'Your name',
  'field.answer': 'Your answer',
  'field.go': 'Let’s play',
  'field.check': 'Check',

  'names.list': 'Class list',
  'names.none': 'That name is not on the list, but you can still use it.',

  // Pages are parted by |, rows by a space, and each character is a key.
  'keyboard.letters': 'qwertyuiop asdfghjkl zxcvbnm|áàâäãåæçćč éèêëíìîïıñ óòôöõøúùûü ğłřšşßýž',
  'keyboard.title': 'On-screen keyboard',
  'keyboard.more': 'Other keys',
  'keyboard.shift': 'Capital letter',
  'keyboard.keys.space': 'Space',
  'keyboard.keys.erase': 'Backspace',
  'keyboard.keys.enter': 'Done',
  'keyboard.keys.down': 'Hide the keyboard',

  // What children call on the three beats of a throw.
  'chant.first': 'Rock',
  'chant.second': 'Paper',
  'chant.third': 'Scissors',

  'field.range': 'Type a whole number from {min, number} to {max, number}.',
  score: 'Score',
  transcript: 'Transcript',
  rules: 'What beats what',

  'table.computer': 'Computer',
  'table.maybeUnfair': 'Mystery (possibly unfair)',
  // The computer’s random number, like a roll of a die, and the shape that it stands for.
  'table.rolled': 'Rolled {number, number}: {shape}',
  // A friend has chosen a move.
  'table.ready': 'Ready!',
  'table.round.win': 'You win!',
  'table.round.draw': 'Draw!',
  'table.round.loss': 'You lose!',
  'table.match.win': 'You win the match!',
  'table.match.draw': 'The match is a draw!',
  'table.match.loss': 'You lost this match!',
  'table.wins': '{name} wins!',
  'table.winsMatch': '{name} wins the match!',
  'table.same': 'Both played the same shape.',
  'table.soFar': 'Rounds so far',
  'table.past': 'Round {round, number}: {mine} against {theirs}. {verdict}',
  'table.why': 'Tell me more',
  'table.guess': 'Guess the rule',
  'table.guessTitle': 'What is the mystery rule?',

  'friend.hint': 'Press your key',
  'friend.controls':
    '{leftName} has the keys {left}. {rightName} has the keys {right}. The keys play rock, paper and scissors, in that order.',
  'friend.hide': 'Press at the same time, or hide your hand. No peeking!',
  'friend.ready': '{name} is ready.',
  'friend.leave': 'Leave the match',
  'friend.askLeave': 'This match is not over. Leave it without a winner?',

  // The move that the computer has already picked, hidden in an envelope.
  'seal.sealed': 'Sealed pick',
  'seal.proof': 'Proof',
  'seal.opened': 'The pick from the last round',
  'seal.check': 'SHA-256 of the proof',

  'integer.invite': 'Try 27, then -345, then - 345',
  'integer.yes': 'An integer!',
  'integer.no': 'Not an integer',
  'integer.rule': 'An integer has only the digits 0 to 9. One + or − may go in front.',
  'integer.faults.empty': 'There are no digits at all.',
  'integer.faults.no-digits': 'A + or − needs digits after it.',
  'integer.faults.sign': 'Only one + or − is allowed, and only at the front.',
  'integer.faults.gap': 'Spaces may go around an integer, but not inside it.',
  // For a digit such as ٧, ७ or ３. The digits in this message stay as they are.
  'integer.faults.other-digit':
    'That digit is written another way. Only these digits count here: 0123456789.',
  'integer.faults.not-digit': 'The marked character is not a digit from 0 to 9.',
  'integer.faults.too-long': 'That is too long to check.',

  'idle.title': 'Still there?',
  'idle.text':
    'When the count reaches zero, it is the next player’s turn. Press any key to keep playing.',
  'idle.stay': 'I’m still here',

  'pin.ask': 'Teacher PIN',
  'pin.choose': 'Choose a teacher PIN',
  'pin.why': 'The PIN opens the teacher’s area. You need it to turn off kiosk mode.',
  'pin.first': 'New PIN (4 to 12 digits)',
  'pin.again': 'Type the PIN again',
  'pin.differ': 'The two PINs were not the same. Try again.',
  'pin.format': 'A PIN must have 4 to 12 digits.',
  'pin.ok': 'OK',
  close: 'Close',
  cancel: 'Cancel',

  'help.title': 'How to play',
  'help.keysTitle': 'Keys',
  'help.games.classic':
    'The computer rolls 1, 2 or 3 for rock, paper or scissors. After a draw, you choose again.',
  'help.games.numbers':
    'Type 0 for scissor, 1 for rock, 2 for paper or 3 to quit. Then press Enter.',
  'help.games.luck': 'The computer rolls for both hands: 0, 1 or 2 for rock, paper or scissors.',
  'help.games.integer':
    'Type anything. The checker tells you if it is an integer. If it is not, you see why.',
  'help.games.match': 'Whoever wins more rounds wins the match.',
  'help.sealTitle': 'Can the computer cheat?',
  'help.seal':
    'The computer picks first, and seals its pick in the envelope. The envelope has a long code, like a fingerprint of the pick. If the computer changed its pick, the code would not match. Your teacher can check this with the proof.',
  'help.sealCode': 'Press the envelope to see its whole code.',
  // What a key does, in a table beside that key.
  'help.does.moveButton': 'Move to a button',
  'help.does.press': 'Press the button',
  'help.does.back': 'Go back to the menu',
  'help.does.next': 'Go to the next button or box',
  'help.does.undo': 'Undo the last change',
  'help.does.change': 'Change a choice',
  'help.does.scroll': 'Scroll',
  'help.does.start': 'Start playing, with or without a name',
  'help.does.moveGame': 'Move to a game',
  'help.does.play': 'Play that game',
  'help.does.opponent': 'Choose an opponent',
  'help.does.rounds': 'Go to the number of rounds',
  'help.does.startMatch': 'Start the match',
  'help.does.send': 'Send what you typed, or press the highlighted button',
  'help.does.closeTeacher': 'Close the teacher’s area',
  // Beside the keys 1, 2 and 3, so the shapes keep this order. The same goes for the next three.
  'help.does.digits': 'Play rock, paper or scissors',
  'help.does.letters': 'Type rock, paper or scissors, then press Enter',
  'help.does.left': 'Left player: rock, paper or scissors',
  'help.does.right': 'Right player: rock, paper or scissors',
  'help.does.help': 'Show this help',

  'format.number': '{value, number}',
  'format.percent': '{share, number, ::percent .0}',
} as const;
