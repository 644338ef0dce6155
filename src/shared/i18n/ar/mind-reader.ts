import { count, HITS, OF_ROUNDS } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}، {shape}',

  'mind.favourite': `اختيارك {shape}: ${HITS}`,
  'mind.afterYours': `بعد {run} يكون اختيارك {shape}: ${HITS}`,
  'mind.afterMine': `بعد أن ألعب {run} يكون اختيارك {shape}: ${HITS}`,
  'mind.afterRound': `بعد {yours} منك و{mine} مني يكون اختيارك {shape}: ${HITS}`,
  'mind.stay': `{after, select, win {بعد الفوز تتكرر} draw {بعد التعادل تتكرر} loss {بعد الخسارة تتكرر} other {تتكرر}} حركتك نفسها: ${HITS}`,
  'mind.circle': `{after, select, win {بعد الفوز تأتي} draw {بعد التعادل تأتي} loss {بعد الخسارة تأتي} other {تأتي}} حركاتك بالترتيب {first}، {second}، {third}: ${HITS}`,
  'mind.copy': `اختيارك يقلّد حركتي الأخيرة: ${HITS}`,
  'mind.beatLast': `اختيارك يفوز على حركتي الأخيرة: ${HITS}`,
  'mind.loseToLast': `اختيارك يخسر أمام حركتي الأخيرة: ${HITS}`,
  'mind.counted': `أحصيتُ الحركات في آخر ${count('rounds', 'جولة', 'جولتين', 'جولات', 'جولة')}. فتوقعتُ {shape}، ولعبتُ {reply} لأفوز.`,

  'mind.myHabit': 'ظننتُ أن خطتك هي الفوز على حركتي {mine}',
  'mind.myHabit.detail': `لي عادات أيضًا! في مثل هذه اللحظة كان اختياري {mine} ${HITS}. فتوقعتُ {shape}، وكان ردّي {reply} لأفوز.`,
  'mind.repeat': 'حدث هذا من قبل، وكان اختيارك بعده {shape}',
  'mind.hunch': 'شعرتُ أن اختيارك {shape}',
  'mind.hunch.detail':
    'أجرّب أفكارًا كثيرة عنك في وقت واحد. أشارت أفضلها إلى {shape}، فلعبتُ {reply} لأفوز.',
  'mind.overdue': `لم أرَ منك {shape} منذ ${OF_ROUNDS}، فتوقعتُ هذه الحركة`,

  'mind.guess': 'كان هذا مجرد تخمين',
  'mind.guess.noHabit': 'لم أكن قد لاحظتُ عادة واضحة بعد.',
  'mind.guess.losing': 'أخطأتْ توقعاتي عنك كثيرًا، فاخترتُ عشوائيًا.',
  'mind.customs': 'كثير من الناس يلعبون {shape} في هذا الموقف',

  'mind.noHabit': 'لم أجد لك أي عادة',
  'mind.strongest': 'هذه أقوى عاداتك. بالصدفة وحدها يحدث هذا نحو مرة من كل 3 مرات.',
  'mind.maybeLuck': 'قد تكون هذه عادة، وقد تكون صدفة. هيا نلعب جولات أخرى لنعرف.',
  'mind.predictable': `قرأتُ أفكارك ${HITS}!`,
  'mind.unclear': `أصاب تخميني ${HITS}. ربما حالفني الحظ`,
  'mind.hard': `قراءة أفكارك صعبة! أصاب تخميني ${HITS}`,
  'mind.chance': 'التخمين وحده يصيب نحو مرة من كل 3 مرات.',
};
