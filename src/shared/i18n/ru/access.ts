export const ACCESS = {
  'allowed.numberBetween': 'число от {least} до {most}',

  'scan.more': 'Другие кнопки',
  'scan.range': '{first} — {last}',
  'scan.secret': 'Пусть друг выберет первым или отвернётся.',
  'scan.resting': 'Нажми свою кнопку, чтобы продолжить.',

  'speech.again': 'Послушать ещё раз',
  'speech.noVoice': 'На этом компьютере нет русского голоса, поэтому он не может читать вслух.',

  'access.on': 'Да',

  'help.does.switchMove': 'Перейти к следующей кнопке',
  'help.does.switchPress': 'Нажать кнопку в рамке',
  'help.gamepad': 'Геймпад',
};
