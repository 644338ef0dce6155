export const TEACHING = {
  'teacher.sections.settings': 'Configurações',
  'teacher.pages.charts': 'Gráficos',
  'teacher.pages.classes': 'Listas de turma',
  'teacher.pupils.search': 'Buscar um aluno',
  'teacher.pupils.noneFound': 'Nenhum aluno ou turma tem esse nome.',
  'teacher.pupils.open': 'Abrir',
};
