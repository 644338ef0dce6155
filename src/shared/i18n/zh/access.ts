export const ACCESS = {
  'allowed.numberBetween': '介于 {least} 和 {most} 之间的数',

  'scan.more': '更多按钮',
  'scan.range': '{first}到{last}',
  'scan.secret': '让朋友先选，或者请朋友别看。',
  'scan.resting': '按一下开关继续。',

  'speech.again': '再听一遍',
  'speech.noVoice': '这台电脑没有中文语音，所以不能朗读。',

  'access.on': '开',

  'help.does.switchMove': '移到下一个按钮',
  'help.does.switchPress': '按下带框的按钮',
  'help.gamepad': '游戏手柄',
};
