export const WORKSHEETS = {
  'print.answers': 'Gabarito',
  'print.answersFor': 'Gabarito: {title}',

  'sheet.result': 'Resultado',
  'sheet.howMany': 'Quantidade',
  'sheet.relativeFrequency': 'Frequência relativa',
  'sheet.fair.results':
    'Jogue as suas 10 rodadas. Anote cada uma e depois conte os seus resultados.',
  'sheet.mystery.results':
    'Jogue 10 rodadas. Anote as suas jogadas e as do adversário, e depois conte as dele.',
  'sheet.random.results': 'Conte os seus resultados.',
  'sheet.robot.results': 'Jogue 10 rodadas contra o seu robô. Conte os seus resultados.',

  'answers.differ': 'Cada aluno tem os próprios resultados.',
  'answers.fair.1': 'Três das nove casas são vitórias, então a probabilidade de vencer é 1/3.',
  'answers.fair.2': 'Cerca de 3 ou 4, porque um terço das rodadas são vitórias.',
  'answers.fair.3':
    'Não. Em uma turma de 30, por puro acaso cerca de 2 alunos têm seis vitórias ou mais, e cerca de 3 têm uma ou nenhuma.',
  'answers.fair.4': 'No início ela oscila muito. Depois se estabiliza perto da probabilidade, 1/3.',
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
    'Muitas vezes o grupo que inventa, porque suas jogadas seguem hábitos. Com uma só turma, a diferença muitas vezes pode ser acaso.',
  'answers.robot.1':
    'O Pedregulho sempre joga pedra. O Pião joga o que ganha da própria jogada anterior. O Imitão repete a última jogada do aluno.',
  'answers.robot.2': 'Por exemplo, a regra “O que ganha da última jogada dele” vence o Pedregulho.',
  'answers.robot.4':
    'Uma diferença pequena pode ser acaso. Jogue a liga de novo e veja se a ordem muda.',
  'sheet.pay.1':
    'Ganhar com pedra dá 2 pontos, e com outro gesto, 1. Os do adversário contam contra você. Qual gesto vai render mais? E menos? Jogue 30 rodadas e teste os três.',
  'sheet.pay.2':
    'Escreva em cada quadro os pontos que você ganha ou perde. A média de uma linha é o valor esperado daquele gesto.',
  'sheet.pay.mean': 'Média',
  'sheet.pay.3':
    'Olhe o gráfico da turma. Onde a linha de cada gesto se estabiliza? Compare com a sua tabela.',
  'sheet.pay.4':
    'No laboratório do acaso, dê a sua mistura ao adversário. Anote cada mistura e o gesto que ganha dela. Qual é imbatível?',
  'sheet.pay.harder': 'Mais difícil: calcule o valor esperado de cada gesto contra essa mistura.',
  'answers.pay.1': 'A pedra rende mais. A tesoura rende menos, porque perde 2 pontos para a pedra.',
  'answers.pay.3': 'Perto dos valores esperados: pedra em +1/3, papel em 0 e tesoura em −1/3.',
  'answers.pay.4': '1 pedra, 2 papel e 1 tesoura. Uma mistura com muita pedra perde para o papel.',
  'answers.pay.harder':
    'Os três são 0. Em quatro rodadas, a pedra perde 1 duas vezes e ganha 2 uma vez. O papel ganha 1 e perde 1. A tesoura perde 2 uma vez e ganha 1 duas vezes.',
  'sheet.fair.aim':
    'Objetivo: comparar a frequência relativa de vitórias com a probabilidade de vencer.',
  'sheet.fair.harder':
    'Mais difícil: você joga duas rodadas. Qual é a probabilidade de vencer as duas?',
  'answers.fair.harder': '1/3 × 1/3 = 1/9, porque a primeira rodada não influencia a segunda.',
  'sheet.mystery.aim':
    'Objetivo: usar frequências relativas como evidência para descartar ideias erradas.',
  'sheet.mystery.harder':
    'Mais difícil: qual é a probabilidade de um computador justo não jogar papel em 3 rodadas? 3 rodadas bastam para achar uma regra?',
  'answers.mystery.harder':
    '2/3 × 2/3 × 2/3 = 8/27, cerca de 30%. Isso acontece muito por acaso, então 3 rodadas são poucas.',
  'sheet.random.aim':
    'Objetivo: descobrir se as pessoas conseguem dar sempre a mesma probabilidade a cada gesto.',
  'sheet.random.harder':
    'Mais difícil: com um dado, qual é a probabilidade de repetir a jogada anterior? Quantas vezes você repetiu?',
  'answers.random.harder':
    '1/3, ou cerca de 10 vezes em 30 jogadas. Jogadas inventadas costumam se repetir menos.',
  'sheet.robot.aim': 'Objetivo: escrever uma estratégia como algoritmo, testá-la e melhorá-la.',
  'sheet.robot.harder':
    'Mais difícil: existe um algoritmo que nenhum robô vence a longo prazo? Explique.',
  'answers.robot.harder':
    'Sim: jogar ao acaso, com probabilidade 1/3 para cada gesto. Mas ele também não vence nenhum robô.',
  'sheet.bug.aim': 'Objetivo: testar um programa para achar o erro do algoritmo e corrigi-lo.',
  'sheet.bug.harder':
    'Mais difícil: quais bugs aparecem em uma rodada, e quais precisam de muitas? Por quê?',
  'answers.bug.harder':
    'Uma rodada pode mostrar os bugs 3 a 6. Os bugs 1 e 2 só mudam as probabilidades das jogadas do computador, então precisam de muitas.',
  'sheet.pay.aim': 'Objetivo: usar a probabilidade para calcular o valor esperado de cada jogada.',
};
