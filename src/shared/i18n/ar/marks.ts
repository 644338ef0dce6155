import { PATH } from './phrases';

export const MARKS = {
  'teacher.pages.marks': 'كشف الدرجات',
  'marks.title': 'من فهم؟',
  'marks.about': 'الفوز والخسارة حظ، فلا يُحسبان درجة أبدًا.',
  'marks.none': 'ابدأ حصة مع صف لتظهر درجاته هنا.',
  'marks.export': 'حفظ بصيغة CSV',
  'marks.saved': `حُفظ كشف الدرجات في ${PATH}.`,
  'marks.pupil': 'التلميذ',
  'marks.notListed': 'خارج قائمة الصف',
  'marks.tookPart': 'مشاركة',
  'marks.absent': 'لا مشاركة',
  'marks.score': 'الصحيح: {right, number} من {of, number}',
  'marks.right': 'صحيح',
  'marks.wrong': 'خطأ',
  'marks.fields.guess': 'التخمين',
  'marks.fields.stars': 'النجوم',
  'marks.fields.bugs': 'الأخطاء المصطادة',
  'marks.fields.wrongTries': 'المحاولات الخاطئة',
  'marks.labelled': '{label}: {value}',

  'year.title': 'حذف الصف «{name}»؟',
  'year.goes':
    'يُحذف الصف مع كل حصصه ودرجاته، ولا يمكن التراجع عن ذلك. الحصص: {lessons, number}. الجولات: {rounds, number}.',
  'year.leaving': 'يُحذفون مع كل بياناتهم ({count, number}):',
  'year.staying': 'موجودون في صف آخر أو حصة أخرى أيضًا، فلا يفقدون إلا حصص هذا الصف:',
  'year.backup':
    'يمكنك حفظ نسخة احتياطية أولًا، وهي تحتفظ بأسماء التلاميذ. يمكن استيرادها على حاسوب خارج هذه القاعة، لكنها لن تعيد الصف هنا.',
  'year.delete': 'حذف الصف',
  'year.deleted': 'حُذف الصف «{name}» مع حصصه وبيانات تلاميذه.',

  'pupilFile.save': 'حفظ ملف PDF لولي الأمر',
  'pupilFile.title': 'ما يحفظه Roshambo عن {name}',
  'pupilFile.about':
    'هذا كل ما كان محفوظًا في {moment, date, long}. لا يرسل Roshambo شيئًا إلى الإنترنت.',
  'pupilFile.listedName': 'الاسم الذي أدخله المعلم',
  'pupilFile.typedName': 'الاسم الذي كتبه التلميذ',
  'pupilFile.merged': 'دمج المعلم اسمين لهذا التلميذ.',
  'pupilFile.allowed': 'يمكن للتلاميذ الآخرين رؤية الاسم المكتوب.',
  'pupilFile.visit': 'يعرض هذا الحاسوب الاسم عند البدء.',
  'pupilFile.entrant': 'الاسم في بطولة',
  'pupilFile.picture': 'الصورة',
  'pupilFile.robot': 'روبوت',
  'pupilFile.deletedRobot': 'روبوت محذوف يمكن استعادته',
  'pupilFile.lastMatch': 'آخر مباراة مختارة: {opponent}، الطول {length, number}',
  'pupilFile.movedAway': 'لُعبت بهذا الاسم، لكنها محسوبة لتلميذ آخر.',
  'pupilFile.rounds': 'الجولات، وحركة التلميذ أولًا: {moves}',
};
