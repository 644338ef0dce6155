import { count } from './phrases';

export const KNOCKOUT = {
  'knockout.who': 'من سيلعب؟',
  'knockout.add': 'إضافة',
  'knockout.remove': 'إزالة {name}',
  'knockout.count': count('count', 'لاعب واحد', 'لاعبان', 'لاعبين', 'لاعبًا', 'لاعب'),
  'knockout.limits': 'عدد لاعبي البطولة من {fewest, number} إلى {most, number}.',
  'knockout.winsNeeded': 'مرات الفوز للتأهل',
  'knockout.draw': 'إجراء القرعة',
  'knockout.entrant': 'اللاعب {number, number}',

  'knockout.stage': 'دور الـ{count, number}',
  'knockout.quarterFinals': 'ربع النهائي',
  'knockout.semiFinals': 'نصف النهائي',
  'knockout.final': 'النهائي',
  'knockout.champion': 'الكأس',
  'knockout.part': 'الجزء {number, number}',
  'knockout.bye': 'تأهل مباشر',
  'knockout.out': 'خارج البطولة',
  'knockout.absent': 'غياب',

  'knockout.versus': '{left} ضد {right}',
  'knockout.play': 'هيا نلعب',
  'knockout.isAbsent': 'غياب {name}',
  'knockout.undo': 'إلغاء آخر نتيجة',
  'knockout.end': 'بطولة جديدة',
  'knockout.confirmEnd': 'هل نمسح هذه البطولة؟ تبقى الجولات في النتائج.',
  'knockout.firstTo': `يتأهل من يفوز ${count('wins', 'مرة واحدة', 'مرتين', 'مرات', 'مرة')}`,
  'knockout.bracket': 'عرض مخطط البطولة',
  'knockout.crown': 'تسليم الكأس',
  'knockout.won': 'البطولة من نصيب {name}!',
};
