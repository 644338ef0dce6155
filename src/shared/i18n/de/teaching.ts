export const TEACHING = {
  'teacher.sections.settings': 'Einstellungen',
  'teacher.pages.charts': 'Diagramme',
  'teacher.pages.classes': 'Klassenlisten',
  'teacher.pupils.search': 'Kind suchen',
  'teacher.pupils.noneFound': 'Kein Kind und keine Klasse hat diesen Namen.',
  'teacher.pupils.open': 'Öffnen',
};
