export const SET_UP = {
  'setUp.teachers': 'Primeiro, no seu computador',
  'setUp.folder':
    'Escolha uma pasta que todos os computadores consigam abrir, por exemplo em uma unidade de rede. Quem puder abri-la poderá ler os nomes dos alunos.',
  'setUp.pin': 'Defina um PIN. Ele impede que os alunos entrem na área do professor.',
  'setUp.save':
    'Salve as configurações em um pen drive. Não deixe o arquivo onde os alunos possam abri-lo, porque com ele poderiam descobrir o PIN.',
  'setUp.pupils': 'Depois, no computador de cada aluno',
  'setUp.open': 'Inicie o Roshambo, abra a “Área do professor” e escolha “Sala”.',
  'setUp.load': 'Carregue o arquivo do pen drive.',
  'setUp.lock': 'Digite o PIN. O computador entra no modo quiosque, pronto para os alunos.',
  'setUp.done': 'Feito:',
  'setUp.typePin': 'As configurações foram carregadas. Digite o PIN para concluir.',
  'setUp.otherPath': 'Se a pasta da turma tiver outro caminho neste computador, escolha-a aqui.',
  'setUp.notNow': 'Agora não',
  'setUp.notInClassFolder':
    'As configurações não foram salvas. Os alunos podem abrir a pasta da turma e, com o arquivo, poderiam descobrir o PIN. Salve-o em outro lugar, por exemplo em um pen drive.',
};
