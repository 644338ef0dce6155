export const ACCESS = {
  'allowed.numberBetween': 'um número de {least} a {most}',

  'scan.more': 'Mais botões',
  'scan.range': 'De {first} a {last}',
  'scan.secret': 'Deixe a outra pessoa escolher primeiro, ou peça para ela não olhar.',
  'scan.resting': 'Aperte seu acionador para continuar.',

  'speech.again': 'Ouvir de novo',
  'speech.noVoice': 'Este computador não tem voz em português, por isso não pode ler em voz alta.',

  'access.on': 'Sim',

  'help.does.switchMove': 'Ir para o próximo botão',
  'help.does.switchPress': 'Apertar o botão que tem a moldura',
  'help.gamepad': 'Controle',
};
