/** The page on which a teacher sets up a room: two numbered lists of instructions. */
export const SET_UP = {
  'setUp.teachers': 'First, on your computer',
  'setUp.folder':
    'Choose a folder that every computer can open, such as one on a network drive. Pupils can’t read what Roshambo keeps there.',
  'setUp.pin': 'Set a PIN. It keeps pupils out of the teacher’s area.',
  'setUp.save':
    'Save the settings to a USB drive. Keep the file away from pupils: with it they could read the class folder and work out the PIN.',
  'setUp.pupils': 'Then, on each pupil’s computer',
  // It quotes `bar.teacher`, `teacher.sections.settings` and `teacher.pages.room`.
  'setUp.open': 'Start Roshambo, open the Teacher’s area and choose Settings → Room.',
  'setUp.load': 'Load the file from the USB drive.',
  'setUp.lock': 'Type the PIN. The computer goes into kiosk mode, ready for pupils.',
  // Read out before a step that has a tick.
  'setUp.done': 'Done:',
  'setUp.typePin': 'The settings are loaded. Type the PIN to finish.',
  'setUp.otherPath': 'If the class folder has another path on this computer, choose it here.',
  'setUp.notNow': 'Not now',
  'setUp.notInClassFolder':
    'Nothing was saved. Pupils can open the class folder, and must not get this file. Save it somewhere else, such as a USB drive.',
  'setUp.needsKey':
    'The class folder is now private, and this computer has no key to it yet. Until it has one, its rounds stay here. Nothing is lost.',
  'setUp.needsKey.steps':
    'Set up the room on the teacher’s computer, then load its new settings on each pupil’s computer.',
  'setUp.again': 'Set up the room',
  'setUp.classFolder': 'Class folder',
  'setUp.isPupils': 'This is a pupil’s computer',
  'setUp.code': 'Teacher code',
  'setUp.code.ask':
    'To manage lessons and pupils here, type the teacher code. It is forgotten when the teacher’s area closes.',
  'setUp.code.remember': 'Remember the code, and make this a teacher’s computer',
  'setUp.code.keep': 'Write this code down or print it, and keep it where pupils can’t see it.',
  'setUp.code.about':
    'To use this room from a new laptop or a colleague’s, choose the same folder there and type the teacher code.',
  'setUp.code.print': 'Save as a PDF to print',
  'setUp.code.show': 'Show the code',
  'setUp.code.new': 'Make a new code',
  'setUp.code.confirmNew':
    'The old code and the old settings file will stop working. You must then save the settings again, and load them on each pupil’s computer. No rounds are lost.',
  'setUp.otherRoom': 'This folder already has a room',
  'setUp.otherRoom.about':
    'To make this a teacher’s computer of that room, type its teacher code. On a pupil’s computer, load the room’s settings file instead.',
  'setUp.otherRoom.choose': 'Choose another folder',
  'setUp.joined': 'This is now a teacher’s computer of the room.',
} as const;
