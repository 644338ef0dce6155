export const ACCESS = {
  'allowed.numberBetween': 'un nombre de {least} à {most}',

  'scan.more': 'Autres boutons',
  'scan.range': 'De {first} à {last}',
  'scan.secret': 'Laisse l’autre choisir d’abord, ou demande-lui de ne pas regarder.',
  'scan.resting': 'Appuie sur ton contacteur pour continuer.',

  'speech.again': 'Réécouter',
  'speech.noVoice': 'Cet ordinateur n’a pas de voix française : il ne peut pas lire à voix haute.',

  'access.on': 'Oui',

  'help.does.switchMove': 'Aller au bouton suivant',
  'help.does.switchPress': 'Appuyer sur le bouton encadré',
  'help.gamepad': 'Manette',
};
