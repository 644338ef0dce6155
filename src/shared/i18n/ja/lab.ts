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
};
