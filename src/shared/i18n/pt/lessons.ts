import { count, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'o disco está cheio',
  'cause.readOnly': 'o disco é somente leitura',
  'cause.denied': 'o acesso foi negado',
  'cause.missing': 'o arquivo ou a pasta não existe',
  'cause.notAFolder': 'parte do caminho não é uma pasta',
  'cause.inTheWay': 'já existe um arquivo com esse nome',
  'cause.isAFolder': 'é uma pasta',
  'cause.busy': 'outro programa está usando o arquivo',
  'cause.noAnswer': 'a unidade, a rede ou o programa de sincronização não responde',
  cannotWrite: 'Não é possível gravar {path}: {cause}.',
  cannotRead: 'Não é possível ler {path}: {cause}.',

  'lessons.unnamed': 'Aula {id}',
  'lessons.ofDay': 'Aula de {moment, date, long}',
  'lessons.notSaving':
    'As rodadas não estão sendo salvas: {cause}. Deixe o Roshambo aberto, e elas serão salvas quando o problema for resolvido.',
  'lessons.damaged': `{label}: ${count('lines', 'linha danificada foi ignorada', 'linhas danificadas foram ignoradas')}.`,
  'lessons.missing': 'Essa aula não existe mais.',
  'lessons.started': 'A aula “{label}” começou.',
  'lessons.renamed': 'A aula agora se chama “{label}”.',
  'lessons.deleted': 'A aula foi excluída.',
  'lessons.erased': `Esse nome e ${ROUNDS} foram excluídos.`,
  'lessons.exported': `${count('rounds', 'rodada salva', 'rodadas salvas')} em {path}`,

  'allowed.oneOf': 'um destes valores: {options}',
  'allowed.someOf': 'uma lista com um ou mais destes valores: {options}',
  'allowed.between': 'um número inteiro de {least} a {most}',
  'allowed.yesOrNo': 'true ou false',
  'allowed.path': 'um caminho',
  'allowed.pinHash': 'null, ou um hash como o que a área do professor salva',

  'json.tooLarge': '{path} é grande demais: o limite é {limit}.',
  'json.empty': '{path} está vazio.',
  'json.invalid': '{path}, linha {line}: JSON inválido ({fault}).',
  'json.notAnObject': '{path} deve conter um único objeto, entre chaves.',
  'json.twice': '{path}: a chave "{key}" aparece duas vezes. Deixe só uma.',

  'settings.unknownKey': '{path}: a chave "{key}" não existe. Chaves permitidas: {keys}.',
  'settings.wrongValue': '{path}: "{key}" deve ser {allowed}.',
  'settings.newer': '{path} é de uma versão mais nova do Roshambo e não foi alterado.',
  'settings.rewritten':
    '{path} foi excluído enquanto o Roshambo estava aberto. As configurações foram salvas de novo. Se faltar alguma aula, importe um backup.',
  'settings.keptAs': 'O arquivo danificado foi mantido como {path}.',
  'settings.restored': 'O Roshambo está usando as últimas configurações que funcionaram.',
  'settings.reset': 'O Roshambo está usando as configurações padrão.',
  'settings.fixed':
    'A configuração "{key}" é definida pelo arquivo de --config. Altere-a nesse arquivo.',
  'settings.saved': 'Configurações salvas em {path}',
  'settings.loaded': 'Configurações carregadas de {path}',

  'pin.locked': 'Para fazer isso, é preciso o PIN do professor.',
  'pin.wrong': 'O PIN está incorreto.',
  'pin.wait': `Muitas tentativas erradas. Aguarde ${count('seconds', 'segundo')}.`,
  'pin.lost':
    'O arquivo de configurações foi danificado, e o PIN se perdeu. O manual explica como redefinir o PIN.',
  'pin.notSaved': 'O PIN não foi alterado.',
  'pin.set': 'O PIN foi definido.',

  'request.refused': 'O Roshambo não pode fazer isso agora.',
  'request.failed': 'Algo deu errado. Os detalhes estão no arquivo de log, na pasta de dados.',
  'files.saved': 'Arquivo salvo: {path}',
  'allowed.anyOf': 'uma lista com quaisquer destes valores: {options}',
  'allowed.folder': 'null ou o caminho de uma pasta',

  'lessons.mysteryUnplayed': 'Ninguém jogou ainda contra o adversário misterioso nesta aula.',
  'lessons.mysteryChanged': 'A regra misteriosa mudou durante esta aula.',

  'files.noFolder': 'A pasta {path} não existe.',
  'files.wouldDestroy':
    'Nada foi salvo: o Roshambo guarda seus dados ou configurações em {path}. Escolha outro nome.',
  'files.more': `E mais ${count('files', 'arquivo')}.`,

  'import.done': `${count('fresh', 'rodada nova importada', 'rodadas novas importadas')}. Rodadas que já estavam aqui: {known, number}.`,
  'import.erased': `${count('rounds', 'rodada foi ignorada porque já tinha sido excluída', 'rodadas foram ignoradas porque já tinham sido excluídas')}.`,
  'import.strangers': `${count('files', 'arquivo não é um backup nem um arquivo de aula', 'arquivos não são backups nem arquivos de aula')}: {names}`,
  'import.tooMany':
    '{path} contém mais de {limit, number} arquivos. Escolha a pasta que contém os backups ou as aulas.',

  'folder.gone': 'A pasta da turma {path} não foi encontrada. A unidade está conectada?',
  'folder.silent': 'A pasta da turma {path} não responde.',
  'folder.partial':
    'Não foi possível ler a pasta da turma, então podem faltar rodadas de outros computadores.',
  'folder.tooMany': '{path} contém mais de {limit, number} arquivos. O Roshambo ignora o restante.',

  'erase.which': 'Há mais de um aluno com o nome {name}. Escolha o correto na lista de alunos.',
  'erase.kept': 'Nada foi excluído.',
  'erase.inRobot': 'O nome ainda aparece no robô de outro aluno, “{robot}”.',
  'erase.namesake':
    'Outro aluno também se chama “{name}”. Se for a mesma criança, exclua esse aluno também.',
  'pupils.merged': 'Os dois alunos agora são um só, com todas as rodadas, robôs e estrelas.',
  'pupils.parted': 'Eles voltaram a ser dois alunos separados.',
};
