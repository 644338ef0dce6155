/** Switches, reading aloud, the gamepad and the players’ pictures. */
export const ACCESS = {
  'allowed.numberBetween': 'a number from {least} to {most}',

  // For a child who plays with a switch: the name of a group of buttons that the focus can go into.
  'scan.more': 'More buttons',
  // The first and the last of a row of buttons.
  'scan.range': '{first} to {last}',
  'scan.secret': 'Let your friend pick first, or ask them to look away.',
  'scan.resting': 'Press your switch to go on.',

  'speech.again': 'Hear it again',
  'speech.noVoice': 'This computer has no English voice, so it can’t read aloud.',

  'access.on': 'On',

  // What a switch or a gamepad’s button does, in a table beside it.
  'help.does.switchMove': 'Go to the next button',
  'help.does.switchPress': 'Press the button that has the ring',
  'help.gamepad': 'Gamepad',
} as const;
