/** The page on which a teacher sets up a room: two numbered lists of instructions. */
export const SET_UP = {
  'setUp.teachers': 'First, on your computer',
  'setUp.folder':
    'Choose a folder that every computer can open, such as one on a network drive. Anyone who can open it can read the pupils’ names.',
  'setUp.pin': 'Set a PIN. It keeps pupils out of the teacher’s area.',
  'setUp.save':
    'Save the settings to a USB drive. Don’t put the file where pupils can open it, because they could work out the PIN from it.',
  'setUp.pupils': 'Then, on each pupil’s computer',
  // It quotes `bar.teacher` and `teacher.sections.room`.
  'setUp.open': 'Start Roshambo, open the Teacher’s area and choose Room.',
  'setUp.load': 'Load the file from the USB drive.',
  'setUp.lock': 'Type the PIN. The computer goes into kiosk mode, ready for pupils.',
  // Read out before a step that has a tick.
  'setUp.done': 'Done:',
  'setUp.typePin': 'The settings are loaded. Type the PIN to finish.',
  'setUp.otherPath': 'If the class folder has another path on this computer, choose it here.',
  'setUp.notNow': 'Not now',
  'setUp.notInClassFolder':
    'The settings were not saved. Pupils can open the class folder, and could work out the PIN from the file. Save it somewhere else, such as a USB drive.',
} as const;
