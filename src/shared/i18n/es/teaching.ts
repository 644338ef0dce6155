export const TEACHING = {
  'teacher.sections.settings': 'Ajustes',
  'teacher.pages.charts': 'Gráficos',
  'teacher.pages.classes': 'Listas de clase',
  'teacher.pupils.search': 'Buscar un alumno',
  'teacher.pupils.noneFound': 'Ningún alumno ni clase tiene ese nombre.',
  'teacher.pupils.open': 'Abrir',
};
