export const TEACHING = {
  'teacher.sections.settings': 'الإعدادات',
  'teacher.pages.charts': 'الرسوم البيانية',
  'teacher.pages.classes': 'قوائم الصفوف',
  'teacher.pupils.search': 'البحث عن تلميذ',
  'teacher.pupils.noneFound': 'لا يوجد تلميذ أو صف بهذا الاسم.',
  'teacher.pupils.open': 'فتح',
};
