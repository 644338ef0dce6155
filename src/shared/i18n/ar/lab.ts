import { OF_ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'مختبر الاحتمالات',
  'lab.strategies.fair': 'عادل (عشوائي)',
  'lab.strategies.rock': 'حجر دائمًا',
  'lab.strategies.never-paper': 'بلا ورقة',
  'lab.strategies.weights': 'نِسَبي الخاصة',
  'lab.strategies.copy': 'تقليد آخر حركة',
  'lab.strategies.mind-reader': 'قارئ الأفكار',
  'lab.noWeight': 'يجب أن يكون لحركة واحدة على الأقل عدد أكبر من 0.',
  'lab.run': 'بدء المحاكاة',
  'lab.running': 'المحاكاة جارية',
  'lab.done': `تمت محاكاة ${OF_ROUNDS}. جولات المحاكاة لا تُحفظ.`,
  'lab.cancelled': `أُلغيت المحاكاة بعد ${OF_ROUNDS}.`,
  'lab.empty': 'ماذا يحدث لو لعبنا مليون جولة؟',
  'lab.howToFill': 'نختار طريقة لعب كل طرف، ونتوقع الفائز، ثم نضغط «بدء المحاكاة».',
};
