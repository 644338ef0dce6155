/** The mark sheet, deleting a class at the year’s end, and the PDF about one pupil. */
export const MARKS = {
  'teacher.pages.marks': 'Mark sheet',
  'marks.title': 'Who understood?',
  'marks.about': 'Wins and losses are luck, so they are never a mark.',
  'marks.none': 'Start a lesson with a class, and its marks appear here.',
  'marks.export': 'Save as CSV',
  'marks.saved': 'Saved the mark sheet to {path}.',
  'marks.pupil': 'Pupil',
  'marks.notListed': 'Not on the class list',
  'marks.tookPart': 'Took part',
  'marks.absent': 'Did not take part',
  'marks.score': '{right, number} of {of, number} right',
  'marks.right': 'Right',
  'marks.wrong': 'Wrong',
  // A noun: the pupil’s guess at the mystery rule.
  'marks.fields.guess': 'Guess',
  'marks.fields.stars': 'Stars',
  'marks.fields.bugs': 'Bugs caught',
  'marks.fields.wrongTries': 'Wrong tries',
  'marks.labelled': '{label}: {value}',

  'year.title': 'Delete the class “{name}”?',
  'year.goes':
    'This deletes the class with all its lessons and marks, and can’t be undone. Lessons: {lessons, number}. Rounds: {rounds, number}.',
  // This and the next are each followed by a list of names.
  'year.leaving': 'Deleted with all their data ({count, number}):',
  'year.staying': 'In another class or lesson too, so they lose only this class’s lessons:',
  'year.backup':
    'You can save a backup first. It keeps the pupils’ names. It can be imported on a computer outside this room, but it won’t bring the class back here.',
  'year.delete': 'Delete the class',
  'year.deleted': 'Deleted the class “{name}”, with its lessons and its pupils’ data.',

  'pupilFile.save': 'Save a PDF for a parent',
  'pupilFile.title': 'What Roshambo keeps about {name}',
  'pupilFile.about':
    'This is everything that was kept on {moment, date, long}. Roshambo sends nothing to the internet.',
  // Those with no full stop are labels, for `marks.labelled`.
  'pupilFile.listedName': 'Name given by the teacher',
  'pupilFile.typedName': 'Name typed by the pupil',
  'pupilFile.merged': 'The teacher has merged two names of this pupil.',
  'pupilFile.allowed': 'Other pupils may see the typed name.',
  'pupilFile.visit': 'This computer offers the name at the start.',
  'pupilFile.entrant': 'Entered in a knockout as',
  'pupilFile.picture': 'Picture',
  'pupilFile.robot': 'Robot',
  'pupilFile.deletedRobot': 'Deleted robot that can be brought back',
  'pupilFile.lastMatch': 'Last match chosen: {opponent}, length {length, number}',
  'pupilFile.movedAway': 'Played under this name, but counted for another pupil.',
  'pupilFile.rounds': 'Rounds, with the pupil’s move first: {moves}',
} as const;
