import { OF_ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'مختبر الحظ',
  'lab.strategies.fair': 'عادل',
  'lab.strategies.rock': 'حجر دائمًا',
  'lab.strategies.never-paper': 'بلا ورقة',
  'lab.strategies.weights': 'أوزاني الخاصة',
  'lab.strategies.copy': 'تقليد آخر حركة',
  'lab.strategies.mind-reader': 'قارئ الأفكار',
  'lab.noWeight': 'يجب أن يكون وزن واحد على الأقل أكبر من 0.',
  'lab.run': 'محاكاة',
  'lab.running': 'المحاكاة جارية',
  'lab.done': `تمت محاكاة ${OF_ROUNDS}. لا يُحفظ شيء.`,
  'lab.cancelled': `أُلغيت بعد ${OF_ROUNDS}.`,
  'lab.empty': 'كيف تبدو مليون جولة؟',
  'lab.howToFill': 'نختار طريقة لعب كل طرف، ونتوقع الفائز، ثم نضغط «محاكاة».',
};
