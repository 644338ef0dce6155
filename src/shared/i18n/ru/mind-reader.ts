import { count, HITS, ROUNDS } from './phrases';

export const MIND_READER = {
  // A picture is read aloud in the nominative, so each stands where that case fits.
  'mind.run': '{run}, {shape}',

  'mind.favourite': `У тебя {shape}: ${HITS}`,
  'mind.afterYours': `У тебя {run}, а потом {shape}: ${HITS}`,
  'mind.afterMine': `У меня {run}, а потом у тебя {shape}: ${HITS}`,
  'mind.afterRound': `У тебя {yours}, у меня {mine}, а потом у тебя {shape}: ${HITS}`,
  'mind.stay': `{after, select, win {После победы ты} draw {После ничьей ты} loss {После проигрыша ты} other {Ты}} повторяешь свой жест: ${HITS}`,
  'mind.circle': `{after, select, win {После победы ты} draw {После ничьей ты} loss {После проигрыша ты} other {Ты}} ходишь по кругу ({first}, {second}, {third}): ${HITS}`,
  'mind.copy': `Ты повторяешь мой прошлый жест: ${HITS}`,
  'mind.beatLast': `Твой жест бьёт мой прошлый: ${HITS}`,
  'mind.loseToLast': `Твой жест слабее моего прошлого: ${HITS}`,
  'mind.counted': `Я посчитал ходы за ${count('rounds', 'последний раунд', 'последних раунда', 'последних раундов')}. Вышло, что у тебя {shape}, поэтому у меня {reply}.`,

  'mind.myHabit': 'Я думал, ты захочешь побить мой жест «{mine}»',
  'mind.myHabit.detail': `У меня тоже есть привычки! В такие моменты у меня {mine}: ${HITS}. Я решил, что у тебя {shape}, поэтому у меня {reply}.`,
  'mind.repeat': 'Такое уже было, и твой ход тогда — {shape}',
  'mind.hunch': 'Мне показалось, что твой ход — {shape}',
  'mind.hunch.detail':
    'Я проверяю сразу много догадок о тебе. Лучшие подсказали, что у тебя {shape}, поэтому у меня {reply}.',
  'mind.overdue': `Жеста «{shape}» не было ${ROUNDS}, вот я его и ждал`,

  'mind.guess': 'Это я просто наугад',
  'mind.guess.noHabit': 'Я не заметил явной привычки.',
  'mind.guess.losing': 'Мои догадки не сбывались, и я выбрал наугад.',
  'mind.customs': 'У многих в такой момент {shape}',

  'mind.noHabit': 'Я не нашёл у тебя привычек',
  'mind.strongest': 'Это твоя главная привычка. Случайно так выходит примерно 1 раз из 3.',
  'mind.maybeLuck': 'Может, привычка, а может, случайность. Сыграй ещё — и узнаем.',
  'mind.predictable': `Я прочитал твои мысли ${HITS}!`,
  'mind.unclear': `Я угадал ${HITS}. Может, мне повезло`,
  'mind.hard': `Тебя трудно разгадать! Я угадал ${HITS}`,
  'mind.chance': 'Наугад получается примерно 1 раз из 3.',
};
