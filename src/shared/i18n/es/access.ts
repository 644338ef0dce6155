export const ACCESS = {
  'allowed.numberBetween': 'un número de {least} a {most}',

  'scan.more': 'Más botones',
  'scan.range': 'De {first} a {last}',
  'scan.secret': 'Deja que tu rival elija primero, o pídele que no mire.',
  'scan.resting': 'Pulsa tu pulsador para seguir.',

  'speech.again': 'Oír otra vez',
  'speech.noVoice': 'Este ordenador no tiene voz en español, así que no puede leer en voz alta.',

  'access.on': 'Sí',

  'help.does.switchMove': 'Ir al siguiente botón',
  'help.does.switchPress': 'Pulsar el botón que tiene el marco',
  'help.gamepad': 'Mando',
};
