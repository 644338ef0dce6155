export const TEACHING = {
  'teacher.sections.settings': 'Paramètres',
  'teacher.pages.charts': 'Graphiques',
  'teacher.pages.classes': 'Listes de classe',
  'teacher.pupils.search': 'Chercher un élève',
  'teacher.pupils.noneFound': 'Aucun élève ni aucune classe ne porte ce nom.',
  'teacher.pupils.open': 'Ouvrir',
};
