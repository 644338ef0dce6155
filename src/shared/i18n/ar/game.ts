import { CHARACTERS, count, ltr, shape } from './phrases';

export const GAME = {
  joined: '{before} {next}',
  verbatim: '{text}',
  answered: '{question} {answer}',

  'shapeWord.rock': 'حجر',
  'shapeWord.paper': 'ورقة',
  'shapeWord.scissors': 'مقص',
  'reason.rock': 'الحجر يكسر المقص.',
  'reason.paper': 'الورقة تغطي الحجر.',
  'reason.scissors': 'المقص يقص الورقة.',

  'typed.rock': 'حجر|الحجر|حجرة|الحجرة|حجارة|الحجارة|أحجار|الأحجار|صخرة|الصخرة',
  'typed.paper': 'ورقة|الورقة|ورق|الورق|أوراق|الأوراق',
  'typed.scissors': 'مقص|المقص|مقصات|المقصات',
  'typed.yes': 'نعم|أجل|إيوه|أيوا',
  'typed.no': 'لا|كلا',
  'typed.next': 'التالي',
  'typed.again': 'مجددًا|نعم',

  askName: 'ما اسمك؟',
  noName: 'لاعب',
  nameTooLong: `الحد الأقصى لطول الاسم ${CHARACTERS}.`,
  hello: 'مرحبًا يا {name}',
  goodbye: 'شكرًا على اللعب يا {name}',
  playAgain: 'هل نلعب مرة أخرى (نعم/لا)؟',
  onlyYesOrNo: 'عذرًا، لا أفهم إلا «نعم» أو «لا».',
  invalidChoice: 'هذا اختيار غير صالح.',

  computer: 'الحاسوب',
  'says.won': `اختيار {name} ${shape('mine')}، واختيار {rival} ${shape('theirs')}: الفوز من نصيب {winner}!`,
  'says.draw': `اختيار {name} ${shape('mine')}، واختيار {rival} ${shape('theirs')}: تعادل!`,

  'classic.ask': 'حجر أم ورقة أم مقص؟',
  'classic.askAgain': 'يُرجى كتابة حجر أو ورقة أو مقص:',
  'classic.computerChose': `اختيار الحاسوب: ${shape('shape')}`,
  'classic.draw': 'تعادل! هيا نختار من جديد.',
  'classic.win': 'مبروك! الفوز لك!',
  'classic.loss': 'خسرت! فاز الحاسوب!',

  'numbers.ask': 'مقص (0)، حجر (1)، ورقة (2)، خروج (3):',
  'numbers.win': `اختيار الحاسوب ${shape('theirs')}. اختيارك ${shape('mine')}. الفوز لك`,
  'numbers.draw': `اختيار الحاسوب ${shape('theirs')}. اختيارك ${shape('mine')} أيضًا. تعادل`,
  'numbers.loss': `اختيار الحاسوب ${shape('theirs')}. اختيارك ${shape('mine')}. خسرت`,

  'integer.ask': 'هيا نكتب شيئًا:',
  'integer.is': `العدد الصحيح الذي كتبته هو ${ltr('{value}')}`,
  'integer.isNot': 'ما كتبته ليس عددًا صحيحًا',
  'integer.tooLong': `هذا النص طويل جدًا: الحد الأقصى ${CHARACTERS}.`,

  'match.askFriend': 'ما اسم صديقك أو صديقتك؟',
  'match.noFriendName': 'صديق',
  'match.ask': 'الجولة {round, number} من {rounds, number}',
  'match.round': 'الجولة {round, number}',
  'match.firstTo': `أول من يفوز ${count('wins', 'مرة واحدة', 'مرتين', 'مرات', 'مرة')}`,
  'match.standing': '{name} {win, number}، {rival} {loss, number}.',
  'match.finalScore':
    'النتيجة النهائية: فوز {win, number}، تعادل {draw, number}، خسارة {loss, number}.',
  'match.won': 'المباراة من نصيب {winner}!',
  'match.draw': 'انتهت المباراة بالتعادل.',

  'mystery.kinds.never-paper': 'لا يلعب الورقة أبدًا',
  'mystery.kinds.favourite': 'له حركة مفضلة',
  'mystery.kinds.copy': 'يقلّد حركتك الأخيرة',
  'mystery.kinds.cycle': 'يلعب الحركات الثلاث بالتناوب',
  'mystery.kinds.fair': 'إنه عادل في الحقيقة',
  'mystery.rule': '{kind}.',
  'mystery.favours': 'حركته المفضلة هي {shape, select, rock {الحجر} paper {الورقة} other {المقص}}.',
  'mystery.guessed': 'تخمينك: {kind}.',
  'mystery.right': 'صحيح! {rule}',
  'mystery.wrong': 'ليست هذه هي القاعدة. هيا نلعب جولات أخرى ثم نخمّن من جديد.',
  'mystery.askTeacher': 'عليك تذكّر تخمينك! سيكشف معلمك أو معلمتك القاعدة.',

  whichName: 'أكثر من اسم يبدأ هكذا. أيها اسمك؟',
  playedBefore: 'سبق أن لعب هنا شخص اسمه {name}. إن كان شخصًا غيرك، فعليك إضافة حرف إلى اسمك.',
  ambiguous: 'هذا يناسب أكثر من إجابة. يُرجى كتابة أحرف أخرى.',
  'says.you': '{name} (أنت)',
  'says.left': '{name} (على اليسار)',
  'says.right': '{name} (على اليمين)',
  'match.friendsScore':
    'النتيجة النهائية: {name} {win, number}، {rival} {loss, number}، تعادل {draw, number}.',
};
