/** The teacher’s area. */
export const TEACHER = {
  'teacher.pages.lessons': 'Lessons',
  'teacher.sections.results': 'Results',
  'teacher.sections.pupils': 'Pupils',
  'teacher.pages.room': 'Room',
  'teacher.pages.robots': 'Robots',
  'teacher.pages.games': 'Games',
  'teacher.pages.look': 'Look and sound',
  'teacher.pages.kiosk': 'Kiosk mode',

  'manual.title': 'Manual',
  // The list of the manual’s pages.
  'manual.contents': 'Contents',
  'manual.open': 'Open the manual',
  'manual.onlyEnglish': 'The manual is available in English only.',

  'teacher.dismiss': 'Dismiss',
  'teacher.working': 'Please wait…',
  'teacher.idle':
    'When the count reaches zero, the teacher’s area locks. Press any key to keep it open.',

  'teacher.fixed':
    'Greyed-out settings were set when Roshambo was started, by --config or another option, and can’t be changed here.',

  'teacher.lessons.list': 'Lessons',
  'teacher.lessons.label': 'Lesson name',
  // An example of a lesson name: a class and a day.
  'teacher.lessons.example': '7B Tuesday',
  'teacher.lessons.start': 'Start a new lesson',
  // A tag on the lesson that is being played now.
  'teacher.lessons.current': 'Current',
  'teacher.lessons.open': 'Results',
  // Both are about the mystery opponent’s rule.
  'teacher.lessons.reveal': 'Reveal the rule',
  'teacher.lessons.exportTitle': 'Export to a spreadsheet',
  'teacher.lessons.exportRounds': 'All lessons, one row per round',
  'teacher.lessons.exportPupils': 'All lessons, one row per pupil',
  'teacher.lessons.pupilSheet': 'Export pupils',
  'teacher.lessons.rename': 'Rename',
  'teacher.lessons.export': 'Export rounds',
  'teacher.lessons.actions': 'More…',
  'teacher.lessons.date': '{moment, date, medium}',
  'teacher.lessons.delete': 'Delete',
  'teacher.lessons.more': 'Show older lessons',
  'teacher.lessons.confirmDelete':
    'Delete the lesson “{label}” and its {rounds, plural, one {# round} other {# rounds}}? This can’t be undone.',
  // What stands between the columns of a CSV file.
  'teacher.lessons.separator': 'Column separator',
  'teacher.lessons.separators.comma': 'Commas',
  'teacher.lessons.separators.semicolon': 'Semicolons',
  'teacher.lessons.namesTitle': 'Pupils’ names',
  'teacher.lessons.storeNames': 'Save names with new rounds',
  'teacher.lessons.namesInRoom': 'This setting applies to every computer in the room.',
  'teacher.lessons.everywhere': 'Delete from every lesson, not only the current one',
  'teacher.lessons.erase': 'Delete this pupil',
  'teacher.lessons.confirmErase':
    'Delete every round that “{name}” played in the current lesson? Their robots, their stars and their name in the class list are kept. This can’t be undone.',
  'teacher.lessons.confirmEraseAll':
    'Delete “{name}” for good? This deletes their rounds in all lessons, their robots, their stars and their name in the class list. This can’t be undone.',
  'teacher.lessons.deletesInRoom': 'The deletion reaches every computer in the room.',
  'teacher.lessons.folder': 'Everything is saved in {path}',

  'teacher.games.offered': 'Games that pupils can play',
  'teacher.games.opponents': 'Opponents that pupils can choose',
  'teacher.games.startTitle': 'After pupils give their name',
  // Followed by a list: the menu, or one of the games.
  'teacher.games.startGame': 'Pupils start at',
  'teacher.games.menu': 'The menu',
  'teacher.games.startOpponent': 'Match opponent',
  'teacher.games.matchRounds': 'Rounds in a match',
  'teacher.games.classResults': 'Pupils can see the whole class’s results without the PIN',
  'teacher.games.keepOne': 'At least one must stay ticked.',

  'teacher.look.screen': 'Screen',
  'teacher.look.throws': 'Animation and sound',
  'teacher.look.handColour': 'Hand colour',
  'teacher.look.textSize': 'Text size',
  'teacher.look.theme': 'Theme',
  'teacher.look.themes.system': 'System default',
  'teacher.look.themes.light': 'Light',
  'teacher.look.themes.dark': 'Dark',
  'teacher.look.motion': 'Animation',
  'teacher.look.motions.system': 'System default',
  'teacher.look.motions.reduced': 'Reduced',
  'teacher.look.motions.full': 'Full',
  'teacher.look.sound': 'Sound',
  'teacher.look.sounds.auto': 'On, except in kiosk mode',
  'teacher.look.sounds.on': 'On',
  'teacher.look.sounds.off': 'Off',

  'teacher.kiosk.title': 'Kiosk mode',
  'teacher.kiosk.about':
    'In kiosk mode, Roshambo fills the screen and pupils can’t close it. You need the PIN to turn kiosk mode off. It stays on after a restart.',
  'teacher.kiosk.enter': 'Turn on kiosk mode',
  'teacher.kiosk.showPin': 'Type the PIN, to check that you can turn kiosk mode off again',
  'teacher.kiosk.leave': 'Turn off kiosk mode',
  'teacher.kiosk.quit': 'Quit Roshambo',
  'teacher.kiosk.idle': 'Seconds without a key or click before “Still there?” (0 for never)',
  'teacher.kiosk.setPin': 'Set a PIN',
  'teacher.kiosk.changePin': 'Change the PIN',
  'teacher.kiosk.save': 'Save settings to a file',
  'teacher.kiosk.load': 'Load settings from a file',

  'teacher.plan.title': 'New lesson',
  'teacher.plan.class': 'Class',
  'teacher.plan.noClass': 'No class list',
  // After 'Pupils start at': the lesson leaves it to each computer's settings.
  'teacher.plan.usualStart': 'Their usual screen',
  'teacher.plan.mystery': 'Mystery rule',
  // The mystery rule is picked at random, and hidden from the teacher too.
  'teacher.plan.drawn': 'Secret random pick',

  // `things` is a count such as "12 rounds".
  'teacher.pending.pupil':
    'Before the update, somebody asked to delete “{name}”. Still saved: {things}.',
  'teacher.pending.lesson':
    'Before the update, somebody asked to delete the lesson “{lesson}”. Still saved: {things}.',
  'teacher.pending.keep': 'Don’t delete',
  'teacher.pending.unnamed':
    'Before the update, somebody asked to delete a pupil. Still saved: {things}.',

  // Make one pupil out of two names that are the same child.
  'teacher.pupils.merge': 'Merge',
  'teacher.pupils.unmerge': 'Undo merge',
  'teacher.pupils.mergeInto': 'Which pupil is the same child as “{name}”?',
  'teacher.pupils.more': 'Type a name to find more pupils.',
  'teacher.pupils.robots': '{robots, plural, one {# robot} other {# robots}}',
  'teacher.pupils.stars': '{stars, plural, one {# star} other {# stars}}',
  'teacher.pupils.also': 'Also played as {names}',

  'teacher.room.choose': 'Choose the folder',
  'teacher.room.leave': 'Stop using this folder',
  'teacher.room.computers':
    '{computers, plural, one {# computer connected.} other {# computers connected.}}',
  'teacher.room.upToDate': 'This computer is up to date.',
  'teacher.room.behind':
    'This computer is not synced yet. Its rounds are saved here, and will be copied to the class folder.',
  'teacher.pages.backups': 'Backups',
  'teacher.room.backupsAbout':
    'With no shared folder, save each computer’s backup to a USB drive, then import them all on one computer. No round is counted twice.',
  'teacher.room.backup': 'Save a backup',
  'teacher.room.importFile': 'Import a file',
  'teacher.room.importFolder': 'Import a folder',
  'teacher.room.skipped': 'These files in the class folder were skipped',

  'teacher.games.extras': 'Also on the menu',
  'teacher.look.language': 'Language',
  'teacher.look.percent': '{share, number, percent}',
  'teacher.matches.title': 'Matches',
  'teacher.matches.about':
    'If another pupil played under this name, move that match to them. A match that you leave out is not counted in results or exports.',
  'teacher.matches.none': 'No matches yet.',
  'teacher.matches.when': '{moment, date, medium}, {moment, time, short}',
  // A verb: give this match to another pupil.
  'teacher.matches.move': 'Move',
  'teacher.matches.moveTo': 'Who played this match?',
  'teacher.matches.leaveOut': 'Leave out',
  'teacher.matches.undo': 'Undo',
  'teacher.matches.leftOut': 'Left out',
  'teacher.matches.movedTo': 'Moved to {name}',
  'teacher.matches.movedFrom': 'Played as {name}',
  'teacher.matches.putBack': 'The match is counted again, for the pupil who first had it.',
  'teacher.matches.more': 'Show older matches',
} as const;
