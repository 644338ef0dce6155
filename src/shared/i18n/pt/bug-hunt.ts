import { count } from './phrases';

export const BUG_HUNT = {
  'room.lessons.bug.title': 'Encontre o bug',
  'room.lessons.bug.blurb':
    'Os alunos testam seis programas com defeito, encontram cada erro e o corrigem.',

  'hunt.invite':
    'Seis jogos estão com defeito, e há um bug escondido em cada um. Você consegue pegar todos?',
  'hunt.count': 'Você pegou {caught, number} de {bugs, number} bugs.',
  'hunt.allCaught': 'Você pegou os seis bugs. Você é fera em caçar bugs!',
  'hunt.isCaught': 'Capturado!',
  'hunt.title': 'Bug {number, number}: {name}',
  'hunt.all': 'Todos os bugs',
  'hunt.next': 'Próximo bug',
  'hunt.test': 'Testar o jogo',
  'hunt.banana': 'Banana',
  'hunt.run': 'Executar {rounds, number} vezes',
  'hunt.ran': `O jogo foi executado ${count('rounds', 'vez', 'vezes')}.`,
  'hunt.output': 'O que o programa mostrou',
  'hunt.grid': 'O que o jogo disse',
  'hunt.you': 'Você',
  'hunt.computer': 'Computador',
  'hunt.bars': 'As jogadas do computador',
  'hunt.pickCount': '{shape}: {count, number}.',
  'hunt.endings.win': 'Você ganha',
  'hunt.endings.loss': 'Você perde',
  'hunt.endings.draw': 'De novo',
  'hunt.endings.refused': 'Não vale',
  'hunt.endings.stopped': 'Ele para',
  'hunt.untested': 'Sem teste',
  'hunt.wrong': 'Errado!',
  'hunt.pickLine': 'Em qual linha está o bug?',
  'hunt.point': 'O bug está na linha {line, number}',
  'hunt.cleared': 'Sem bug aqui',
  'hunt.testFirst': 'Teste o jogo primeiro. O que parece errado?',
  'hunt.findLine': 'O que parece errado? Escolha a linha que causa isso.',
  'hunt.notThere': 'A linha {line, number} está certa. {role}',
  'hunt.clue': 'Dica: {clue}',
  'hunt.lookIn': 'Olhe as linhas {first, number} a {last, number}.',
  'hunt.lookAt': 'Olhe a linha {line, number}.',
  'hunt.found': 'Você achou o bug!',
  'hunt.whichFix': 'Qual correção vai funcionar?',
  'hunt.chooseFix': 'Escolher uma correção',
  'hunt.otherFix': 'Tentar outra correção',
  'hunt.failedFix': 'Você já tentou esta.',
  'hunt.fixed': 'Sua correção já está no programa.',
  'hunt.testFix': 'Será que funciona? Execute o jogo mil vezes para descobrir.',
  'hunt.failed': 'O jogo continua com defeito.',
  'hunt.caught': 'Você pegou o bug!',
  'hunt.help':
    'Teste o jogo com defeito, ache a linha com o bug, escolha uma correção e execute de novo.',
  'help.does.test': 'Jogar pedra, papel, tesoura ou banana',
  'help.does.line': 'Escolher uma linha do programa',

  'hunt.lines.import': 'Ela carrega as ferramentas de números aleatórios.',
  'hunt.lines.shapes': 'Ela lista os gestos com os números 0, 1 e 2.',
  'hunt.lines.loop': 'Ela repete as linhas recuadas, uma vez por rodada.',
  'hunt.lines.pick': 'Ela sorteia um dos três gestos em cada rodada.',
  'hunt.lines.input': 'Ela guarda a sua resposta do jeito que você digitou.',
  'hunt.lines.check': 'Ela só deixa passar pedra, papel e tesoura.',
  'hunt.lines.tie': 'Ela verifica se os dois gestos são iguais.',
  'hunt.lines.win': 'Ela verifica um caso em que você deve mesmo ganhar.',
  'hunt.lines.else': 'As linhas dela são executadas quando nenhuma condição acima é verdadeira.',
  'hunt.lines.continue': 'Ela volta para o começo do laço.',
  'hunt.lines.print': 'Ela só mostra um texto. Outra linha decide quando ela é executada.',

  'hunt.bugs.range.name': 'Baixinho',
  'hunt.bugs.range.report': '“Eu sempre jogo pedra e nunca perco!”',
  'hunt.bugs.range.clue': 'Uma barra fica vazia. Qual linha escolhe o gesto do computador?',
  'hunt.bugs.range.fixes':
    '{fix, select, a {Sortear o número 1 ou 2.} b {Sortear o número 0, 1 ou 2.} other {Usar sempre o número 2.}}',
  'hunt.bugs.range.a': 'O papel voltou, mas a tesoura sumiu. Uma lista começa no número 0.',
  'hunt.bugs.range.b': 'O papel é o número 2 da lista, e os números aleatórios só iam até 1.',
  'hunt.bugs.range.c': 'De 2 a 2 só existe um número, então o computador sempre joga papel.',

  'hunt.bugs.once.name': 'Dorminhoco',
  'hunt.bugs.once.report': '“Depois de uma rodada, eu já sei como ganhar sempre.”',
  'hunt.bugs.once.clue': 'Só uma barra cresce. Quantas vezes o computador escolhe?',
  'hunt.bugs.once.fixes':
    '{fix, select, a {Sortear duas vezes e depois começar as rodadas.} b {Sortear de outro jeito e depois começar as rodadas.} other {Começar uma rodada e depois sortear.}}',
  'hunt.bugs.once.a':
    'O segundo sorteio substitui o primeiro. Os dois ainda acontecem antes do laço.',
  'hunt.bugs.once.b': 'Esse é outro jeito de sortear, mas continua sendo executado uma vez só.',
  'hunt.bugs.once.c':
    'Uma linha antes do laço é executada uma vez. Dentro do laço, ela é executada em toda rodada.',

  'hunt.bugs.winner.name': 'Cambalhota',
  'hunt.bugs.winner.report': '“Era para eu ganhar essa rodada. O jogo diz que eu perdi!”',
  'hunt.bugs.winner.clue': 'Olhe a pedra e o papel na tabela. Qual deveria ganhar?',
  'hunt.bugs.winner.fixes':
    '{fix, select, a {Você ganha se tiver papel e o computador tiver pedra.} b {Você ganha se tiver papel e o computador tiver tesoura.} other {Você ganha se tiver papel, ou se o computador tiver pedra.}}',
  'hunt.bugs.winner.a':
    'Os dois gestos estavam trocados. Você ganha quando o seu papel embrulha a pedra.',
  'hunt.bugs.winner.b': 'Agora o seu papel ganha da tesoura, e continua perdendo para a pedra.',
  'hunt.bugs.winner.c':
    'Com “or”, basta uma metade ser verdadeira. Para ganhar, é preciso ter as duas: use “and”.',

  'hunt.bugs.anything.name': 'Comilão',
  'hunt.bugs.anything.report': '“Digitei uma bobagem, e o jogo continuou como se nada fosse.”',
  'hunt.bugs.anything.clue': 'Banana não é um gesto. Qual linha deveria recusá-la?',
  'hunt.bugs.anything.fixes':
    '{fix, select, a {Pôr os três gestos entre parênteses e comparar uma vez.} b {Comparar três vezes. Os três têm de bater.} other {Comparar três vezes. Um tem de bater.}}',
  'hunt.bugs.anything.a':
    'O Python transforma a parte entre parênteses em "rock", então só pedra vale.',
  'hunt.bugs.anything.b':
    'Nenhuma resposta pode ser os três gestos ao mesmo tempo, então nada vale.',
  'hunt.bugs.anything.c':
    'Sozinho, "paper" sempre conta como verdadeiro. Cada parte precisa do seu próprio ==.',

  'hunt.bugs.spelling.name': 'Troca-Letra',
  'hunt.bugs.spelling.report': '“Tem um gesto que eu nunca consigo vencer.”',
  'hunt.bugs.spelling.clue': 'Leia os gestos do computador letra por letra.',
  'hunt.bugs.spelling.fixes':
    '{fix, select, a {Pôr o s que falta e começar com maiúscula.} b {Pôr o s que falta.} other {Pôr o s que falta e tirar o último s.}}',
  'hunt.bugs.spelling.a': 'Para o Python, "Scissors" com S maiúsculo não é igual a "scissors".',
  'hunt.bugs.spelling.b': 'Dois textos só são iguais se todas as letras forem iguais.',
  'hunt.bugs.spelling.c': 'As outras linhas dizem "scissors", com um s no final.',

  'hunt.bugs.tie.name': 'Apressado',
  'hunt.bugs.tie.report': '“Nós dois jogamos papel. Como é que eu perdi?”',
  'hunt.bugs.tie.clue': 'O jogo percebe um empate. O que ele deveria fazer depois?',
  'hunt.bugs.tie.fixes':
    '{fix, select, a {Depois de um empate, voltar ao começo do laço.} b {Depois de um empate, sair do laço.} other {Depois de um empate, seguir para a próxima linha.}}',
  'hunt.bugs.tie.a':
    '“continue” volta para o começo do laço, então depois de um empate se joga de novo.',
  'hunt.bugs.tie.b': '“break” sai do laço, então o primeiro empate encerra o jogo todo.',
  'hunt.bugs.tie.c': '“pass” não faz nada, então um empate ainda chega a “You lose!” (você perde).',
};
