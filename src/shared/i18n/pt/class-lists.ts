import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notText':
    '{path} não é um arquivo de texto. Salve-o como CSV, ou copie os nomes e cole aqui.',
  'classList.tooLong': 'Uma turma pode ter até {limit, number} alunos.',
  'classList.heading': 'Linha lida como cabeçalho: {row}',
  'classList.noName': 'Ficou de fora, por não ter nome: {row}',
  'classList.longName': 'Ficou de fora, por ter mais de {limit, number} caracteres: {row}',
  'classList.numbered': 'Alunos com o mesmo nome recebem um número cada.',
  'classList.saved': `Turma {name} salva, com ${PUPILS}.`,

  'teacher.classes.title': 'Listas de turma',
  'teacher.classes.about': 'Com uma lista, os alunos escolhem o nome em vez de digitar.',
  'teacher.classes.add': 'Nova turma',
  'teacher.classes.edit': 'Editar',
  'teacher.classes.size': PUPILS,
  'teacher.classes.confirmDelete': 'Excluir a lista de “{name}”? As rodadas são mantidas.',
  'teacher.classes.name': 'Nome da turma',
  'teacher.classes.paste': 'Cole os nomes aqui',
  'teacher.classes.load': 'Abrir arquivo',
  'teacher.classes.columns': 'Colunas que formam o nome',
  'teacher.classes.save': 'Salvar a turma',
};
