/** What the main process tells a teacher about the database, backups and the class folder. */
export const STORAGE = {
  // A cause follows a colon, as in `cannotWrite`.
  'cause.diskFault': 'the disk is full or faulty',
  'cause.cannotOpen': 'the data folder can’t be written to',
  'cause.newerDatabase': 'the data is from a newer version of Roshambo',
  'cause.macPrivacy':
    'macOS has not allowed it. Allow Roshambo in System Settings → Privacy & Security → Files & Folders',
  'cause.damaged': 'the file is damaged',
  // It finishes the sentence "… must be …".
  'allowed.roomKey': 'null, or a room key as Roshambo saves it',

  'store.setAside':
    'This computer’s database was damaged, so Roshambo has started a new one. It gets the room’s rounds back from the class folder, or you can import a backup. The damaged file is kept as {path} until you next delete a pupil or a lesson.',
  'store.unsaved':
    'Some rounds or changes have not been saved on this computer: {cause}. They may be lost if you quit now.',
  'store.keepOpen': 'Keep Roshambo open',
  'store.quitAnyway': 'Quit anyway',
  'store.upgrading': 'Updating your lessons for this version…',

  'files.roshambo': 'Roshambo backup',
  'backup.saved':
    'Saved a backup of {rounds, plural, one {# round} other {# rounds}} to {path}. It holds pupils’ names, so keep it safe.',
  'backup.newer': 'The backup {path} is from a newer version of Roshambo.',
  'backup.cutShort': 'The end of the backup {path} is missing. The rest was imported.',
  'import.nothing': 'Nothing was imported: no backup or lesson file could be read at {path}.',
  'import.notSaved': 'The import has not been saved: {cause}.',

  'folder.notALog': '{path} is damaged, or does not belong to this room. It is skipped.',
  'folder.newer': '{path} is from a newer version of Roshambo. Update this computer.',
  'folder.notDownloaded':
    '{path} has not been downloaded. Ask your sync program to keep the class folder on this computer.',
  'folder.losesFiles': 'What Roshambo writes to the class folder {path} can’t be read back.',
  'folder.cannotRemove': 'An old file could not be removed from the class folder. {problem}',
  'folder.otherRoom':
    'The class folder {path} belongs to another room, so this computer is not syncing with it.',
  'folder.codeReplaced':
    'This room has a new teacher code. Load the room’s new settings file, or type the new code.',
  'folder.needsKey':
    'The class folder {path} can’t be read without its room’s key. Give the room’s settings file with --config, or use a computer of that room.',
  'room.codeMade':
    'The room has a new teacher code. Save the settings again, and load them on each pupil’s computer.',
  'room.needsTeachersComputer': 'Do this on a teacher’s computer.',

  'erase.done': 'Deleted. The room’s other computers follow when they next sync.',
  'erase.inLesson': 'The name is still in the name or the instructions of the lesson “{label}”.',

  // Only a terminal shows these.
  'flag.needs': '{flag} needs {other} too.',
  'terminal.otherRoom':
    '{path} already has a room whose teacher code this computer doesn’t know. Type the code in the teacher’s area, or choose another folder.',
  'terminal.roomSetUp':
    'Saved the settings for the pupils’ computers to {path}. Keep this teacher code, and keep it from pupils:',
} as const;
