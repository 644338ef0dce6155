import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notAList':
    '“{name}” é {kind}, que o Roshambo não consegue ler como lista da turma. Carregue um arquivo .xlsx, .ods ou CSV, ou copie os nomes e cole aqui.',
  'classList.kind.pdf': 'um arquivo PDF',
  'classList.kind.image': 'uma imagem',
  'classList.kind.locked': 'um arquivo com senha',
  'classList.kind.document': 'um documento do Word ou de outro editor de texto',
  'classList.kind.slides': 'uma apresentação',
  'classList.kind.archive': 'um arquivo compactado, por exemplo um ZIP',
  'classList.kind.webPage': 'uma página da web (HTML)',
  'classList.kind.data': 'um arquivo de dados de outro programa (XML, JSON ou vCard)',
  'classList.kind.binary': 'um programa ou outro arquivo que não é de texto',
  'classList.empty': 'O arquivo “{name}” está vazio.',
  'classList.damaged':
    '“{name}” é uma planilha danificada. Salve-a de novo, ou copie os nomes e cole aqui.',
  'classList.workbookTooLarge':
    '“{name}” é grande demais: contém mais de {limit, number} MB de dados. Copie os nomes e cole aqui.',
  'classList.tooManyRows': 'Uma lista pode ter no máximo {limit, number} linhas.',
  'classList.pasteTooLong': 'Uma lista colada pode ter no máximo {limit, number} caracteres.',
  'classList.tooLong': 'Uma turma pode ter no máximo {limit, number} alunos.',
  'classList.longName':
    'O nome “{name}” tem mais de {limit, number} caracteres. Abrevie-o, por favor.',
  'classList.emptyName': 'Há um aluno sem nome. Digite um nome ou remova o aluno.',
  'classList.noPupils':
    'A turma ainda não tem alunos. Carregue um arquivo, cole os nomes ou adicione um aluno.',
  'classList.nameTaken':
    'Já existe uma turma chamada “{name}”. Escolha outro nome ou edite essa turma.',
  'classList.linkedTwice':
    'A linha de “{name}” e outra linha estão vinculadas ao mesmo aluno. Altere uma delas.',
  'classList.classGone':
    'Você está movendo um aluno para uma turma que foi excluída. Escolha outra turma.',
  'classList.unsavedDiscarded':
    'As alterações não salvas de uma turma foram descartadas, porque um aluno foi excluído nesse meio-tempo.',
  'classList.saved': `A turma {name} foi salva, com ${PUPILS}.`,

  'classList.skipped.heading': 'Cabeçalho',
  'classList.skipped.notAName': 'Não é um nome',
  'classList.skipped.noName': 'Sem nome',
  'classList.skipped.tooLong': 'Nome longo demais',
  'classList.skipped.notAPupil': 'Não é aluno',
  'classList.skipped.left': 'Não está mais na turma',
  'classList.skipped.repeated': 'Aparece duas vezes',
  'classList.doubt.unusual': 'É um aluno?',
  'classList.doubt.sameName': 'Mesmo nome de outra linha',
  'classList.doubt.sameId': 'Mesma matrícula ou e-mail de outra linha',
  'classList.doubt.garbled': 'Algumas letras parecem erradas: confira a codificação',

  'teacher.classes.title': 'Listas das turmas',
  'teacher.classes.about':
    'Com a lista da turma, os alunos escolhem o próprio nome em vez de digitá-lo.',
  'teacher.classes.add': 'Adicionar uma turma',
  'teacher.classes.edit': 'Editar',
  'teacher.classes.size': PUPILS,
  'teacher.classes.name': 'Nome da turma',
  'teacher.classes.paste': 'Cole os nomes aqui',
  'teacher.classes.load': 'Carregar um arquivo',
  'teacher.classes.save': 'Salvar a turma',
  'teacher.classes.discard': 'Descartar as alterações',
  'teacher.classes.confirmDiscard':
    'As alterações desta turma não foram salvas. Fechar sem salvar?',
  'teacher.classes.restored': 'Suas alterações não salvas continuam aqui.',

  'teacher.classes.pasted': 'Lista colada',
  'teacher.classes.tick':
    'Marque as linhas que são alunos. Depois marque as colunas que contêm o nome, na ordem desejada. Só os nomes são salvos.',
  'teacher.classes.checkColumns':
    'O Roshambo tentou adivinhar quais colunas contêm os nomes. Confira, por favor.',
  'teacher.classes.checkRows': 'Linhas para conferir: {rows, number}',
  'teacher.classes.hiddenRows': 'Linhas ocultas ou filtradas que ficaram de fora: {rows, number}',
  'teacher.classes.rows': 'Todas as linhas',
  'teacher.classes.column': 'Coluna {place, number}',
  'teacher.classes.moreRows': 'Mostrar mais linhas',
  'teacher.classes.reverse': 'Inverter nome e sobrenome',
  'teacher.classes.encoding': 'Codificação do texto',
  'teacher.classes.sheet': 'Aba',
  'teacher.classes.onlyClass': 'Turma no arquivo',
  'teacher.classes.allClasses': 'Todas',

  'teacher.classes.pupils': 'Alunos desta turma',
  'teacher.classes.addPupil': 'Adicionar um aluno',
  'teacher.classes.pupilName': 'Nome do aluno {place, number}',
  'teacher.classes.changes': '{label} ({pupils, number}): {names}',
  'teacher.classes.new': 'Entra na lista',
  'teacher.classes.leaves': 'Sai da lista',
  'teacher.classes.was': 'Antes era “{name}”',
  'teacher.classes.shownAs': 'Aparece como “{name}”',
  'teacher.classes.remove': 'Remover',
  'teacher.classes.removePupil': 'Remover {name}',
  'teacher.classes.keep': 'Manter',
  'teacher.classes.keepPupil': 'Manter {name}',
  'teacher.classes.removeMissing': 'Remover os alunos que não estão na lista nova',
  'teacher.classes.classOf': 'Turma de {name}',
  'teacher.classes.stays': 'Esta turma',
  'teacher.classes.moveTo': 'Mover para {name}',
  'teacher.classes.link.who': 'Quem é {name}?',
  'teacher.classes.link.check': 'É {name}?',
  'teacher.classes.link.offers':
    'Nomes novos parecidos com o de um aluno que o Roshambo já conhece: {pupils, number}. Confira abaixo se é a mesma criança.',
  'teacher.classes.link.nobody': 'Um aluno novo',
  'teacher.classes.link.listed': '{name}, desta turma',
  'teacher.classes.link.otherClass': '{name}, da turma {className}',
  'teacher.classes.link.typed': 'Quem digitou “{name}” ({played})',
  'teacher.classes.link.former': '{name}, que saiu da lista ({played})',
};
