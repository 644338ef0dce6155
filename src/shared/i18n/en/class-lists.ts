/** Class lists, and reading one from a file. */
export const CLASS_LISTS = {
  'classList.notText':
    '{path} is not a text file. Save it as CSV, or copy the names and paste them here.',
  'classList.tooLong': 'A class can have at most {limit, number} pupils.',
  'classList.heading': 'Taken as a heading: {row}',
  'classList.noName': 'Left out, with no name in it: {row}',
  'classList.longName': 'Left out, as longer than {limit, number} characters: {row}',
  'classList.numbered': 'Pupils of the same name have a number each.',
  'classList.saved': 'Saved {name}, with {pupils, plural, one {# pupil} other {# pupils}}.',

  'teacher.classes.title': 'Class lists',
  'teacher.classes.about': 'With a list, pupils pick their name instead of typing it.',
  'teacher.classes.add': 'Add a class',
  'teacher.classes.edit': 'Edit',
  'teacher.classes.size': '{pupils, plural, one {# pupil} other {# pupils}}',
  'teacher.classes.confirmDelete': 'Delete the list of “{name}”? Its rounds stay.',
  'teacher.classes.name': 'Name of the class',
  'teacher.classes.paste': 'Paste the names here',
  'teacher.classes.load': 'Load a file',
  'teacher.classes.columns': 'Columns that make the name',
  'teacher.classes.save': 'Save the class',
} as const;
