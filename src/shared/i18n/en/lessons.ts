/** What the main process tells a teacher about files, lessons, settings and the PIN. */
export const LESSONS = {
  'cause.full': 'the disk is full',
  'cause.readOnly': 'the disk is read-only',
  'cause.denied': 'permission is denied',
  'cause.missing': 'there is no such file or folder',
  'cause.notAFolder': 'part of the path is not a folder',
  'cause.inTheWay': 'a file is in the way',
  'cause.isAFolder': 'it is a folder',
  'cause.busy': 'another program has it open',
  'cause.noAnswer': 'the drive, the network or the sync program is not answering',
  cannotWrite: 'Cannot write {path}: {cause}.',
  cannotRead: 'Cannot read {path}: {cause}.',

  'lessons.unnamed': 'Lesson {id}',
  'lessons.ofDay': 'Lesson of {moment, date, long}',
  'lessons.notSaving':
    'Rounds are not being saved: {cause}. They will be saved when that is mended, if Roshambo is still open.',
  'lessons.newer':
    'The lesson file {file} is from a newer Roshambo. It was left untouched and is not counted.',
  'lessons.damaged':
    '{label}: skipped {lines, plural, one {# damaged line} other {# damaged lines}}.',
  'lessons.missing': 'That lesson is no longer there.',
  'lessons.started': 'Started “{label}”.',
  'lessons.renamed': 'Renamed to “{label}”.',
  'lessons.deleted': 'The lesson is deleted.',
  'lessons.erased': 'Deleted that name from {rounds, plural, one {# round} other {# rounds}}.',
  'lessons.exported': 'Wrote {rounds, plural, one {# round} other {# rounds}} to {path}',
  'lessons.mysteryRedrawn': 'A new rule is drawn. Start a new lesson to keep its evidence apart.',

  'allowed.oneOf': 'one of {options}',
  'allowed.someOf': 'a list of one or more of {options}',
  'allowed.between': 'a whole number from {least} to {most}',
  'allowed.yesOrNo': 'true or false',
  'allowed.path': 'a path',
  'allowed.pinHash': 'null, or a hash as the teacher’s area saves it',

  'json.tooLarge': '{path} is too large: the limit is {limit}.',
  'json.empty': '{path} is empty.',
  'json.invalid': '{path}, line {line}: not valid JSON ({fault}).',
  'json.notAnObject': '{path} must hold one object, in curly brackets.',
  'json.twice': '{path}: "{key}" is given twice. Keep one.',

  'settings.unknownKey': '{path}: unknown key "{key}". Allowed keys: {keys}.',
  'settings.wrongValue': '{path}: "{key}" must be {allowed}.',
  'settings.newer': '{path} is from a newer Roshambo and was left untouched.',
  'settings.rewritten':
    '{path} was deleted while Roshambo ran. The settings are written again. Lessons deleted with it are not.',
  'settings.enterKiosk': 'They are for a kiosk: choose Enter the kiosk.',
  'settings.keptAs': 'The damaged file is kept as {path}.',
  'settings.restored': 'The last good settings are in use.',
  'settings.reset': 'The default settings are in use.',
  'settings.fixed': '"{key}" is set by the --config file. Change it there.',
  'settings.saved': 'Saved the settings to {path}',
  'settings.loaded': 'Loaded the settings from {path}',

  'pin.locked': 'That needs the teacher PIN.',
  'pin.wrong': 'That is not the PIN.',
  'pin.wait': 'Too many wrong tries. Wait {seconds, plural, one {# second} other {# seconds}}.',
  'pin.lost': 'The settings were damaged and the PIN with them. The manual says how to reset it.',
  'pin.notSaved': 'The PIN is not changed.',
  'pin.set': 'The PIN is set.',

  'request.refused': 'That request was refused.',
  'request.failed': 'Something went wrong. The log in the data folder has more.',
  'files.saved': 'Saved {path}',
  'allowed.anyOf': 'a list of any of {options}',
  'allowed.folder': 'null, or the path of a folder',

  'lessons.notALesson': '{file} is not a lesson file.',
  'lessons.copied': 'Copied {rounds, plural, one {# round} other {# rounds}} to {path}',
  'lessons.mysteryUnplayed': 'Nobody has played the mystery opponent in this lesson yet.',
  'lessons.mysteryChanged': 'More than one rule was played in this lesson.',

  'files.noFolder': 'There is no such folder as {path}.',
  'files.wouldDestroy':
    'Nothing was saved: {path} is one of Roshambo’s lesson or settings files. Choose another name.',
  'files.more': 'And {files, plural, one {# more file} other {# more files}}.',

  'import.done':
    'Imported {fresh, plural, one {# new round} other {# new rounds}}. Already here: {known, number}.',
  'import.erased':
    'Left out, because they were erased earlier: {rounds, plural, one {# round} other {# rounds}}.',
  'import.strangers':
    '{files, plural, one {# file is not a lesson} other {# files are not lessons}}: {names}',
  'import.tooMany':
    '{path} holds more than {limit, number} files. Choose the folder with the lessons.',

  'folder.gone': 'The class folder {path} is not there. Is its drive connected?',
  'folder.silent': 'The class folder {path} is not answering.',
  'folder.partial':
    'The class folder could not be read, so other computers’ rounds may be missing.',
  'folder.tooMany': '{path} holds more than {limit, number} files. The rest are not read.',
  'folder.tooManyErasures':
    'The class folder holds more than {limit, number} deletions. This computer follows no more of them. Start a new class folder.',
  'folder.misplaced': '{path} belongs to another lesson.',
  'folder.setAside': 'A file or folder was in the way. It was renamed to {path}',
  'folder.separated':
    'Your room now has its own folder, {path}. Computers that were set up from your settings file move there by themselves.',
  'folder.separatedAlone':
    'This computer now uses {path}. Choose that folder on your room’s other computers too.',
  'folder.madeSeparate':
    'Made the folder {path}. A config file or a flag sets your room’s class folder, so put this path there.',

  'erase.which': 'More than one pupil is called {name}. Pick the right one in the list of pupils.',
  'erase.maybeElsewhere':
    'A computer that did not give its name holds a copy too. It will offer to delete it in its teacher’s area.',
  'erase.folderLater': 'The class folder will be cleared when this computer can write to it.',
  'erase.notChecked': 'The name may remain in these files:',
  'erase.unsure': 'The name may remain in {file}, in a label or a line that could not be read.',
  'erase.kept': 'It all stays on this computer.',
  'erase.doneHere': 'Deleted from this computer too.',
  'erase.onComputers':
    'These computers still hold a copy: {computers}. Each will offer to delete it in its teacher’s area.',
  'erase.triesAgain': 'Roshambo will try again the next time it starts.',
  'erase.unfinished': 'A deletion is not finished.',
  'erase.inRobot': 'The name is still in another pupil’s robot, “{robot}”.',
  'erase.namesake':
    'Another pupil is also called “{name}”. If that is the same child, delete them too.',
  'notes.damaged': '{path} is damaged, or was not written by Roshambo.',
  'pupils.merged': 'They are one pupil now, with all their rounds, robots and stars.',
  'pupils.parted': 'They are separate pupils again.',
} as const;
