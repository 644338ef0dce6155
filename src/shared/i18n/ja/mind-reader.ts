import { HITS } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}、{shape}',

  'mind.favourite': `きみは {shape}を よく出すね：${HITS}`,
  'mind.afterYours': `きみは {run}の つぎに {shape}を 出すね：${HITS}`,
  'mind.afterMine': `ぼくの {run}の つぎに、きみは {shape}を 出すね：${HITS}`,
  'mind.afterRound': `きみが {yours}、ぼくが {mine}を 出した つぎは、きみは {shape}を 出すね：${HITS}`,
  'mind.stay': `{after, select, win {勝つと} draw {あいこだと} loss {負けると} other {きみは}} また 同じ手を 出すね：${HITS}`,
  'mind.circle': `{after, select, win {勝つと} draw {あいこだと} loss {負けると} other {きみは}} {first}、{second}、{third}の じゅんに 出すね：${HITS}`,
  'mind.copy': `きみは ぼくの 前の手を まねするね：${HITS}`,
  'mind.beatLast': `きみは、ぼくの 前の手に 勝つ手を 出すね：${HITS}`,
  'mind.loseToLast': `きみは、ぼくの 前の手に 負ける手を 出すね：${HITS}`,
  'mind.counted':
    'さいきんの {rounds, number}回を 数えたよ。{shape}が 来ると 思って、{reply}を 出したんだ。',

  'mind.myHabit': 'きみは ぼくの {mine}に 勝とうとすると 思ったよ',
  'mind.myHabit.detail': `ぼくにも くせが あるんだ！ こんなとき、${HITS} {mine}を 出したよ。だから {shape}が 来ると 思って、{reply}を 出したんだ。`,
  'mind.repeat': '前にも こうなって、きみは {shape}を 出したよ',
  'mind.hunch': 'きみが {shape}を 出す 気がしたんだ',
  'mind.hunch.detail':
    'いろんな 予想を いっぺんに ためしているよ。よく当たる 予想が {shape}だったから、{reply}を 出したんだ。',
  'mind.overdue': 'きみは {rounds, number}回も {shape}を 出していないから、そろそろだと 思ったよ',

  'mind.guess': '今のは ただの 当てずっぽうだよ',
  'mind.guess.noHabit': 'はっきりした くせが 見つからなかったんだ。',
  'mind.guess.losing': '予想が はずれてばかりだから、ランダムに 出したよ。',
  'mind.customs': 'こんなときは {shape}を 出す人が 多いんだ',

  'mind.noHabit': 'きみの くせは 見つからなかったよ',
  'mind.strongest': 'これが きみの いちばんの くせ。ぐうぜんなら 3回に1回くらいだよ。',
  'mind.maybeLuck': 'くせかも しれないし、ぐうぜんかも。もっと あそんで たしかめよう。',
  'mind.predictable': `${HITS}、きみの 心を 読んだよ！`,
  'mind.unclear': `${HITS} 当てたよ。ぐうぜんかもね`,
  'mind.hard': `きみは 読みにくいね！ 当たったのは ${HITS}`,
  'mind.chance': '当てずっぽうでも 3回に1回くらいは 当たるよ。',
};
