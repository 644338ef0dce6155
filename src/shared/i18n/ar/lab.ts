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
  'pay.title': 'النقاط في الجولة لكل حركة من حركات اللاعب',
  'pay.mean': '{mean, number, ::.00 sign-except-zero}',
  'pay.from': 'النقاط: {points, number}. الجولات: {rounds, number}.',
  'pay.beatable': 'يمكن هزيمة هذه النِّسَب. لنبحث عن خط فوق 0.',
  'pay.unbeatable': 'وجدناها! لا حركة تهزم هذه النِّسَب.',
  'pay.predict.title': 'أي حركة تربح أكثر؟',
  'pay.predict.text':
    'يكسب الفائز بالجولة هذه النقاط، ونقاط الخصم تُحسب عليك. أي حركة ستكون الأفضل، وأيها الأسوأ؟',
  'pay.tryMixes.title': 'ما النِّسَب التي لا تُهزم؟',
  'pay.tryMixes.text':
    'في مختبر الاحتمالات نعطي الخصم نِسَبنا، ونغيّرها حتى لا تربح أي حركة من حركات اللاعب.',
  'pay.bestMix.title': 'النِّسَب التي لا تُهزم',
  'pay.bestMix.text': 'مضاعفة نقاط الحجر تستدعي ورقًا أكثر! الجميع يريد الحجر، والورقة تغلبه.',
  'room.lessons.pay.title': 'أي حركة تربح أكثر؟',
  'room.lessons.pay.blurb': 'ثلاثون جولة تتضاعف فيها نقاط الحجر لتعليم القيمة المتوقعة.',
};
