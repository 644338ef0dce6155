export const SET_UP = {
  'setUp.teachers': 'Primeiro, no seu computador',
  'setUp.folder':
    'Escolha uma pasta que todos os computadores consigam abrir, por exemplo em uma unidade de rede. Os alunos não conseguem ler o que o Roshambo guarda nela.',
  'setUp.pin': 'Defina um PIN. Ele impede que os alunos entrem na área do professor.',
  'setUp.save':
    'Salve as configurações em um pen drive. Mantenha o arquivo longe dos alunos: com ele, poderiam ler a pasta da turma e descobrir o PIN.',
  'setUp.pupils': 'Depois, no computador de cada aluno',
  'setUp.open': 'Inicie o Roshambo, abra a “Área do professor” e escolha “Configurações” → “Sala”.',
  'setUp.load': 'Carregue o arquivo do pen drive.',
  'setUp.lock': 'Digite o PIN. O computador entra no modo quiosque, pronto para os alunos.',
  'setUp.done': 'Feito:',
  'setUp.typePin': 'As configurações foram carregadas. Digite o PIN para concluir.',
  'setUp.otherPath': 'Se a pasta da turma tiver outro caminho neste computador, escolha-a aqui.',
  'setUp.notNow': 'Agora não',
  'setUp.notInClassFolder':
    'Nada foi salvo. Os alunos podem abrir a pasta da turma e não devem ter acesso a este arquivo. Salve-o em outro lugar, como um pen drive.',
  'setUp.needsKey':
    'A pasta da turma agora é privada, e este computador ainda não tem a chave dela. Até lá, as rodadas ficam aqui. Nada se perde.',
  'setUp.needsKey.steps':
    'Configure a sala no computador do professor e depois carregue as novas configurações no computador de cada aluno.',
  'setUp.again': 'Configurar a sala',
  'setUp.classFolder': 'Pasta da turma',
  'setUp.isPupils': 'Este é o computador de um aluno',
  'setUp.code': 'Código do professor',
  'setUp.code.ask':
    'Para gerenciar aulas e alunos aqui, digite o código do professor. Ele é esquecido quando a área do professor é fechada.',
  'setUp.code.remember': 'Lembrar o código e tornar este um computador do professor',
  'setUp.code.keep': 'Anote ou imprima este código e guarde-o onde os alunos não possam vê-lo.',
  'setUp.code.about':
    'Para usar esta sala em um notebook novo ou no de um colega, escolha nele a mesma pasta e digite o código do professor.',
  'setUp.code.print': 'Salvar como PDF para imprimir',
  'setUp.code.show': 'Mostrar o código',
  'setUp.code.new': 'Criar um novo código',
  'setUp.code.confirmNew':
    'O código antigo e o arquivo de configurações antigo deixarão de funcionar. Depois, você terá de salvar as configurações de novo e carregá-las no computador de cada aluno. Nenhuma rodada se perde.',
  'setUp.otherRoom': 'Esta pasta já tem uma sala',
  'setUp.otherRoom.about':
    'Para tornar este um computador do professor dessa sala, digite o código do professor dela. No computador de um aluno, carregue o arquivo de configurações da sala em vez disso.',
  'setUp.otherRoom.choose': 'Escolher outra pasta',
  'setUp.joined': 'Agora este é um computador do professor da sala.',
};
