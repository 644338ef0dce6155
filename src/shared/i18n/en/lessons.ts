/** What the main process tells a teacher about files, lessons, settings and the PIN. */
export const LESSONS = {
  // A cause follows a colon, as in `cannotWrite`.
  'cause.full': 'the disk is full',
  'cause.readOnly': 'the disk is read-only',
  'cause.denied': 'permission is denied',
  'cause.missing': 'there is no such file or folder',
  'cause.notAFolder': 'part of the path is not a folder',
  'cause.inTheWay': 'a file with that name already exists',
  'cause.isAFolder': 'it is a folder',
  'cause.busy': 'another program has it open',
  'cause.noAnswer': 'the drive, the network or the sync program is not answering',
  cannotWrite: 'Cannot write {path}: {cause}.',
  cannotRead: 'Cannot read {path}: {cause}.',

  'lessons.unnamed': 'Lesson {id}',
  'lessons.ofDay': 'Lesson on {moment, date, long}',
  'lessons.notSaving':
    'Rounds are not being saved: {cause}. Keep Roshambo open, and they will be saved when that is fixed.',
  // `label` is a lesson’s name or a file’s path.
  'lessons.damaged':
    '{label}: skipped {lines, plural, one {# damaged line} other {# damaged lines}}.',
  'lessons.missing': 'That lesson no longer exists.',
  'lessons.started': 'Started the lesson “{label}”.',
  'lessons.renamed': 'Renamed the lesson to “{label}”.',
  'lessons.deleted': 'The lesson was deleted.',
  'lessons.erased':
    'Deleted that pupil’s name and {rounds, plural, one {# round} other {# rounds}}.',
  'lessons.exported': 'Wrote {rounds, plural, one {# round} other {# rounds}} to {path}',

  // These finish the sentence "… must be …".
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
  'settings.newer': '{path} is from a newer version of Roshambo, and was not changed.',
  'settings.rewritten':
    '{path} was deleted while Roshambo was open. The settings have been saved again. If any lessons are missing, import a backup.',
  'settings.keptAs': 'The damaged file is kept as {path}.',
  'settings.restored': 'Roshambo is using the last settings that worked.',
  'settings.reset': 'Roshambo is using the default settings.',
  'settings.fixed': '"{key}" is set by the --config file. Change it there.',
  'settings.saved': 'Saved the settings to {path}',
  'settings.loaded': 'Loaded the settings from {path}',

  'pin.locked': 'You need the teacher PIN to do that.',
  'pin.wrong': 'That PIN is wrong.',
  'pin.wait': 'Too many wrong tries. Wait {seconds, plural, one {# second} other {# seconds}}.',
  'pin.lost':
    'The settings file was damaged, and the PIN was lost. The manual says how to reset the PIN.',
  'pin.notSaved': 'The PIN was not changed.',
  'pin.set': 'The PIN is set.',

  'request.refused': 'Roshambo can’t do that right now.',
  'request.failed': 'Something went wrong. The details are in the log file in the data folder.',
  'files.saved': 'Saved {path}',
  'allowed.anyOf': 'a list of any of {options}',
  'allowed.folder': 'null, or the path of a folder',

  'lessons.mysteryUnplayed': 'Nobody has played the mystery opponent in this lesson yet.',
  'lessons.mysteryChanged': 'The mystery rule changed during this lesson.',

  'files.noFolder': 'The folder {path} doesn’t exist.',
  'files.wouldDestroy':
    'Nothing was saved: Roshambo keeps its data or settings in {path}. Choose another name.',
  // Ends a list of files that have problems.
  'files.more': 'And {files, plural, one {# more file} other {# more files}}.',

  'import.done':
    'Imported {fresh, plural, one {# new round} other {# new rounds}}. Already here: {known, number}.',
  'import.erased':
    'Skipped {rounds, plural, one {# round that was} other {# rounds that were}} deleted earlier.',
  'import.strangers':
    '{files, plural, one {# file is neither a backup nor a lesson file} other {# files are neither backups nor lesson files}}: {names}',
  'import.tooMany':
    '{path} holds more than {limit, number} files. Choose the folder that holds the backups or lessons.',

  'folder.gone': 'The class folder {path} can’t be found. Is its drive connected?',
  'folder.silent': 'The class folder {path} is not answering.',
  'folder.partial':
    'The class folder could not be read, so other computers’ rounds may be missing.',
  'folder.tooMany': '{path} holds more than {limit, number} files. Roshambo skips the rest.',

  'erase.which':
    'More than one pupil is called {name}. Choose the right one in the list of pupils.',
  'erase.kept': 'Nothing was deleted.',
  'erase.inRobot': 'The name is still in another pupil’s robot, “{robot}”.',
  'erase.namesake':
    'Another pupil is also called “{name}”. If that is the same child, delete that pupil too.',
  'pupils.merged': 'The two pupils are now one, with all their rounds, robots and stars.',
  'pupils.parted': 'They are separate pupils again.',
} as const;
