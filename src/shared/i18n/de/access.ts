export const ACCESS = {
  'allowed.numberBetween': 'eine Zahl von {least} bis {most}',

  'scan.more': 'Weitere Knöpfe',
  'scan.range': '{first} bis {last}',
  'scan.secret': 'Lass das andere Kind zuerst wählen oder wegschauen.',
  'scan.resting': 'Drück deinen Taster, dann geht es weiter.',

  'speech.again': 'Noch einmal hören',
  'speech.noVoice': 'Dieser Computer hat keine deutsche Stimme und kann deshalb nicht vorlesen.',

  'access.on': 'An',

  'help.does.switchMove': 'Zum nächsten Knopf gehen',
  'help.does.switchPress': 'Den umrahmten Knopf drücken',
  'help.gamepad': 'Gamepad',
};
