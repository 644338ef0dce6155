import { HITS, ROUNDS } from './phrases';

export const MIND_READER = {
  // A picture is read aloud in the nominative, so each stands where that case fits.
  'mind.run': '{run}, {shape}',

  'mind.favourite': `Твой ход — {shape}: ${HITS}`,
  'mind.afterYours': `Если у тебя {run}, то следующий твой ход — {shape}: ${HITS}`,
  'mind.afterMine': `Если у меня {run}, то следующий твой ход — {shape}: ${HITS}`,
  'mind.afterRound': `Если у тебя {yours}, а у меня {mine}, то следующий твой ход — {shape}: ${HITS}`,
  'mind.stay': `{after, select, win {После победы ты} draw {После ничьей ты} loss {После поражения ты} other {Ты}} повторяешь свой ход: ${HITS}`,
  'mind.circle': `{after, select, win {После победы ты} draw {После ничьей ты} loss {После поражения ты} other {Ты}} ходишь по порядку ({first}, {second}, {third}): ${HITS}`,
  'mind.copy': `Ты повторяешь мой прошлый ход: ${HITS}`,
  'mind.beatLast': `Ты выбираешь жест сильнее моего прошлого хода: ${HITS}`,
  'mind.loseToLast': `Ты выбираешь жест слабее моего прошлого хода: ${HITS}`,
  'mind.counted':
    'Я посчитал ходы за {rounds, plural, =1 {последний раунд} one {последний # раунд} few {последние # раунда} many {последние # раундов} other {последние # раунда}}. Я ждал, что твой ход — {shape}, поэтому мой ответ — {reply}.',

  'mind.myHabit': 'Я думал, ты захочешь побить мой жест «{mine}»',
  'mind.myHabit.detail': `У меня тоже есть привычки! В такие моменты мой ход — {mine}: ${HITS}. Я ждал, что твой ход — {shape}, поэтому мой ответ — {reply}.`,
  'mind.repeat': 'Такое уже было, и твой ход тогда — {shape}',
  'mind.hunch': 'Мне показалось, что твой ход — {shape}',
  'mind.hunch.detail':
    'Я проверяю сразу много догадок о тебе. Лучшие из них подсказали, что твой ход — {shape}, поэтому мой ответ — {reply}.',
  'mind.overdue': `Жеста «{shape}» у тебя не было уже ${ROUNDS}, вот я его и ждал`,

  'mind.guess': 'Я просто выбрал наугад',
  'mind.guess.noHabit': 'Я ещё не заметил у тебя явной привычки.',
  'mind.guess.losing': 'Мои догадки не сбывались, и я выбрал наугад.',
  'mind.customs': 'У многих людей следующий ход — {shape}',

  'mind.noHabit': 'Я не нашёл у тебя привычек',
  'mind.strongest': 'Это твоя главная привычка. Случайно так выходит примерно 1 раз из 3.',
  'mind.maybeLuck':
    'Может быть, это привычка, а может быть, случайность. Сыграй ещё, чтобы узнать.',
  'mind.predictable': `Я прочитал твои мысли ${HITS}!`,
  'mind.unclear': `Я угадал ${HITS}. Может, мне повезло`,
  'mind.hard': `Тебя трудно разгадать! Я угадал ${HITS}`,
  'mind.chance': 'Если просто гадать, угадаешь примерно 1 раз из 3.',
};
