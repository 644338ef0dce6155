import { CHARACTERS, PATH, PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notText': `${PATH} ليس ملفًا نصيًا. يُرجى حفظه بصيغة CSV، أو نسخ الأسماء ولصقها هنا.`,
  'classList.tooLong': 'أقصى عدد لتلاميذ الصف {limit, number}.',
  'classList.heading': 'اعتُبر عنوانًا: {row}',
  'classList.noName': 'استُبعد لأنه بلا اسم: {row}',
  'classList.longName': `استُبعد لطوله (الحد ${CHARACTERS}): {row}`,
  'classList.numbered': 'أُعطي رقم لكل من تتطابق أسماؤهم.',
  'classList.saved': `حُفظ الصف {name}، وفيه ${PUPILS}.`,

  'teacher.classes.title': 'قوائم الصفوف',
  'teacher.classes.about': 'مع القائمة يختار التلاميذ أسماءهم بدل كتابتها.',
  'teacher.classes.add': 'إضافة صف',
  'teacher.classes.edit': 'تعديل',
  'teacher.classes.size': PUPILS,
  'teacher.classes.confirmDelete': 'حذف قائمة «{name}»؟ تبقى جولاتها.',
  'teacher.classes.name': 'اسم الصف',
  'teacher.classes.paste': 'لصق الأسماء هنا',
  'teacher.classes.load': 'تحميل ملف',
  'teacher.classes.columns': 'الأعمدة التي تكوّن الاسم',
  'teacher.classes.save': 'حفظ الصف',
};
