import { count } from './phrases';

export const ROOM = {
  'teacher.sections.lesson': 'هذه الحصة',

  'room.lessons.free.title': 'حصة مخصصة',
  'room.lessons.free.blurb':
    'اختيار النشاط لك. تعرض القائمة ما هو محدد في «الألعاب» ضمن «الإعدادات».',
  'room.lessons.fair.title': 'هل اللعبة عادلة؟',
  'room.lessons.fair.blurb': 'عشر جولات ضد الحاسوب العادل تبيّن كيف تتوازن نتائج الصدفة.',
  'room.lessons.mystery.title': 'أكتشف القاعدة السرية',
  'room.lessons.mystery.blurb':
    'يلعب التلاميذ عشر جولات، ثم يخمّنون القاعدة. وبعدها يأتي دورك لكشفها.',
  'room.lessons.random.title': 'هل أستطيع اللعب عشوائيًا؟',
  'room.lessons.random.blurb': 'ثلاثون جولة ضد قارئ الأفكار تبيّن أن للناس عادات.',
  'room.lessons.robot.title': 'أصنع روبوتًا',
  'room.lessons.robot.blurb': 'يصعد التلاميذ سلّم الروبوتات، ثم يصنعون روبوتات للدوري.',
  'room.plan.kind': 'نوع الحصة',
  'room.plan.oneMatch': 'مباراة واحدة لكل تلميذ',
  'room.plan.listedOnly': 'قبول أسماء قائمة الصف فقط',
  'room.games.alone':
    'تسري هذه الإعدادات على هذا الحاسوب. وعند بدء حصة مخصصة من هنا، تُتاح الألعاب المحددة للقاعة كلها.',
  'room.games.shared':
    'تتيح حصتك المخصصة الألعاب المحددة للقاعة كلها. أما بقية الإعدادات فتسري على هذا الحاسوب.',
  'room.games.set':
    'تحدد الحصة «{lesson}» محتوى القائمة حاليًا. وتسري هذه الإعدادات على هذا الحاسوب خارج تلك الحصة.',

  'room.noLesson': 'لا توجد حصة جارية',
  'room.nobody': 'يظهر التلاميذ هنا عندما يُدخلون أسماءهم.',
  'room.pause': 'إيقاف مؤقت للجميع',
  'room.resume': 'استئناف',
  'room.isPaused': `اللعب متوقف مؤقتًا عند الجميع. ينتهي الإيقاف تلقائيًا خلال ${count('minutes', 'دقيقة واحدة', 'دقيقتين', 'دقائق', 'دقيقة')}.`,
  'room.slides': 'عرض الشرائح',
  'room.worksheet': 'ورقة العمل',
  'room.knockout.start': 'بدء بطولة',
  'room.knockout.continue': 'متابعة البطولة الجارية',
  'room.bring': 'نقلهم إلى هذه الحصة الآن',
  'room.brought': 'ينتقل الجميع إلى هذه الحصة. تبقى الجولات التي لعبوها محفوظة.',

  'room.register': 'متابعة التلاميذ',
  'room.register.done': 'التلاميذ الذين انتهوا: {done, number} من {pupils, number}',
  'room.tile.notStarted': 'لم يبدأ اللعب',
  'room.tile.progress': '{done, number} من {of, number}',
  'room.tile.done': 'تم',
  'room.tile.finishing': 'في الحصة السابقة',
  'room.tile.left': 'سابقًا على {computer}',
  'room.strays.finishing': 'حواسيب ما زالت في مباراة من الحصة السابقة: {computers}.',
  'room.strays.otherLesson': 'حواسيب في حصة أخرى: {computers}.',
  'room.strays.notSynced': 'حواسيب لم تتم مزامنتها: {computers}.',
  'room.strays.notSaving': 'حواسيب يتعذر عليها حفظ الجولات: {computers}.',
  'room.strays.notPaused': 'حواسيب لم تتوقف مؤقتًا: {computers}.',
  'room.strays.gone': 'حواسيب لم تعد متصلة: {computers}.',

  'room.names.waiting': 'أسماء كتبها التلاميذ وتنتظر مراجعتك: {count, number}',
  'room.names.about':
    'في وضع القفل أو في القاعة، يرى التلاميذ الآخرون رقمًا بدل الاسم المكتوب إلى حين السماح به.',
  'room.names.allow': 'السماح بالاسم «{name}»',
  'room.names.allowAll': 'السماح بكل هذه الأسماء',
  'room.names.allowed': `يمكن للتلاميذ الآخرين الآن رؤية ${count('count', 'اسم آخر', 'اسمين آخرين', 'أسماء أخرى', 'اسمًا آخر', 'اسم آخر')}.`,
  'room.names.hidden': 'اللاعب {number, number}',
  'room.needsCode': 'هذا حاسوب تلميذ. يلزم رمز المعلم لتنفيذ ذلك هنا.',
  'room.codeTypo':
    'هذا ليس رمز معلم. يُرجى مراجعة كل خانة: في الرمز ست مجموعات، في كل منها أربع خانات.',
  'room.codeOfOtherRoom': 'رمز المعلم هذا يخص قاعة أخرى، أو تم استبداله.',

  'room.lessonIs': 'الحصة: {lesson}',
  'room.paused': 'إيقاف مؤقت',
  'room.paused.look': 'لننتبه إلى المعلم أو المعلمة. ستبقى لعبتك في انتظارك.',
  'room.paused.ends': `ينتهي الإيقاف المؤقت تلقائيًا خلال ${count('minutes', 'دقيقة واحدة', 'دقيقتين', 'دقائق', 'دقيقة')}.`,
  'room.paused.lift': 'للمعلم: إنهاء الإيقاف المؤقت على هذا الحاسوب',
  'room.notListed': 'هذا الاسم ليس في قائمة الصف. يمكنك اختيار اسمك منها، أو سؤال معلمك أو معلمتك.',
  'room.nextPlayer': 'انتهت مباراتك. هل سيلعب بعدك شخص آخر (نعم/لا)؟',
  'greeting.newLesson': 'بدأت حصة جديدة: {lesson}',
  'greeting.resumed': 'تستمر مباراتك من الجولة {round, number}.',
  'greeting.matchDone': 'لعبت مباراتك. في هذه الحصة لكل تلميذ مباراة واحدة.',
  'greeting.hasRobots':
    'سبق أن صنع شخص اسمه {name} روبوتًا. إن كان شخصًا غيرك، فعليك اختيار «تغيير اللاعب» وإضافة حرف إلى اسمك.',

  'room.mysteryKept':
    'جولات التلاميذ الآخرين ضد الخصم الغامض مخفية حتى يكشف معلمك أو معلمتك القاعدة.',
  'room.slide.guesses': 'ما القاعدة في رأي الصف؟',
  'room.slide.noGuesses': 'لم يخمّن أحد بعد.',
  'room.slide.reveal': 'القاعدة السرية هي…',
  'room.slide.right': 'التخمينات الصحيحة: {right, number} من {guesses, number}.',
};
