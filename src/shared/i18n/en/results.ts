/** Results, their charts, the projector and what is printed. */
export const RESULTS = {
  'results.title': 'Results',
  'results.whose': 'Whose rounds',
  'results.scopes.player': 'This player',
  'results.scopes.lesson': 'This lesson',
  'results.scopes.all': 'All lessons',
  'results.scopes.dates': 'Between two dates',
  'results.classes': 'Classes',
  'results.lessons': 'Lessons',
  'results.from': 'From',
  'results.to': 'To',
  'results.date': '{day, date, medium}',
  'results.dateRange': '{from, date, medium} to {to, date, medium}',
  'results.opponent': 'Opponent',
  'results.robots': 'Robots',
  // Rounds played with --seed, which makes the computer’s picks repeatable.
  'results.seededKind': '{opponent}, with a seed',
  'results.rounds': '{rounds, plural, one {# round} other {# rounds}}',
  'results.pupilCount': '{pupils, plural, one {# pupil} other {# pupils}}',
  'results.cautions.mind-reader': 'The mind reader tries to win, so don’t expect one third each.',
  'results.cautions.mystery': 'The mystery opponent may be unfair.',
  'results.cautions.friend': 'In these rounds, both players were people.',
  'results.cautions.robot': 'Robots follow rules, so don’t expect one third each.',
  'results.mixedRules': 'These rounds were played against different mystery rules.',
  'results.repeats':
    'A seed repeats the same random picks, so the fairness test uses only {rounds, plural, one {# round} other {# rounds}}.',
  'results.exportLesson': 'Export this lesson',
  'results.exportAll': 'Export all lessons',
  'results.leftOut': 'Not counted here:',
  'results.leftOutKind': '{kind}: {rounds, plural, one {# round} other {# rounds}}',
  'results.counting': 'Counting rounds',
  'results.empty': 'No rounds here yet',
  'results.howToFill':
    'Play Classic, Numbers, Lucky hands or a Match, and your rounds will show up here.',
  'results.pupils': 'Pupils',
  'results.morePupils': 'Show more pupils',
  // `names` are pupils who have not played.
  'results.waiting': 'Still to play: {names}',
  'results.name': 'Name',
  'results.noName': '(no name)',
  'results.roundsColumn': 'Rounds',
  'results.sides.player': 'Player',
  'results.sides.opponent': 'Opponent',
  'results.grid': 'The nine ways a round can go',
  'results.gridOutcome': '{outcome}.',
  'results.shares': 'How close to one third?',
  'results.shareGroups.score': 'Outcomes',
  'results.shareGroups.player': 'Player’s shapes',
  'results.shareGroups.opponent': 'Opponent’s shapes',
  'results.expected':
    'The line marks one third: 33.3%, or {third, number, ::.#} out of {rounds, number}.',
  // These three are for Lizard-Spock.
  'results.fifths.grid': 'The 25 ways a round can go',
  'results.fifths.shares': 'How close to chance?',
  'results.fifths.expected':
    'The lines mark chance: two fifths for wins and for losses, and one fifth for draws and for each shape.',
  'results.running': 'Getting closer to one third',
  'results.runningChart':
    'Line chart of the fraction of wins, draws and losses so far, round by round. The table has the same numbers.',
  // The band is the shaded part of the chart.
  'results.band':
    'In at least 19 lessons out of 20, a fair computer keeps all three lines inside the shaded band.',
  'results.logAxis': 'Rounds (each step is ten times more)',
  // The top of an axis that reads 0, 1/3, 2/3, all. Space is tight.
  'results.wholeShare': 'all',
  'results.bandColumn': 'Range expected by chance',
  'results.asTable': 'Table',
  'results.fairTitle': 'Is this computer fair?',
  'results.evenTitle': 'Does the friend play like a fair computer?',
  'results.method': 'How is this worked out?',
  'results.evidence':
    '{what}: the evidence is {evidence, number, ::.#}. A verdict needs {needed, number}.',
  'results.evidenceMethod':
    'The evidence says how many times better than luck something else explains the rounds. It is shown up to a million. However often you look, luck causes a false alarm on this screen in at most 1 lesson in 20.',

  'fairness.too-few': 'Too few rounds to tell.',
  'fairness.needs': 'The test needs at least {needed, number} rounds. Play some more!',
  'fairness.even': 'No sign of a favourite shape or a pattern.',
  'fairness.doubtful': 'Hmm, that is suspicious.',
  'fairness.uneven': 'Almost certainly not fair.',
  // "It" is the computer.
  'fairness.caution.even': 'That doesn’t prove it is fair.',
  'fairness.caution.doubtful': 'It could still be luck. Play more rounds to find out.',
  'fairness.caution.uneven': 'Luck is very unlikely to explain this.',
  'fairness.luck': 'Luck alone can look like this.',
  'fairness.shares': 'The opponent played some shapes more often than others.',
  'fairness.order': 'The opponent’s moves followed a pattern.',
  'fairness.method':
    'The test compares each shape’s count with one third, and looks for a pattern in the three tables of what came next.',

  'next.title': 'What came next',
  'next.opponent': 'What the opponent played next',
  'next.player': 'What the player played next',
  // "Their" is the side whose next move the table counts.
  'next.after.own': 'After their own move',
  'next.after.other': 'After the other side’s move',
  'next.after.outcome': 'After their win, draw or loss',
  'next.even': 'No sign of a strong pattern.',
  'next.doubtful': 'Maybe a pattern.',
  'next.uneven': 'A clear pattern!',
  'next.howToRead': 'Choose a row. Its numbers show how often each shape came in the next round.',
  'next.method':
    'Each table counts pairs of rounds that follow each other in one match. A favourite shape is no pattern, even if each match has a different favourite. So in many short matches, only a strong pattern can be found.',

  // A dot plot, with one dot for each pupil. The dots are not points or a score.
  'dots.title': 'Wins for each pupil',
  'dots.axis': 'Wins in the first {rounds, plural, one {# round} other {# rounds}}',
  'dots.pupil': 'One pupil',
  'dots.chance': 'What chance predicts',
  'dots.column':
    '{wins, plural, one {# win} other {# wins}}: {pupils, plural, one {# pupil} other {# pupils}}. Chance predicts {expected, number, ::.#}.',
  'dots.short':
    '{pupils, plural, one {# pupil has} other {# pupils have}} not played enough rounds yet',

  'compare.open': 'Compare',
  'compare.with': 'Compare with',
  'compare.title': 'Side by side',
  'compare.even': 'No sign of a real difference.',
  'compare.doubtful': 'That may be a real difference.',
  'compare.uneven': 'That is almost certainly a real difference.',
  'compare.method':
    'The test compares the dots on the two sides, and needs five dots on each. It is not used for rounds with a seed, for matches between friends, or when the same rounds are on both sides.',
  'results.group': 'Group {group}',
  'groups.title': 'Two groups',
  // The pupil is in neither group.
  'groups.none': 'Neither',
  'groups.nobody': 'Pupils appear here when they have played, or when the lesson has a class list.',
  'groups.halve': 'Split in half',
  'groups.save': 'Save and compare',

  'replay.open': 'Look at a match again',
  'replay.hint': 'Choose a name to look at that pupil’s matches again.',
  'replay.place': 'Match {place, number} of {matches, number}',
  'replay.key': 'The player’s move is on top, and the opponent’s move is below.',
  'replay.earlier': 'Earlier',
  'replay.later': 'Later',

  'slides.names': 'Names',
  'slides.fullScreen': 'Full screen',

  'print.open': 'Save as PDF',
  'print.report': 'Report of these results',
  'print.paper': 'Paper size',
  'print.papers.A4': 'A4',
  'print.papers.Letter': 'US Letter',

  // Printed worksheets, which speak to the pupil.
  'sheet.date': 'Date',
  'sheet.me': 'Me',
  'sheet.fair.1':
    'Write win, draw or loss in each box. How many of the nine boxes are wins for you?',
  'sheet.fair.2': 'You will play 10 rounds. How many do you think you will win? Why?',
  'sheet.fair.3':
    'Look at the chart with a dot for each pupil. Are the pupils with the most wins better players? Why?',
  'sheet.fair.4': 'What happens to the relative frequency of wins as the class plays more rounds?',
  'sheet.mystery.1': 'Plan an experiment. What will you play, and what could it show?',
  'sheet.mystery.2': 'Look at the class’s results. Cross out each rule that can’t be right.',
  'sheet.mystery.3': 'Which rule is it? Which chart shows that?',
  'sheet.mystery.4': 'Can a computer play each shape equally often, and still be unfair? How?',
  'sheet.random.1':
    'If your moves are truly random, how many of 30 rounds will the mind reader win?',
  // It quotes `groups.random.A` and `groups.random.B`.
  'sheet.random.2':
    'Group “Made-up moves”: make up 30 moves. Group “Dice moves”: roll a die for each (1 or 2 is rock, 3 or 4 paper, 5 or 6 scissors). Write them here, then play them.',
  'sheet.random.3': 'What habit did the mind reader find in your moves?',
  'sheet.random.4': 'Which group lost more often? Could that be luck?',
  'sheet.robot.if': 'If…',
  'sheet.robot.play': 'then play…',
  'sheet.robot.1': 'Open the Robot ladder. Beat the first three robots. What is each one’s rule?',
  'sheet.robot.2': 'Plan your own robot, then build it. It plays the first rule that fits.',
  'sheet.robot.3': 'Send your robot up the ladder. Which robot stops it? What will you change?',
  'sheet.robot.4':
    'Look at the league. Which robots beat yours? Could the gap to the next robot in the table be luck?',
} as const;
