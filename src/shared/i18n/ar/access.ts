export const ACCESS = {
  'allowed.numberBetween': 'عدد من {least} إلى {most}',

  'scan.more': 'أزرار أخرى',
  'scan.range': 'من {first} إلى {last}',
  'scan.secret': 'دع صديقك يختار أولًا، أو اطلب منه ألا ينظر.',
  'scan.resting': 'اضغط مفتاحك للمتابعة.',

  'speech.again': 'اسمع مرة أخرى',
  'speech.noVoice': 'لا يوجد صوت عربي على هذا الحاسوب، لذلك لا يمكنه القراءة بصوت عالٍ.',

  'access.on': 'تشغيل',

  'help.does.switchMove': 'الانتقال إلى الزر التالي',
  'help.does.switchPress': 'ضغط الزر المحاط بإطار',
  'help.gamepad': 'ذراع التحكم',
};
