/** Robots: building, the ladder and the league. In a rule, "I" is the robot and "they" its one opponent. */
export const ROBOTS = {
  'opponents.robot.title': 'Robot',

  'robots.all': 'All robots',
  'robots.new': 'New robot',
  'robots.newName': 'Robot {number, number}',
  'robots.name': 'Robot’s name',
  'robots.face': 'Face',
  'robots.colour': 'Colour',
  'robots.faces':
    '{face, select, tin {Tin can} cat {Cat} fox {Fox} owl {Owl} bull {Bull} swirl {Propeller} cyclops {One eye} other {Boulder}}',
  'robots.colours':
    '{colour, select, red {Red} orange {Orange} yellow {Yellow} green {Green} teal {Turquoise} blue {Blue} purple {Purple} other {Pink}}',
  // A tag on the player’s own robot.
  'robots.mine': 'Yours',
  'robots.yours': 'Your robot: {name}',
  'robots.play': 'Play against it',
  'robots.watch': 'Watch it play',
  // "It" is the pupil’s robot.
  'robots.pickRival': 'Who will it play against?',
  'robots.copy': 'Make a copy',
  'robots.undo': 'Undo',
  'robots.undone': 'The last change was undone.',
  'robots.delete': 'Delete',
  'robots.askDelete': 'Delete {name} for good?',
  // “All robots” is `robots.all`.
  'robots.askBin': 'Delete {name}? You can bring it back from “All robots”.',
  'robots.bringBack': 'Bring back a deleted robot',
  'robots.saveFile': 'Save to a file',
  'robots.loadFile': 'Load a file',
  'robots.loadFolder': 'Load a folder',
  'robots.loaded': 'Loaded {count, plural, one {# new robot} other {# new robots}}.',
  'robots.none': 'No robots yet.',
  'robots.off': 'Your teacher has turned this off.',
  'robots.gone': 'That robot has been deleted.',
  'robots.notYours': 'This robot belongs to someone else.',
  'robots.enough': 'You can have at most {most, number} robots. Delete one first.',
  'robots.tooManyRules': 'A robot can have at most {most, number} rules.',
  // Friendly names for robots, with | between. Keep the same number of them.
  'robots.nicknames': 'Bolt|Pixel|Sparky|Gizmo|Widget|Comet|Rivet|Turbo|Blip|Cosmo|Nova|Zippy',
  'robots.by': 'Built by {name}.',
  'robots.allClasses': 'All classes',
  'robots.waiting': 'Robot names to check: {count, number}',
  'robots.waitingAbout':
    'Other pupils see a nickname until you allow the name that the pupil chose.',
  'robots.seenAs': 'Other pupils see “{name}”.',
  'robots.allow': 'Allow this name',
  'robots.allowAll': 'Allow all these names',
  'robots.allowed': 'Other pupils can now see the name.',

  'rule.list': 'Rules',
  'rule.how': 'Each round I use the first rule that fits.',
  'rule.number': 'Rule {number, number}',
  'rule.add': 'Add a rule',
  'rule.and': 'Add a condition',
  'rule.up': 'Move up',
  'rule.down': 'Move down',
  'rule.delete': 'Remove this rule',
  'rule.moved': 'This is now rule {number, number}.',
  'rule.reads': 'Rule {number, number}: {when}. {play}.',
  'rule.removed': 'Rule {number, number} removed.',
  'rule.unreachable': 'I will never use this rule. Move it up or change it.',
  'rule.askIf': 'When?',
  'rule.askPlay': 'What do I play?',
  'rule.drop': 'Remove this condition',
  'rule.if.always': 'Always',
  'rule.if.otherwise': 'Otherwise',
  // A condition is about the round before. It is on a card, so keep it short.
  'rule.if.lastOutcome':
    '{value, select, win {If I won} draw {If it was a draw} other {If I lost}}',
  'rule.if.myLast':
    '{value, select, rock {If I played rock} paper {If I played paper} other {If I played scissors}}',
  'rule.if.theirLast':
    '{value, select, rock {If they played rock} paper {If they played paper} other {If they played scissors}}',
  'rule.if.theirStreak': 'If their last {value, number} moves were the same',
  'rule.if.round': 'In round {value, number}',
  'rule.if.every': '{value, plural, one {Every round} other {Every # rounds}}',
  // These answer "What do I play?". "Their favourite" is the shape that the opponent has played most.
  'rule.play.same':
    '{memory, select, myLast {My last move} theirLast {Their last move} other {Their favourite shape}}',
  // "What beats X" is the shape that wins against X. It must not be readable the other way round.
  'rule.play.beat':
    '{memory, select, myLast {What beats my last move} theirLast {What beats their last move} other {What beats their favourite shape}}',
  'rule.play.loseTo':
    '{memory, select, myLast {What loses to my last move} theirLast {What loses to their last move} other {What loses to their favourite shape}}',
  'rule.play.any': 'Any shape, at random',
  // The pupil sets how likely each shape is.
  'rule.play.mix': 'My own mix',

  'bout.title': '{name} against {rival}',
  // Buttons for watching two robots: one round at a time, slowly, fast, or straight to the result.
  'bout.step': 'One round',
  'bout.slow': 'Slow',
  'bout.fast': 'Fast',
  'bout.skip': 'Skip to the end',
  'bout.missed':
    'Your robot needs {lead, number} more {lead, plural, one {win} other {wins}} than losses. Change a rule and try again!',
  'bout.goal': 'Goal: {lead, plural, one {# more win} other {# more wins}} than losses',

  // The built-in robots' names are nicknames, to be translated for their meaning. Each line is a clue.
  // `win`, `draw` and `loss` are the robot's own, after a round, and never name its next move.
  'ladder.rocky.name': 'Rocky',
  'ladder.rocky.says': 'Me like one thing. Only one.',
  'ladder.rocky.win': 'Old trick best trick.',
  'ladder.rocky.draw': 'You like it too?',
  'ladder.rocky.loss': 'Ouch! Me still love it.',
  'ladder.rocky.beaten': 'You wrap me up. Good game!',
  'ladder.rocky.hint': 'Look at Rocky’s hand in every round. What beats it?',
  'ladder.dizzy.name': 'Dizzy',
  'ladder.dizzy.says': 'Round and round and round I go!',
  'ladder.dizzy.win': 'Wheee! One, two, three, and round again!',
  'ladder.dizzy.draw': 'Are you spinning too?',
  'ladder.dizzy.loss': 'Oops! Have I been here before?',
  'ladder.dizzy.beaten': 'You found my circle. Now I really am dizzy!',
  'ladder.dizzy.hint': 'Dizzy always plays the three shapes in the same order. Which comes next?',
  'ladder.copycat.name': 'Copycat',
  'ladder.copycat.says': 'Nice move. I wish I had thought of it.',
  'ladder.copycat.win': 'Thanks for the idea!',
  'ladder.copycat.draw': 'Look, we are twins!',
  'ladder.copycat.loss': 'Ooh, I do like your style.',
  'ladder.copycat.beaten': 'You were always one step ahead!',
  'ladder.copycat.hint': 'Copycat plays your last move. What beats that?',
  'ladder.tally.name': 'Tally',
  'ladder.tally.says': 'I count everything. What do you play most?',
  'ladder.tally.win': 'Just as my numbers said.',
  'ladder.tally.draw': 'One more for my list.',
  'ladder.tally.loss': 'Hoo! Is that your favourite now?',
  'ladder.tally.beaten': 'I did not count on that!',
  'ladder.tally.hint':
    'Tally plays what beats the shape you have played most. What beats Tally’s move?',
  'ladder.grumble.name': 'Grumble',
  'ladder.grumble.says': 'I never change. Unless I lose!',
  'ladder.grumble.win': 'Hmph. Winners don’t need new ideas.',
  'ladder.grumble.draw': 'Hmph. A draw is not a loss.',
  'ladder.grumble.loss': 'Grr! Why do you get the good moves?',
  'ladder.grumble.beaten': 'Hmph. Well played, I suppose.',
  'ladder.grumble.hint':
    'Grumble plays the same shape until it loses. Then it copies your last move.',
  'ladder.trickster.name': 'Trickster',
  // Exactly three beats: the clue is that every third move is scissors.
  'ladder.trickster.says': 'One, two, snip! And I have two more tricks.',
  'ladder.trickster.win': 'Ha! I can dance backwards.',
  'ladder.trickster.draw': 'Are you counting the rounds? I am.',
  'ladder.trickster.loss': 'A fox never falls for it twice!',
  'ladder.trickster.beaten': 'You out-tricked the trickster!',
  'ladder.trickster.hint':
    'Trickster plays scissors every third round. In other rounds, if it has just lost, it plays what beats your last move.',
  'ladder.mind-reader.name': 'Mind reader',
  'ladder.mind-reader.says': 'I knew you would come.',
  'ladder.mind-reader.win': 'Your habits whisper to me.',
  'ladder.mind-reader.draw': 'Great minds think alike.',
  'ladder.mind-reader.loss': 'The mist is thick. But I am learning.',
  'ladder.mind-reader.beaten': 'I did not see that coming!',
  'ladder.mind-reader.hint': 'It looks for your habits. When it tells you one, do something else.',
  'ladder.hint': 'Hint: {hint}',
  'ladder.quote': '{name}: {line}',
  'ladder.goal': 'Win {wins, number} of {rounds, number} rounds.',
  'ladder.goalLead': 'Win more rounds than you lose.',
  'ladder.missed': 'No star this time.',
  'ladder.star': 'You won a star!',
  // The two words are those of `typed.next` and `typed.again`.
  'ladder.askNext': 'What now?',
  'answers.back': 'Back to the ladder',
  // The robot says these two: after losing, and after a wrong card. On the cards, "I" is the robot.
  'ladder.dare': 'You beat me! But do you know my secret?',
  'ladder.stillSecret': 'Ha! My secret is safe.',
  'ladder.askRule': 'Pick the robot’s rule to win the star:',
  'ladder.pickCard': 'Pick a card: A, B, C or D.',
  // `would` and `did` are little pictures of hands.
  'ladder.wrongCard':
    'In round {round, number} that rule would have played {would}. {name} played {did}.',
  'ladder.finale': 'Champion of the ladder! Not even the mind reader saw it coming.',
  'ladder.edit': 'Change my robot',
  // "Its" is the beaten robot’s. The player’s hand on the table then looks like the robot’s.
  'ladder.wear': 'Wear its hand',
  // `name` is the next robot on the ladder.
  'ladder.next': 'Next: {name}',
  // The pupil plays against this robot, instead of sending a robot to play it.
  'ladder.play': 'Play it myself',
  'ladder.send': 'Send my robot',
  'ladder.pickRobot': 'Which robot will you send?',
  'ladder.locked': 'Beat {name} first.',
  'ladder.rulesOf': '{name}’s secret',
  'ladder.secret': 'Beat this robot to see its rules.',
  'ladder.noRules': 'It has no rules. It learns your habits.',
  'ladder.beaten.hand': 'Beaten by you',
  'ladder.beaten.robot': 'Beaten by your robot',
  'ladder.unnamed': 'To keep your stars, type your name when you start.',
  'ladder.top': 'You reached the top!',
  'ladder.stars': '{stars, plural, one {# star} other {# stars}}',

  'league.play': 'Play the league',
  'league.entrants': 'Robots: {count, number}',
  'league.pick': 'Which robots take part?',
  'league.needsTwo': 'A league needs at least two robots.',
  'league.invite': 'Every robot plays all the others. Whose robot will win?',
  // As in a football league: every robot plays one match.
  'league.day': 'Match day {day, number} of {days, number}',
  'league.shared': 'First place is shared!',
  // The league table.
  'league.table': 'Table',
  'league.rank': 'Place',
  'league.points': 'Points',
  // The heads of a football table’s columns: won, drawn, lost.
  'league.letter': '{outcome, select, win {W} draw {D} other {L}}',
  'league.points.how': 'Points: {win, number} for winning a match, and {draw, number} for a draw.',
  'league.grid': 'Who beat whom',
  'league.gridHelp': 'Read along a robot’s row: + is a win, − is a loss, = is a draw.',
  'league.scoring':
    'The score is rounds won minus rounds lost. Each match has {rounds, plural, one {# round} other {# rounds}}.',
  'league.luck': 'The gap to the robot above could be luck.',
  'league.noLuck': 'All the gaps are too big to be luck.',
  'league.luckyGap':
    'The gap of {gap, number} between {upper} and {lower} could be luck (margin: {margin, number}).',
  'league.saveCsv': 'Save as CSV',
  // A column: the robot’s score when the league was last played. `newcomer` stands in it.
  'league.before': 'Last time',
  'league.newcomer': 'new',

  // Keys and values in quotes are the file's own words, and stay in English.
  'robotFile.inFile': '{path}: {problem}',
  'robotFile.inRule': 'Rule {rule, number}: {problem}',
  'robotFile.missing': '"{key}" is missing. It must be {allowed}.',
  'robotFile.wrong': '"{key}" must be {allowed}, not {value}.',
  'robotFile.unknownKey': 'Unknown key {key}. Allowed keys: {keys}.',
  'robotFile.notAnObject': '{value} must be an object in curly brackets. Allowed keys: {keys}.',
  'robotFile.name': 'text of 1 to {most, number} characters',
  'robotFile.rules': 'a list of at most {most, number} rules',
  'robotFile.weight': 'a number from 0 to {most}',
  'robotFile.play':
    'one of {options}; or an object with "beat" alone, "loseTo" alone, or weights for the shapes',
  'robotFile.tooMany': '{path} holds too many .json files: the limit is {most, number}.',
  'robotFile.tooFew':
    'A league needs at least two robots, and {path} holds {count, plural, one {# good robot file} other {# good robot files}}.',
} as const;
