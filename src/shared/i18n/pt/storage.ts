import { ROUNDS } from './phrases';

export const STORAGE = {
  'cause.diskFault': 'o disco está cheio ou com defeito',
  'cause.cannotOpen': 'não é possível gravar na pasta de dados',
  'cause.newerDatabase': 'os dados são de uma versão mais nova do Roshambo',
  'cause.macPrivacy':
    'o macOS não permitiu. Permita o Roshambo em Ajustes do Sistema → Privacidade e Segurança → Arquivos e Pastas',
  'cause.damaged': 'o arquivo está danificado',
  'allowed.roomKey': 'null, ou uma chave de sala como a que o Roshambo salva',

  'store.setAside':
    'O banco de dados deste computador estava danificado, por isso o Roshambo criou outro. Ele recupera as rodadas da sala pela pasta da turma, ou você pode importar um backup. O arquivo danificado fica guardado como {path} até a próxima vez que você excluir um aluno ou uma aula.',
  'store.unsaved':
    'Algumas rodadas ou alterações não foram salvas neste computador: {cause}. Elas podem ser perdidas se você sair agora.',
  'store.keepOpen': 'Manter o Roshambo aberto',
  'store.quitAnyway': 'Sair mesmo assim',
  'store.upgrading': 'Atualizando suas aulas para esta versão…',

  'files.roshambo': 'Backup do Roshambo',
  'backup.saved': `Um backup de ${ROUNDS} foi salvo em {path}. Ele contém nomes de alunos, então guarde-o em lugar seguro.`,
  'backup.newer': 'O backup {path} é de uma versão mais nova do Roshambo.',
  'backup.cutShort': 'Falta o final do backup {path}. O restante foi importado.',
  'import.nothing':
    'Nada foi importado: não foi possível ler nenhum backup nem arquivo de aula em {path}.',
  'import.notSaved': 'A importação não foi salva: {cause}.',

  'folder.notALog': 'O arquivo {path} está danificado ou não pertence a esta sala. Ele é ignorado.',
  'folder.newer':
    'O arquivo {path} é de uma versão mais nova do Roshambo. Atualize este computador.',
  'folder.notDownloaded':
    'O arquivo {path} não foi baixado. Configure seu programa de sincronização para manter a pasta da turma neste computador.',
  'folder.losesFiles': 'O que o Roshambo grava na pasta da turma {path} não pode ser lido depois.',
  'folder.cannotRemove': 'Não foi possível excluir um arquivo antigo da pasta da turma. {problem}',
  'folder.otherRoom':
    'A pasta da turma {path} pertence a outra sala, por isso este computador não sincroniza com ela.',
  'folder.codeReplaced':
    'Esta sala tem um novo código do professor. Carregue o novo arquivo de configurações da sala ou digite o novo código.',
  'folder.needsKey':
    'A pasta da turma {path} não pode ser lida sem a chave da sala. Indique o arquivo de configurações da sala com --config ou use um computador dessa sala.',
  'room.codeMade':
    'A sala tem um novo código do professor. Salve as configurações de novo e carregue-as no computador de cada aluno.',
  'room.needsTeachersComputer': 'Faça isso no computador de um professor.',

  'erase.done':
    'Os dados foram excluídos. Os outros computadores da sala farão o mesmo na próxima sincronização.',
  'erase.inLesson': 'O nome ainda está no nome ou nas instruções da aula “{label}”.',

  'flag.needs': '{flag} também precisa de {other}.',
};
