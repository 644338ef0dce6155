export const TEACHING = {
  'teacher.sections.settings': 'सेटिंग',
  'teacher.pages.charts': 'चार्ट',
  'teacher.pages.classes': 'कक्षा सूचियाँ',
  'teacher.pupils.search': 'विद्यार्थी खोजें',
  'teacher.pupils.noneFound': 'इस नाम का कोई विद्यार्थी या कक्षा नहीं है।',
  'teacher.pupils.open': 'खोलें',
};
