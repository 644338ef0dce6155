/** Class lists, and reading one from a file. */
export const CLASS_LISTS = {
  // `kind` is one of `classList.kind.*`, and finishes the sentence.
  'classList.notAList':
    '“{name}” is {kind}, which Roshambo can’t read as a class list. Load an .xlsx, .ods or CSV file, or copy the names and paste them here.',
  'classList.kind.pdf': 'a PDF file',
  'classList.kind.image': 'an image',
  'classList.kind.locked': 'a file with a password',
  'classList.kind.document': 'a Word or other word-processor document',
  'classList.kind.slides': 'a presentation',
  'classList.kind.archive': 'a compressed archive, such as a ZIP file',
  'classList.kind.webPage': 'a web page (HTML)',
  'classList.kind.data': 'another program’s data (XML, JSON or vCard)',
  'classList.kind.binary': 'a program or other file that isn’t text',
  'classList.empty': '“{name}” is empty.',
  'classList.damaged':
    '“{name}” is a damaged spreadsheet. Save it again, or copy the names and paste them here.',
  'classList.workbookTooLarge':
    '“{name}” is too large: it holds more than {limit, number} MB of data. Copy the names and paste them here.',
  'classList.tooManyRows': 'A list can have at most {limit, number} rows.',
  'classList.pasteTooLong': 'A pasted list can have at most {limit, number} characters.',
  'classList.tooLong': 'A class can have at most {limit, number} pupils.',
  'classList.longName': '“{name}” is longer than {limit, number} characters. Please shorten it.',
  'classList.emptyName': 'A pupil has no name. Type one, or remove the pupil.',
  'classList.noPupils':
    'The class has no pupils yet. Load a file, paste the names, or add a pupil.',
  'classList.nameTaken':
    'There is already a class named “{name}”. Choose another name, or edit that class.',
  'classList.linkedTwice':
    '“{name}” and another row are linked to the same pupil. Change one of them.',
  'classList.classGone':
    'You are moving a pupil to a class that has been deleted. Choose another class.',
  'classList.unsavedDiscarded':
    'Your unsaved changes to a class were discarded, because a pupil was deleted in the meantime.',
  'classList.saved':
    'Saved the class {name}, with {pupils, plural, one {# pupil} other {# pupils}}.',

  // Short tags on a row of a loaded file: why it is skipped, or why the teacher should check it.
  'classList.skipped.heading': 'Heading',
  'classList.skipped.notAName': 'Not a name',
  'classList.skipped.noName': 'No name',
  'classList.skipped.tooLong': 'Name too long',
  'classList.skipped.notAPupil': 'Not a pupil',
  'classList.skipped.left': 'No longer in the class',
  'classList.skipped.repeated': 'Listed twice',
  'classList.doubt.unusual': 'Is this a pupil?',
  'classList.doubt.sameName': 'Same name as another row',
  'classList.doubt.sameId': 'Same ID or email as another row',
  'classList.doubt.garbled': 'Some letters look wrong: check the encoding',

  'teacher.classes.title': 'Class lists',
  'teacher.classes.about': 'With a class list, pupils choose their name instead of typing it.',
  'teacher.classes.add': 'Add a class',
  'teacher.classes.edit': 'Edit',
  'teacher.classes.size': '{pupils, plural, one {# pupil} other {# pupils}}',
  'teacher.classes.name': 'Name of the class',
  'teacher.classes.paste': 'Paste the names here',
  'teacher.classes.load': 'Load a file',
  'teacher.classes.save': 'Save the class',
  'teacher.classes.discard': 'Discard the changes',
  'teacher.classes.confirmDiscard':
    'Your changes to this class are not saved. Close it without saving?',
  'teacher.classes.restored': 'Your unsaved changes are still here.',

  'teacher.classes.pasted': 'Pasted list',
  'teacher.classes.tick':
    'Tick the rows that are pupils. Then tick the columns that hold the name, in the order you want. Only the names are saved.',
  'teacher.classes.checkColumns':
    'Roshambo guessed which columns hold the names. Please check them.',
  'teacher.classes.checkRows': 'Rows to check: {rows, number}',
  'teacher.classes.hiddenRows': 'Hidden or filtered rows that were left out: {rows, number}',
  'teacher.classes.rows': 'All rows',
  'teacher.classes.column': 'Column {place, number}',
  'teacher.classes.moreRows': 'Show more rows',
  'teacher.classes.reverse': 'Reverse the name order',
  // The text encoding of a file, such as UTF-8.
  'teacher.classes.encoding': 'Text encoding',
  // A sheet of a workbook.
  'teacher.classes.sheet': 'Sheet',
  'teacher.classes.onlyClass': 'Class in the file',
  'teacher.classes.allClasses': 'All',

  'teacher.classes.pupils': 'Pupils in this class',
  'teacher.classes.addPupil': 'Add a pupil',
  'teacher.classes.pupilName': 'Name of pupil {place, number}',
  // `label` is one of the next two messages: "New (2): Ana, Ben".
  'teacher.classes.changes': '{label} ({pupils, number}): {names}',
  'teacher.classes.new': 'New',
  // Describes pupils who will be taken off the list when it is saved.
  'teacher.classes.leaves': 'To be removed',
  // The pupil’s name before it was changed.
  'teacher.classes.was': 'Was “{name}”',
  'teacher.classes.shownAs': 'Shown as “{name}”',
  'teacher.classes.remove': 'Remove',
  'teacher.classes.removePupil': 'Remove {name}',
  'teacher.classes.keep': 'Keep',
  'teacher.classes.keepPupil': 'Keep {name}',
  'teacher.classes.removeMissing': 'Remove the pupils who are not in the new list',
  'teacher.classes.classOf': 'Class of {name}',
  'teacher.classes.stays': 'This class',
  'teacher.classes.moveTo': 'Move to {name}',
  'teacher.classes.link.who': 'Who is {name}?',
  'teacher.classes.link.check': 'Same child as {name}?',
  'teacher.classes.link.offers':
    'New names like that of a pupil whom Roshambo knows: {pupils, number}. Check below whether each is the same child.',
  // Answers to "Who is Ana?". `played` says how much that pupil has played.
  'teacher.classes.link.nobody': 'A new pupil',
  'teacher.classes.link.listed': '{name}, from this class',
  'teacher.classes.link.otherClass': '{name}, from {className}',
  'teacher.classes.link.typed': 'The pupil who typed “{name}” ({played})',
  'teacher.classes.link.former': '{name}, removed earlier ({played})',
} as const;
