export const TEACHING = {
  'teacher.sections.settings': 'Настройки',
  'teacher.pages.charts': 'Диаграммы',
  'teacher.pages.classes': 'Списки классов',
  'teacher.pupils.search': 'Найти ученика',
  'teacher.pupils.noneFound': 'Нет ученика или класса с таким именем.',
  'teacher.pupils.open': 'Открыть',
};
