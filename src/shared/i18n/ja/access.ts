export const ACCESS = {
  'allowed.numberBetween': '{least}から{most}までの数',

  'scan.more': 'ほかのボタン',
  'scan.range': '{first}から{last}まで',
  'scan.secret': '友だちに先にえらんでもらうか、見ないでもらおう。',
  'scan.resting': 'スイッチをおすと、つづきます。',

  'speech.again': 'もう一度聞く',
  'speech.noVoice': 'このコンピューターには日本語の声がないので、読み上げができません。',

  'access.on': 'オン',

  'help.does.switchMove': '次のボタンへ進む',
  'help.does.switchPress': 'わくのついたボタンをおす',
  'help.gamepad': 'ゲームパッド',
};
