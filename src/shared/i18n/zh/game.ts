import { shape } from './phrases';

export const GAME = {
  joined: '{before}{next}',
  verbatim: '{text}',
  answered: '{question} {answer}',

  'shapeWord.rock': '石头',
  'shapeWord.paper': '布',
  'shapeWord.scissors': '剪刀',
  'reason.rock': '石头砸剪刀。',
  'reason.paper': '布包石头。',
  'reason.scissors': '剪刀剪布。',

  'typed.rock': '石头|石頭|锤子|拳头|shitou|shi tou|chuizi|quantou',
  'typed.paper': '布|包袱|bu|baofu',
  // With the English listed, a lone s is ambiguous instead of being taken for shitou.
  'typed.scissors': '剪刀|剪子|jiandao|jian dao|jianzi|scissors',
  'typed.yes': '要|是|是的|好|好的|对|yao|shi|shide|hao|haode|dui',
  'typed.no': '不要|不|不是|不了|不玩了|否|buyao|bu yao|bu|bushi|bule|fou',
  'typed.next': '下一个|xiayige',
  'typed.again': '再玩|zaiwan',

  askName: '你叫什么名字？',
  noName: '玩家',
  nameTooLong: '名字最多{limit, number}个字。',
  hello: '你好，{name}',
  goodbye: '{name}，谢谢你来玩',
  playAgain: '要再玩一次吗（要/不要）？',
  onlyYesOrNo: '对不起，我只听得懂“要”或“不要”。',
  invalidChoice: '没有这个选项哦。',

  computer: '电脑',
  'says.won': `{name}出${shape('mine')}，{rival}出${shape('theirs')}：{winner}赢了！`,
  'says.draw': `{name}出${shape('mine')}，{rival}出${shape('theirs')}：平局！`,

  'classic.ask': '请从石头、布、剪刀中选一个：',
  'classic.askAgain': '请输入石头、布或剪刀：',
  'classic.computerChose': `电脑出的是：${shape('shape')}`,
  'classic.draw': '平局！再选一次。',
  'classic.win': '恭喜！你赢了！',
  'classic.loss': '你输了！电脑赢了！',

  'numbers.ask': '剪刀（0）、石头（1）、布（2）、退出（3）：',
  'numbers.win': `电脑出${shape('theirs')}，你出${shape('mine')}。你赢了`,
  'numbers.draw': `电脑出${shape('theirs')}，你也出${shape('mine')}。平局`,
  'numbers.loss': `电脑出${shape('theirs')}，你出${shape('mine')}。你输了`,

  'integer.ask': '请输入：',
  'integer.is': '你输入的整数是 {value}',
  'integer.isNot': '你输入的不是整数',
  'integer.tooLong': '太长啦，最多{limit, number}个字符。',

  'match.askFriend': '你的朋友叫什么名字？',
  'match.noFriendName': '朋友',
  'match.ask': '第{round, number}局，共{rounds, number}局',
  'match.round': '第{round, number}局',
  'match.firstTo': '先赢{wins, number}局者获胜',
  'match.standing': '{name}赢{win, number}局，{rival}赢{loss, number}局。',
  'match.finalScore': '最后比分：{win, number}胜{draw, number}平{loss, number}负。',
  'match.won': '{winner}赢了比赛！',
  'match.draw': '比赛打平了。',

  'mystery.kinds.never-paper': '它从来不出布',
  'mystery.kinds.favourite': '它特别爱出一种手势',
  'mystery.kinds.copy': '它会照着你上一局的手势出',
  'mystery.kinds.cycle': '它按顺序轮流出三种手势',
  'mystery.kinds.fair': '它其实是公平的',
  'mystery.rule': '{kind}。',
  'mystery.favours': `它特别爱出${shape('shape')}。`,
  'mystery.guessed': '你猜：{kind}。',
  'mystery.right': '猜对了！{rule}',
  'mystery.wrong': '不是这条规则。多玩几局再猜吧。',
  'mystery.askTeacher': '记住你的答案！老师会揭晓规则。',

  whichName: '有好几个名字都是这样开头的。请选出你的名字。',
  playedBefore: '已经有一位叫{name}的玩家在这里玩过了。如果那不是你，请在名字后面加一个字。',
  ambiguous: '好几个答案都对得上，再多输入一点吧。',
  'says.you': '{name}（你）',
  'says.left': '{name}（左）',
  'says.right': '{name}（右）',
  'match.friendsScore':
    '最后比分：{name}赢{win, number}局，{rival}赢{loss, number}局，平{draw, number}局。',
};
