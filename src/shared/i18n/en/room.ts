/** Running a lesson: the teacher’s lesson screen, and what pupils see of it. */
export const ROOM = {
  'teacher.sections.lesson': 'This lesson',

  // Free as opposed to ready-made. It has nothing to do with price, or with a free period.
  'room.lessons.free.title': 'Free lesson',
  'room.lessons.free.blurb':
    'You choose the activity. The menu offers what is ticked under Settings → Games.',
  'room.lessons.fair.title': 'Is the game fair?',
  'room.lessons.fair.blurb': 'Ten rounds against the fair computer show how luck evens out.',
  'room.lessons.mystery.title': 'Find the mystery rule',
  'room.lessons.mystery.blurb': 'Pupils play ten rounds, then guess the rule. You reveal it.',
  'room.lessons.random.title': 'Can you be random?',
  'room.lessons.random.blurb':
    'Thirty rounds against the mind reader show that people have habits.',
  'room.lessons.robot.title': 'Build a robot',
  'room.lessons.robot.blurb': 'Pupils climb the robot ladder, then build robots for a league.',
  'room.plan.kind': 'Kind of lesson',
  'room.plan.oneMatch': 'One match each',
  'room.plan.listedOnly': 'Accept listed names only',
  'room.games.alone':
    'These settings apply to this computer. Start a free lesson here, and the whole room gets the ticked games too.',
  'room.games.shared':
    'Your free lesson gives the ticked games to the whole room. The other settings apply to this computer.',
  'room.games.set':
    'For now, the lesson “{lesson}” sets the menu. Outside that lesson, these settings apply to this computer.',

  'room.noLesson': 'No lesson is running',
  'room.nobody': 'Pupils appear here when they give their names.',
  'room.pause': 'Pause everyone',
  'room.resume': 'Resume',
  'room.isPaused':
    'Everyone is paused. The pause ends by itself within {minutes, plural, one {# minute} other {# minutes}}.',
  'room.slides': 'Show the slides',
  'room.worksheet': 'Worksheet',
  'room.knockout.start': 'Start a knockout',
  'room.knockout.continue': 'Continue the knockout that is under way',
  'room.bring': 'Move them to this lesson now',
  'room.brought': 'Everyone is moving to this lesson. The rounds that they played are kept.',

  // The teacher’s list of who is here and how far they are. Not a verb.
  'room.register': 'Register',
  'room.register.done': '{done, number} of {pupils, plural, one {# pupil} other {# pupils}} done',
  'room.tile.notStarted': 'Not started',
  'room.tile.progress': '{done, number} of {of, number}',
  'room.tile.done': 'Done',
  // The pupil is still in a match of the previous lesson.
  'room.tile.finishing': 'In the previous lesson',
  // Under the name of a pupil who has left that computer.
  'room.tile.left': 'was at {computer}',
  'room.strays.finishing': 'Still in a match of the previous lesson: {computers}.',
  'room.strays.otherLesson': 'In another lesson: {computers}.',
  'room.strays.notSynced': 'Not synced: {computers}.',
  'room.strays.notSaving': 'Can’t save rounds: {computers}.',
  'room.strays.notPaused': 'Not paused: {computers}.',
  'room.strays.gone': 'No longer connected: {computers}.',

  'room.names.waiting':
    '{count, plural, one {# typed name is} other {# typed names are}} waiting for you',
  'room.names.about':
    'In kiosk mode or in a room, other pupils see a number in place of a typed name until you allow it.',
  'room.names.allow': 'Allow “{name}”',
  'room.names.allowAll': 'Allow all these names',
  'room.names.allowed':
    'Other pupils can now see {count, plural, one {# more name} other {# more names}}.',
  // Stands for a name that the teacher has not allowed yet.
  'room.names.hidden': 'Player {number, number}',

  'room.needsCode': 'This is a pupil’s computer. You need the teacher code to do that here.',
  'room.codeTypo':
    'That is not a teacher code. Check each character: the code has six groups of four.',
  'room.codeOfOtherRoom': 'That teacher code belongs to another room, or has been replaced.',

  'room.lessonIs': 'Lesson: {lesson}',
  'room.paused': 'Paused',
  'room.paused.look': 'Look at your teacher. Your game will wait for you.',
  'room.paused.ends':
    'The pause ends by itself within {minutes, plural, one {# minute} other {# minutes}}.',
  'room.paused.lift': 'Teacher: end the pause on this computer',
  'room.notListed': 'That name is not on the class list. Pick your name, or ask your teacher.',
  // In place of `playAgain`, where each pupil has one match.
  'room.nextPlayer': 'Your match is over. Is somebody else next (yes/no)?',
  'greeting.newLesson': 'A new lesson has started: {lesson}',
  'greeting.resumed': 'Your match goes on at round {round, number}.',
  'greeting.matchDone': 'You have played your match. In this lesson everyone plays one.',
  // Quotes the button `bar.changePlayer`.
  'greeting.hasRobots':
    'Somebody called {name} has already built a robot. If that was not you, choose Change player and add a letter to your name.',

  'room.mysteryKept':
    'The other pupils’ rounds against the mystery are hidden until your teacher reveals the rule.',
  'room.slide.guesses': 'What does the class think the rule is?',
  'room.slide.noGuesses': 'Nobody has guessed yet.',
  'room.slide.reveal': 'The mystery rule is…',
  'room.slide.right':
    '{right, number} of {guesses, plural, one {# guess} other {# guesses}} {right, plural, one {was} other {were}} right.',
} as const;
