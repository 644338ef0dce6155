import { shape } from './phrases';

export const GAME = {
  joined: '{before} {next}',
  verbatim: '{text}',
  answered: '{question} {answer}',

  'shapeWord.rock': 'グー',
  'shapeWord.paper': 'パー',
  'shapeWord.scissors': 'チョキ',
  'reason.rock': 'グーは チョキに 勝つ。',
  'reason.paper': 'パーは グーに 勝つ。',
  'reason.scissors': 'チョキは パーに 勝つ。',

  'typed.rock': 'グー|ぐう|ぐぅ|いし|石|guu|gu-',
  'typed.paper': 'パー|ぱあ|ぱぁ|かみ|紙|paa|pa-',
  'typed.scissors': 'チョキ|ちよき|はさみ|鋏|choki|tyoki',
  'typed.yes': 'はい|うん|やる|hai',
  'typed.no': 'いいえ|ううん|いや|やめる|iie',
  'typed.next': 'つぎ|次|tsugi',
  'typed.again': 'もう一回|もういっかい|mouikkai',

  askName: '名前を 教えてね。',
  noName: 'プレイヤー',
  nameTooLong: '名前は {limit, number}文字までだよ。',
  hello: 'こんにちは、{name}さん',
  goodbye: '{name}さん、あそんでくれて ありがとう',
  playAgain: 'もう一回 あそぶ？（はい／いいえ）',
  onlyYesOrNo: 'ごめんね、「はい」か「いいえ」で 答えてね。',
  invalidChoice: 'それは えらべないよ。',

  computer: 'コンピューター',
  'says.won': `{name}は ${shape('mine')}、{rival}は ${shape('theirs')}。{winner}の 勝ち！`,
  'says.draw': `{name}は ${shape('mine')}、{rival}も ${shape('theirs')}。あいこ！`,

  'classic.ask': 'グー、パー、チョキから えらんでね：',
  'classic.askAgain': 'グー、パー、チョキの どれかを 入れてね：',
  'classic.computerChose': `コンピューターの手：${shape('shape')}`,
  'classic.draw': 'あいこ！ もう一回 えらんでね。',
  'classic.win': 'おめでとう！ きみの 勝ち！',
  'classic.loss': 'ざんねん！ コンピューターの 勝ち！',

  'numbers.ask': 'チョキ（0）、グー（1）、パー（2）、やめる（3）：',
  'numbers.win': `コンピューターは ${shape('theirs')}。きみは ${shape('mine')}。きみの 勝ち`,
  'numbers.draw': `コンピューターは ${shape('theirs')}。きみも ${shape('mine')}。あいこ`,
  'numbers.loss': `コンピューターは ${shape('theirs')}。きみは ${shape('mine')}。きみの 負け`,

  'integer.ask': '何か 入れてね：',
  'integer.is': '入れた 整数は {value}',
  'integer.isNot': 'それは 整数では ないよ',
  'integer.tooLong': '長すぎるよ。{limit, number}文字までに してね。',

  'match.askFriend': '友だちの 名前は？',
  'match.noFriendName': '友だち',
  'match.ask': '{round, number}回目（全{rounds, number}回）',
  'match.round': '{round, number}回目',
  'match.firstTo': '先に {wins, number}勝した ほうが 勝ち',
  'match.standing': '{name} {win, number}勝、{rival} {loss, number}勝。',
  'match.finalScore': 'けっか：勝ち {win, number}、あいこ {draw, number}、負け {loss, number}。',
  'match.won': 'しあいは {winner}の 勝ち！',
  'match.draw': 'しあいは ひきわけ。',

  'mystery.kinds.never-paper': 'パーを ぜったい 出さない',
  'mystery.kinds.favourite': 'よく出す 手が ある',
  'mystery.kinds.copy': 'きみの 前の手を まねする',
  'mystery.kinds.cycle': '3つの 手を じゅんばんに 出す',
  'mystery.kinds.fair': 'じつは 公平',
  'mystery.rule': '{kind}。',
  'mystery.favours': `${shape('shape')}を よく出す。`,
  'mystery.guessed': 'きみの 予想：{kind}。',
  'mystery.right': '当たり！ {rule}',
  'mystery.wrong': 'その ルールでは ないよ。もっと あそんで、また 当ててみよう。',
  'mystery.askTeacher': '予想を おぼえておいてね！ 答えは 先生が 教えてくれるよ。',

  whichName: 'その文字で 始まる 名前が ほかにも あるよ。自分の 名前を えらんでね。',
  playedBefore:
    '「{name}」という 人が、もう ここで あそんでいるよ。きみで なければ、名前に 1文字 足してね。',
  ambiguous: 'どの答えか わからないよ。もう少し 入れてね。',
  'says.you': '{name}（きみ）',
  'says.left': '{name}（左）',
  'says.right': '{name}（右）',
  'match.friendsScore':
    'けっか：{name} {win, number}勝、{rival} {loss, number}勝、あいこ {draw, number}回。',
};
