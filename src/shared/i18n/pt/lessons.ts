import { count, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'o disco está cheio',
  'cause.readOnly': 'o disco é somente leitura',
  'cause.denied': 'a permissão foi negada',
  'cause.missing': 'o arquivo ou a pasta não existe',
  'cause.notAFolder': 'parte do caminho não é uma pasta',
  'cause.inTheWay': 'há um arquivo no lugar',
  'cause.isAFolder': 'é uma pasta',
  'cause.busy': 'outro programa está usando o arquivo',
  'cause.noAnswer': 'a unidade, a rede ou o programa de sincronização não responde',
  cannotWrite: 'Não é possível gravar {path}: {cause}.',
  cannotRead: 'Não é possível ler {path}: {cause}.',

  'lessons.unnamed': 'Aula {id}',
  'lessons.ofDay': 'Aula de {moment, date, long}',
  'lessons.notSaving':
    'As rodadas não estão sendo salvas: {cause}. Serão salvas quando isso for resolvido, se o Roshambo ainda estiver aberto.',
  'lessons.newer':
    'O arquivo de aula {file} é de um Roshambo mais novo. Ele ficou intacto e não é contado.',
  'lessons.damaged': `{label}: ${count('lines', 'linha danificada ignorada', 'linhas danificadas ignoradas')}.`,
  'lessons.missing': 'Essa aula não existe mais.',
  'lessons.started': 'Aula “{label}” iniciada.',
  'lessons.renamed': 'Aula renomeada para “{label}”.',
  'lessons.deleted': 'A aula foi excluída.',
  'lessons.erased':
    'Esse nome foi excluído de {rounds, plural, one {# rodada} many {# rodadas} other {# rodadas}}.',
  'lessons.exported': `${count('rounds', 'rodada salva', 'rodadas salvas')} em {path}`,
  'lessons.mysteryRedrawn':
    'Outra regra foi sorteada. Inicie uma nova aula para não misturar os dados.',

  'allowed.oneOf': 'um valor entre {options}',
  'allowed.someOf': 'uma lista com um ou mais valores entre {options}',
  'allowed.between': 'um número inteiro de {least} a {most}',
  'allowed.yesOrNo': 'true ou false',
  'allowed.path': 'um caminho',
  'allowed.pinHash': 'null ou um hash como o que a área docente salva',

  'json.tooLarge': '{path} é grande demais: o limite é {limit}.',
  'json.empty': '{path} está vazio.',
  'json.invalid': '{path}, linha {line}: JSON inválido ({fault}).',
  'json.notAnObject': '{path} deve conter um único objeto, entre chaves.',
  'json.twice': '{path}: "{key}" aparece duas vezes. Deixe só uma.',

  'settings.unknownKey': '{path}: chave desconhecida "{key}". Chaves permitidas: {keys}.',
  'settings.wrongValue': '{path}: "{key}" deve ser {allowed}.',
  'settings.newer': '{path} é de um Roshambo mais novo e ficou intacto.',
  'settings.rewritten':
    'Houve exclusão de {path} com o Roshambo aberto. Os ajustes foram salvos de novo; as aulas excluídas junto, não.',
  'settings.enterKiosk': 'Eles são para um quiosque: escolha “Entrar no quiosque”.',
  'settings.keptAs': 'O arquivo danificado foi mantido como {path}.',
  'settings.restored': 'Os últimos ajustes válidos estão em uso.',
  'settings.reset': 'Os ajustes padrão estão em uso.',
  'settings.fixed': '"{key}" é definido pelo arquivo --config. Altere-o lá.',
  'settings.saved': 'Ajustes salvos em {path}',
  'settings.loaded': 'Ajustes carregados de {path}',

  'pin.locked': 'É preciso o PIN docente.',
  'pin.wrong': 'Esse não é o PIN.',
  'pin.wait': `Muitas tentativas erradas. Aguarde ${count('seconds', 'segundo')}.`,
  'pin.lost': 'Os ajustes foram danificados, e o PIN também. O manual explica como redefini-lo.',
  'pin.notSaved': 'O PIN não foi alterado.',
  'pin.set': 'O PIN foi definido.',

  'request.refused': 'Esse pedido foi recusado.',
  'request.failed': 'Algo deu errado. Há mais detalhes no registro da pasta de dados.',
  'files.saved': 'Salvo: {path}',
  'allowed.anyOf': 'uma lista de valores entre {options}',
  'allowed.folder': 'null ou o caminho de uma pasta',

  'lessons.notALesson': '{file} não é um arquivo de aula.',
  'lessons.copied': `${count('rounds', 'rodada copiada', 'rodadas copiadas')} para {path}`,
  'lessons.mysteryUnplayed': 'Ninguém jogou contra o rival misterioso nesta aula ainda.',
  'lessons.mysteryChanged': 'Mais de uma regra foi usada nesta aula.',

  'files.noFolder': 'A pasta {path} não existe.',
  'files.wouldDestroy':
    'Nada foi salvo: {path} é um arquivo de aula ou de ajustes do Roshambo. Escolha outro nome.',
  'files.more': 'E mais {files, plural, one {# arquivo} many {# arquivos} other {# arquivos}}.',

  'import.done': `${count('fresh', 'rodada nova importada', 'rodadas novas importadas')}. Já havia aqui: {known, number}.`,
  'import.erased': `O que já tinha sido apagado ficou de fora: ${ROUNDS}.`,
  'import.strangers': `${count('files', 'arquivo não é uma aula', 'arquivos não são aulas')}: {names}`,
  'import.tooMany': '{path} tem mais de {limit, number} arquivos. Escolha a pasta das aulas.',

  'folder.gone': 'A pasta da turma {path} não foi encontrada. A unidade está conectada?',
  'folder.silent': 'A pasta da turma {path} não responde.',
  'folder.partial':
    'Não foi possível ler a pasta da turma, então podem faltar rodadas de outros computadores.',
  'folder.tooMany': '{path} tem mais de {limit, number} arquivos. Os demais não são lidos.',
  'folder.tooManyErasures':
    'A pasta da turma tem mais de {limit, number} exclusões. Este computador não segue as demais. Use uma nova pasta da turma.',
  'folder.misplaced': '{path} é de outra aula.',
  'folder.setAside': 'Um arquivo ou uma pasta estava no caminho. O novo nome é {path}',
  'folder.separated':
    'Sua sala agora tem a própria pasta, {path}. Os computadores configurados com seu arquivo de configurações mudam sozinhos.',
  'folder.separatedAlone':
    'Este computador agora usa {path}. Escolha essa pasta também nos outros computadores da sua sala.',
  'folder.madeSeparate':
    'A pasta {path} foi criada. Um arquivo de configuração ou uma opção de início define sua pasta da turma: coloque este caminho lá.',

  'erase.which': 'Há mais de uma pessoa chamada {name}. Escolha a certa na lista de alunos.',
  'erase.maybeElsewhere':
    'Um computador que não informou o nome também guarda uma cópia. Ele oferecerá a exclusão na área docente.',
  'erase.folderLater': 'A pasta da turma será limpa quando este computador puder gravar nela.',
  'erase.notChecked': 'O nome pode continuar nestes arquivos:',
  'erase.unsure':
    'O nome pode continuar em {file}, em um título ou em uma linha que não pôde ser lida.',
  'erase.kept': 'Tudo fica neste computador.',
  'erase.doneHere': 'Excluído também deste computador.',
  'erase.onComputers':
    'Estes computadores ainda guardam uma cópia: {computers}. Cada um oferecerá a exclusão na área docente.',
  'erase.triesAgain': 'O Roshambo tentará de novo na próxima vez que for iniciado.',
  'erase.unfinished': 'Uma exclusão não foi concluída.',
  'erase.inRobot': 'O nome continua no robô “{robot}”, de outra pessoa.',
  'erase.namesake':
    'Há outro registro com o nome “{name}”. Se for a mesma criança, exclua-o também.',
  'notes.damaged': '{path} está danificado ou não foi gravado pelo Roshambo.',
  'pupils.merged': 'Agora são uma só pessoa, com todas as rodadas, robôs e estrelas.',
  'pupils.parted': 'Voltaram a ser pessoas diferentes.',
};
