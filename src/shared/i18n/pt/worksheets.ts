export const WORKSHEETS = {
  'print.answers': 'Gabarito',
  'print.answersFor': 'Gabarito: {title}',

  'sheet.result': 'Resultado',
  'sheet.howMany': 'Quantidade',
  'sheet.fraction': 'Proporção',
  'sheet.fair.results':
    'Jogue as suas 10 rodadas. Anote cada uma e depois conte os seus resultados.',
  'sheet.mystery.results':
    'Jogue 10 rodadas. Anote as suas jogadas e as do adversário, e depois conte as dele.',
  'sheet.random.results': 'Conte os seus resultados.',
  'sheet.robot.results': 'Jogue 10 rodadas contra o seu robô. Conte os seus resultados.',

  'answers.differ': 'Cada aluno tem os próprios resultados.',
  'answers.fair.1': 'Três dos nove quadros são vitórias, ou seja, um terço.',
  'answers.fair.2': 'Cerca de 3 ou 4, porque um terço das rodadas são vitórias.',
  'answers.fair.3':
    'Não. Em uma turma de 30, por puro acaso cerca de 2 alunos têm seis vitórias ou mais, e cerca de 3 têm uma ou nenhuma.',
  'answers.fair.4': 'No começo ela varia muito. Depois se estabiliza perto de um terço.',
  'answers.mystery.1':
    'Por exemplo, jogar pedra dez vezes. Um adversário que copia vai jogar pedra a partir da segunda rodada.',
  'answers.mystery.signs.never-paper': 'A barra de papel do adversário fica vazia.',
  'answers.mystery.signs.favourite': 'Uma das barras do adversário passa muito de um terço.',
  'answers.mystery.signs.copy': 'A jogada seguinte dele é sempre a última jogada do aluno.',
  'answers.mystery.signs.cycle':
    'A jogada seguinte dele sempre decorre da jogada anterior dele mesmo.',
  'answers.mystery.signs.fair': 'Nenhum dos outros sinais aparece.',
  'answers.mystery.3': 'O último slide da aula revela a regra.',
  'answers.mystery.4':
    'Sim. Ele pode jogar os três gestos em sequência. Assim, cada um é um terço das jogadas, mas dá para saber qual vem depois.',
  'answers.random.1': 'Cerca de 10. Ninguém consegue adivinhar jogadas feitas mesmo ao acaso.',
  'answers.random.3':
    'Hábitos comuns são ter um gesto favorito, quase nunca repetir uma jogada e mudar depois de perder.',
  'answers.random.4':
    'Muitas vezes o grupo A, porque jogadas inventadas seguem hábitos. Com uma só turma, a diferença muitas vezes pode ser acaso.',
  'answers.robot.1':
    'O Pedregulho sempre joga pedra. O Pião joga o que ganha da própria jogada anterior. O Imitão repete a última jogada do aluno.',
  'answers.robot.2': 'Por exemplo, a regra “O que ganha da última jogada dele” vence o Pedregulho.',
  'answers.robot.4':
    'Uma diferença pequena pode ser acaso. Jogue a liga de novo e veja se a ordem muda.',
  'sheet.pay.title': 'Qual jogada rende mais?',
  'sheet.pay.1':
    'Ganhar com pedra dá 2 pontos, e com outro gesto, 1. Quem perde, perde o mesmo tanto. Qual gesto vai render mais? E menos? Jogue 30 rodadas e teste os três.',
  'sheet.pay.2':
    'Escreva em cada quadro os pontos que você ganha ou perde. A média de uma linha é o valor esperado daquele gesto.',
  'sheet.pay.mean': 'Média',
  'sheet.pay.3':
    'Olhe o gráfico da turma. Onde a linha de cada gesto se estabiliza? Compare com a sua tabela.',
  'sheet.pay.4':
    'No laboratório do acaso, dê a sua mistura ao adversário. Anote cada mistura e o gesto que ganha dela. Qual é imbatível?',
  'sheet.pay.5': 'Mais difícil: calcule o valor esperado de cada gesto contra essa mistura.',
  'answers.pay.1': 'A pedra rende mais. A tesoura rende menos, porque perde 2 pontos para a pedra.',
  'answers.pay.3': 'Perto dos valores esperados: pedra em +1/3, papel em 0 e tesoura em −1/3.',
  'answers.pay.4': '1 pedra, 2 papel e 1 tesoura. Uma mistura com muita pedra perde para o papel.',
  'answers.pay.5':
    'Os três são 0. Em quatro rodadas, a pedra perde 1 duas vezes e ganha 2 uma vez. O papel ganha 1 e perde 1. A tesoura perde 2 uma vez e ganha 1 duas vezes.',
};
