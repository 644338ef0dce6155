export const LAB = {
  'lab.title': 'かくりつラボ',
  'lab.strategies.fair': '公平（ランダム）',
  'lab.strategies.rock': 'いつも グー',
  'lab.strategies.never-paper': 'パーを 出さない',
  'lab.strategies.weights': '自分で 決める わりあい',
  'lab.strategies.copy': '相手の 前の手を まねる',
  'lab.strategies.mind-reader': 'エスパー',
  'lab.noWeight': 'どれか 1つの 手は、0より 大きい 数に してね。',
  'lab.run': 'じっけんする',
  'lab.running': 'じっけん中',
  'lab.done': '{rounds, number}回 じっけんしたよ。じっけんの 勝負は きろくに のこらないよ。',
  'lab.cancelled': '{rounds, number}回で 中止したよ。',
  'lab.empty': '100万回 勝負したら どうなる？',
  'lab.howToFill':
    'それぞれの 出し方を えらぼう。どちらが 勝つか 予想してから、「じっけんする」を おしてね。',
  'pay.title': 'プレイヤーの 手ごとの 1回あたりの 点',
  'pay.mean': '{mean, number, ::.00 sign-except-zero}',
  'pay.from': '点：{points, number}。回数：{rounds, number}。',
  'pay.beatable': 'この わりあいには 勝てる 手が ある。0より 上の 線を さがそう。',
  'pay.unbeatable': '見つけた！ この わりあいには どの 手も 勝てない。',
  'pay.predict.title': 'どの 手が いちばん とく？',
  'pay.predict.text':
    '勝つと この 点が もらえる。あいての 点は じぶんの マイナスと 考えよう。いちばん とくな 手、そんな 手は どれ？',
  'pay.tryMixes.title': '負けない わりあいを さがそう',
  'pay.tryMixes.text':
    'かくりつラボで、相手の わりあいを 決めよう。プレイヤーの どの 手も とくを しなくなるまで かえてみよう。',
  'pay.bestMix.title': '負けない わりあい',
  'pay.bestMix.text':
    'グーの 点を 2倍に すると、ふやすのは パー！みんな グーを 出したくなり、パーは それに 勝つから。',
  'room.lessons.pay.title': 'どの 手が いちばん とく？',
  'room.lessons.pay.blurb': 'グーが 2点の 30回の しあいで、期待値を 学びます。',
};
