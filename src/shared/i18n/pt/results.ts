import { count, PUPILS, ROUNDS } from './phrases';

export const RESULTS = {
  'results.title': 'Resultados',
  'results.whose': 'Quais rodadas mostrar',
  'results.scopes.player': 'Este jogador',
  'results.scopes.lesson': 'Esta aula',
  'results.scopes.all': 'Todas as aulas',
  'results.scopes.dates': 'Entre duas datas',
  'results.classes': 'Turmas',
  'results.lessons': 'Aulas',
  'results.from': 'De',
  'results.to': 'Até',
  'results.date': '{day, date, medium}',
  'results.dateRange': 'De {from, date, medium} a {to, date, medium}',
  'results.opponent': 'Adversário',
  'results.robots': 'Robôs',
  'results.seededKind': '{opponent}, com semente',
  'results.rounds': ROUNDS,
  'results.pupilCount': PUPILS,
  'results.cautions.mind-reader':
    'O adivinho tenta ganhar, então não espere um terço para cada resultado.',
  'results.cautions.mystery': 'O adversário misterioso pode não ser justo.',
  'results.cautions.friend': 'Nestas rodadas, os dois jogadores eram pessoas.',
  'results.cautions.robot':
    'Os robôs seguem regras, então não espere um terço para cada resultado.',
  'results.mixedRules': 'Estas rodadas foram jogadas com regras misteriosas diferentes.',
  'results.repeats': `Uma semente repete os mesmos sorteios, então o teste de jogo justo usa só ${ROUNDS}.`,
  'results.exportLesson': 'Exportar esta aula',
  'results.exportAll': 'Exportar todas as aulas',
  'results.leftOut': 'Não entram nesta contagem:',
  'results.leftOutKind': `{kind}: ${ROUNDS}`,
  'results.counting': 'Contando as rodadas',
  'results.empty': 'Ainda não há rodadas aqui',
  'results.howToFill':
    'Jogue “Clássico”, “Números”, “Pura sorte” ou “Partida”, e suas rodadas vão aparecer aqui.',
  'results.pupils': 'Alunos',
  'results.morePupils': 'Mostrar mais alunos',
  'results.waiting': 'Ainda não jogaram: {names}',
  'results.name': 'Nome',
  'results.noName': '(sem nome)',
  'results.roundsColumn': 'Rodadas',
  'results.sides.player': 'Jogador',
  'results.sides.opponent': 'Adversário',
  'results.grid': 'As nove possibilidades de uma rodada',
  'results.gridOutcome': '{outcome}.',
  'results.shares': 'Está perto de um terço?',
  'results.shareGroups.score': 'Resultados',
  'results.shareGroups.player': 'Gestos do jogador',
  'results.shareGroups.opponent': 'Gestos do adversário',
  'results.expected':
    'A linha marca um terço: 33,3%, ou {third, number, ::.#} de {rounds, number}.',
  'results.fifths.grid': 'Os 25 resultados de uma rodada',
  'results.fifths.shares': 'Quão perto do acaso?',
  'results.fifths.expected':
    'As linhas marcam o acaso: dois quintos para vitórias e derrotas, e um quinto para empates e para cada gesto.',
  'results.running': 'Cada vez mais perto de um terço',
  'results.runningChart':
    'Gráfico de linhas com a proporção acumulada de vitórias, empates e derrotas, rodada a rodada. A tabela tem os mesmos números.',
  'results.band':
    'Em pelo menos 19 de cada 20 aulas, com um computador justo as três linhas ficam dentro da faixa sombreada.',
  'results.logAxis': 'Rodadas (cada marca vale dez vezes a anterior)',
  'results.wholeShare': 'tudo',
  'results.bandColumn': 'Faixa esperada pelo acaso',
  'results.asTable': 'Tabela',
  'results.fairTitle': 'Este computador é justo?',
  'results.evenTitle': 'O amigo joga como um computador justo?',
  'results.method': 'Como isso é calculado?',
  'results.evidence':
    '{what}: a evidência é {evidence, number, ::.#}. Para concluir, é preciso {needed, number}.',
  'results.evidenceMethod':
    'A evidência diz quantas vezes outra causa explica as rodadas melhor do que o acaso. Ela é mostrada até um milhão. Por mais que se olhe, o acaso causa um alarme falso nesta tela em no máximo 1 de cada 20 aulas.',

  'fairness.too-few': 'Há poucas rodadas para saber.',
  'fairness.needs': 'O teste precisa de pelo menos {needed, number} rodadas. Jogue mais um pouco!',
  'fairness.even': 'Não há sinal de gesto favorito nem de padrão.',
  'fairness.doubtful': 'Hum, isso é suspeito.',
  'fairness.uneven': 'É quase certo que o jogo não é justo.',
  'fairness.caution.even': 'Isso não prova que o jogo é justo.',
  'fairness.caution.doubtful': 'Ainda pode ser acaso. Jogue mais rodadas para descobrir.',
  'fairness.caution.uneven': 'É muito improvável que seja só acaso.',
  'fairness.luck': 'Isso pode acontecer por puro acaso.',
  'fairness.shares': 'O adversário jogou alguns gestos mais vezes do que outros.',
  'fairness.order': 'As jogadas do adversário seguiram um padrão.',
  'fairness.method':
    'O teste compara a contagem de cada gesto com um terço e procura um padrão nas três tabelas da jogada seguinte.',

  'next.title': 'O que veio depois',
  'next.opponent': 'O que o adversário jogou depois',
  'next.player': 'O que o jogador jogou depois',
  'next.after.own': 'Depois da própria jogada',
  'next.after.other': 'Depois da jogada do outro',
  'next.after.outcome': 'Depois de ganhar, empatar ou perder',
  'next.even': 'Não há sinal de um padrão forte.',
  'next.doubtful': 'Talvez haja um padrão.',
  'next.uneven': 'Há um padrão claro!',
  'next.howToRead':
    'Escolha uma linha. Os números mostram quantas vezes cada gesto saiu na rodada seguinte.',
  'next.method':
    'Cada tabela conta pares de rodadas seguidas de uma mesma partida. Um gesto favorito não é um padrão, mesmo que mude a cada partida. Por isso, em muitas partidas curtas, só um padrão forte pode ser encontrado.',

  'dots.title': 'Vitórias de cada aluno',
  'dots.axis':
    'Vitórias {rounds, plural, one {na primeira rodada} many {na primeira série de # de rodadas} other {nas primeiras # rodadas}}',
  'dots.pupil': 'Um aluno',
  'dots.chance': 'O esperado pelo acaso',
  'dots.column': `${count('wins', 'vitória')}: ${PUPILS}. O esperado pelo acaso é {expected, number, ::.#}.`,
  'dots.short': `${count('pupils', 'aluno ainda não jogou', 'alunos ainda não jogaram')} rodadas suficientes`,

  'compare.open': 'Comparar',
  'compare.with': 'Comparar com',
  'compare.title': 'Lado a lado',
  'compare.even': 'Não há sinal de uma diferença real.',
  'compare.doubtful': 'A diferença pode ser real.',
  'compare.uneven': 'É quase certo que a diferença é real.',
  'compare.method':
    'O teste compara os pontos dos dois gráficos e precisa de cinco de cada lado. Não é usado em rodadas com semente, em partidas entre amigos nem quando as mesmas rodadas estão nos dois lados.',
  'results.group': 'Grupo {group}',
  'groups.title': 'Dois grupos',
  'groups.none': 'Nenhum',
  'groups.nobody':
    'Os alunos aparecem aqui depois de jogar ou quando a aula tem uma lista da turma.',
  'groups.halve': 'Dividir ao meio',
  'groups.save': 'Salvar e comparar',

  'replay.open': 'Rever uma partida',
  'replay.hint': 'Escolha um nome para rever as partidas desse aluno.',
  'replay.place': 'Partida {place, number} de {matches, number}',
  'replay.key': 'A jogada do jogador fica em cima, e a do adversário, embaixo.',
  'replay.earlier': 'Anterior',
  'replay.later': 'Próxima',

  'slides.names': 'Nomes',
  'slides.fullScreen': 'Tela cheia',

  'print.open': 'Salvar como PDF',
  'print.report': 'Relatório destes resultados',
  'print.paper': 'Tamanho do papel',
  'print.papers.A4': 'A4',
  'print.papers.Letter': 'Carta',

  'sheet.date': 'Data',
  'sheet.me': 'Eu',
  'sheet.fair.1':
    'Escreva vitória, empate ou derrota em cada quadro. Em quantos dos nove quadros você ganha?',
  'sheet.fair.2': 'Você vai jogar 10 rodadas. Quantas acha que vai ganhar? Por quê?',
  'sheet.fair.3':
    'Observe o gráfico em que cada aluno é uma bolinha. Os alunos com mais vitórias jogam melhor? Por quê?',
  'sheet.fair.4':
    'O que acontece com a frequência relativa de vitórias quando a turma joga mais rodadas?',
  'sheet.mystery.1': 'Planeje um experimento. O que você vai jogar, e o que isso pode mostrar?',
  'sheet.mystery.2': 'Observe os resultados da turma. Risque as regras que não podem ser a certa.',
  'sheet.mystery.3': 'Qual é a regra? Qual gráfico mostra isso?',
  'sheet.mystery.4':
    'Um computador pode jogar cada gesto o mesmo número de vezes e, mesmo assim, não ser justo? Como?',
  'sheet.random.1': 'Se você jogar mesmo ao acaso, quantas das 30 rodadas o adivinho vai ganhar?',
  'sheet.random.2':
    'Grupo “Inventar”: invente 30 jogadas. Grupo “Dado”: lance um dado para cada uma (1 ou 2 é pedra; 3 ou 4, papel; 5 ou 6, tesoura). Anote as jogadas aqui e depois jogue.',
  'sheet.random.3': 'Que hábito o adivinho encontrou nas suas jogadas?',
  'sheet.random.4': 'Qual grupo perdeu mais vezes? Isso pode ser acaso?',
  'sheet.robot.if': 'Se…',
  'sheet.robot.play': 'então eu jogo…',
  'sheet.robot.1':
    'Abra a Torre dos robôs. Ganhe dos três primeiros robôs. Qual é a regra de cada um?',
  'sheet.robot.2': 'Planeje o seu robô e depois crie-o. Ele usa a primeira regra que se aplica.',
  'sheet.robot.3': 'Mande o seu robô subir a torre. Qual robô o faz parar? O que você vai mudar?',
  'sheet.robot.4':
    'Observe a liga. Quais robôs ganharam do seu? A diferença para o próximo robô pode ser acaso?',
};
