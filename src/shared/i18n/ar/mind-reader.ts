import { count, HITS, OF_ROUNDS } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}، {shape}',

  'mind.favourite': `اختيارك {shape}: ${HITS}`,
  'mind.afterYours': `بعد {run} اختيارك {shape}: ${HITS}`,
  'mind.afterMine': `بعد {run} مني، اختيارك {shape}: ${HITS}`,
  'mind.afterRound': `بعد {yours} منك و{mine} مني، اختيارك {shape}: ${HITS}`,
  'mind.stay': `{after, select, win {بعد الفوز يتكرر} draw {بعد التعادل يتكرر} loss {بعد الخسارة يتكرر} other {يتكرر}} اختيارك: ${HITS}`,
  'mind.circle': `{after, select, win {بعد الفوز يدور} draw {بعد التعادل يدور} loss {بعد الخسارة يدور} other {يدور}} اختيارك {first}، {second}، {third}: ${HITS}`,
  'mind.copy': `اختيارك يقلّد شكلي الأخير: ${HITS}`,
  'mind.beatLast': `اختيارك يغلب شكلي الأخير: ${HITS}`,
  'mind.loseToLast': `اختيارك يخسر أمام شكلي الأخير: ${HITS}`,
  'mind.counted': `عددتُ آخر ${count('rounds', 'جولة', 'جولتين', 'جولات', 'جولة')}. فتوقعتُ {shape}، وكان ردّي {reply} لأفوز.`,

  'mind.myHabit': 'ظننتُ أن خطتك الفوز على {mine} مني',
  'mind.myHabit.detail': `لي عادات أيضًا! في مثل هذه اللحظة كان اختياري {mine} ${HITS}. فتوقعتُ {shape}، وكان ردّي {reply} لأفوز.`,
  'mind.repeat': 'حدث هذا من قبل، وكان اختيارك بعده {shape}',
  'mind.hunch': 'شعرتُ أن اختيارك {shape}',
  'mind.hunch.detail': 'أجرّب أفكارًا كثيرة عنك معًا. أفضلها قال {shape}، فكان ردّي {reply} لأفوز.',
  'mind.overdue': `لم أرَ {shape} منذ ${OF_ROUNDS}، فتوقعتُ هذا الشكل`,

  'mind.guess': 'كان هذا مجرد تخمين',
  'mind.guess.noHabit': 'لم أرَ عادة واضحة أعتمد عليها.',
  'mind.guess.losing': 'أخطأتْ أفكاري عنك كثيرًا، فاخترتُ عشوائيًا.',
  'mind.customs': 'اختيار كثير من الناس هنا {shape}',

  'mind.noHabit': 'لم أجد لك أي عادة',
  'mind.strongest': 'هذه أقوى عاداتك. الحظ وحده يعطي نحو مرة من كل 3.',
  'mind.maybeLuck': 'قد تكون عادة، وقد يكون حظًا. هيا نلعب أكثر لنعرف.',
  'mind.predictable': `قرأتُ أفكارك ${HITS}!`,
  'mind.unclear': `أصبتُ ${HITS}. ربما حالفني الحظ`,
  'mind.hard': `قراءة أفكارك صعبة! أصبتُ ${HITS}`,
  'mind.chance': 'التخمين وحده يصيب نحو مرة من كل 3.',
};
