import { HITS } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}、{shape}',

  'mind.favourite': `你常出{shape}：${HITS}`,
  'mind.afterYours': `你出完{run}以后常出{shape}：${HITS}`,
  'mind.afterMine': `我出完{run}以后，你常出{shape}：${HITS}`,
  'mind.afterRound': `你出{yours}、我出{mine}以后，你常出{shape}：${HITS}`,
  'mind.stay': `{after, select, win {赢了以后，} draw {平局以后，} loss {输了以后，} other {}}你常接着出同样的手势：${HITS}`,
  'mind.circle': `{after, select, win {赢了以后，} draw {平局以后，} loss {输了以后，} other {}}你常按{first}、{second}、{third}的顺序出：${HITS}`,
  'mind.copy': `你常照着我上一局的手势出：${HITS}`,
  'mind.beatLast': `你出的手势常能打败我上一局的手势：${HITS}`,
  'mind.loseToLast': `你出的手势常会输给我上一局的手势：${HITS}`,
  'mind.counted': '我数了最近{rounds, number}局，猜你会出{shape}，所以出{reply}来赢你。',

  'mind.myHabit': '我猜你想打败我的{mine}',
  'mind.myHabit.detail': `我也有习惯！这种时候，我${HITS}出{mine}。我猜你会出{shape}，所以出{reply}来赢你。`,
  'mind.repeat': '以前也有过这种情况，那次你接着出了{shape}',
  'mind.hunch': '我就觉得你会出{shape}',
  'mind.hunch.detail': '我同时用好多办法猜你。最准的几个都说是{shape}，所以我出{reply}来赢你。',
  'mind.overdue': '你{rounds, number}局没出{shape}了，我猜该出了',

  'mind.guess': '这次我是瞎猜的',
  'mind.guess.noHabit': '我还没看出明显的习惯。',
  'mind.guess.losing': '我老是猜错，就随便出了一个。',
  'mind.customs': '这种时候很多人都会出{shape}',

  'mind.noHabit': '我没找到你的习惯',
  'mind.strongest': '这是你最明显的习惯。光靠运气，大约3次里只有1次。',
  'mind.maybeLuck': '可能是习惯，也可能是碰巧。多玩几局就知道了。',
  'mind.predictable': '{total, number}次里，我看穿了你{hits, number}次！',
  'mind.unclear': '{total, number}次里我猜对{hits, number}次，也许是运气好',
  'mind.hard': '你真难猜！{total, number}次里我猜对{hits, number}次',
  'mind.chance': '瞎猜的话，大约3次能对1次。',
};
