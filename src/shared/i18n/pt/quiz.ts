export const QUIZ = {
  'quiz.invite': 'A aula termina com três perguntas.',
  'quiz.open': 'Responder às perguntas',
  'quiz.number': 'Pergunta {number, number} de {of, number}',
  'quiz.send': 'Essa é a minha resposta',
  'quiz.thanks': 'Obrigado! O professor vai comentar as respostas.',
  'quiz.askNow': 'Fazer as perguntas agora',
  'quiz.asked': 'Agora os alunos podem responder às perguntas sem terminar a atividade.',
  'quiz.todo.guess': 'Falta o palpite',
  'quiz.todo.questions': 'Faltam perguntas',
  'quiz.slides.answers': 'Como a turma respondeu?',
  'quiz.slides.rightAnswers': 'As respostas certas',

  'quiz.due.question': 'O computador justo jogou pedra cinco vezes seguidas. O que vem agora?',
  'quiz.due.choices':
    '{choice, select, a {Já está na hora do papel} b {Pedra de novo, porque está embalado} other {Os três têm a mesma chance}}',
  'quiz.due.why': 'O computador não tem memória. Cada gesto tem sempre probabilidade de um terço.',
  'quiz.skill.question':
    'Um aluno venceu o computador justo 7 vezes em 10. Outro venceu 2. Quem vai vencer mais na próxima?',
  'quiz.skill.choices':
    '{choice, select, a {O primeiro, que joga melhor} b {Os dois têm a mesma chance} other {O segundo, porque a sorte tem que virar}}',
  'quiz.skill.why': 'Ninguém consegue ser bom contra um computador justo. A diferença foi sorte.',
  'quiz.settle.question':
    'Você joga contra o computador justo. Quando é mais provável vencer perto de um terço?',
  'quiz.settle.choices':
    '{choice, select, a {Depois de 3.000 rodadas} b {Depois de 3 rodadas} other {O número de rodadas não importa}}',
  'quiz.settle.why':
    'Com mais rodadas, a frequência relativa costuma chegar mais perto da probabilidade.',

  'quiz.even.question':
    'Um adversário joga cada gesto o mesmo número de vezes. Ele tem que ser justo?',
  'quiz.even.choices':
    '{choice, select, a {Sim, barras iguais provam isso} b {Não, ele pode seguir um padrão} other {Sim, se você vence tanto quanto perde}}',
  'quiz.even.why':
    'Jogar os gestos em sequência também dá barras iguais, mas dá para saber o próximo.',
  'quiz.few.question': 'Em três rodadas, um adversário não jogou papel. O que isso mostra?',
  'quiz.few.choices':
    '{choice, select, a {Que ele nunca joga papel} b {Que agora tem que vir papel} other {Ainda muito pouco}}',
  'quiz.few.why':
    'Um adversário justo faz isso cerca de 3 vezes em 10. É preciso ter mais rodadas.',
  'quiz.disprove.question':
    'Sua ideia é “Ele nunca joga papel”. O que é preciso para provar que ela está errada?',
  'quiz.disprove.choices':
    '{choice, select, a {Papel, uma vez só} b {Papel, muitas vezes} other {Dez rodadas sem papel}}',
  'quiz.disprove.why': 'Um único exemplo basta para descartar uma ideia.',

  'quiz.runs.question': 'Você sorteia três jogadas com um dado. Qual ordem exata é mais provável?',
  'quiz.runs.choices':
    '{choice, select, a {Pedra, pedra, pedra} b {Papel, pedra, tesoura} other {As duas têm a mesma chance}}',
  'quiz.runs.why': 'Cada ordem exata sai 1 vez em 27. O acaso de verdade se repete bastante.',
  'quiz.reader.question': 'Como o adivinho vence as pessoas?',
  'quiz.reader.choices':
    '{choice, select, a {Ele acha hábitos nas jogadas anteriores} b {Ele olha a jogada delas antes} other {Ele só tem sorte}}',
  'quiz.reader.why': 'Ele lacra a jogada antes da sua, então só pode usar o que você já jogou.',
  'quiz.dice.question':
    'Você sorteia 30 jogadas com um dado. Quantas rodadas o adivinho vai vencer?',
  'quiz.dice.choices': '{choice, select, a {Nenhuma} b {Cerca de 10} other {Cerca de 15}}',
  'quiz.dice.why':
    'Não dá para adivinhar o acaso. Vitória, empate e derrota têm, cada um, probabilidade de um terço.',

  'quiz.order.question':
    'Regra 1: jogue sempre pedra. Regra 2: se perdeu, jogue papel. Este robô acabou de perder. O que ele joga?',
  'quiz.order.choices': '{choice, select, a {Pedra} b {Papel} other {Um dos dois, ao acaso}}',
  'quiz.order.why': 'Um algoritmo segue uma ordem. O robô usa a primeira regra que vale.',
  'quiz.copy.question':
    'Um robô copia a sua última jogada. Você acabou de jogar pedra. O que vence o robô agora?',
  'quiz.copy.choices': '{choice, select, a {Pedra} b {Papel} other {Tesoura}}',
  'quiz.copy.why': 'O robô vai jogar pedra, e o papel embrulha a pedra.',
  'quiz.unbeatable.question': 'Qual robô nenhum outro consegue vencer no longo prazo?',
  'quiz.unbeatable.choices':
    '{choice, select, a {O que tem mais regras} b {O que venceu a liga} other {Um que joga ao acaso}}',
  'quiz.unbeatable.why':
    'Um padrão pode ser descoberto e vencido. Jogadas ao acaso não têm padrão.',

  'quiz.once.question': 'Você testa um jogo uma vez, e ele funciona. O que você sabe?',
  'quiz.once.choices':
    '{choice, select, a {Que ele não tem bugs} b {Que esse caso funciona} other {Que funciona se o jogador tiver cuidado}}',
  'quiz.once.why':
    'Um teste só confere o caso que ele tenta. Alguns bugs só aparecem depois de muitas rodadas.',
  'quiz.loop.question': 'O computador escolhe o gesto em uma linha antes do laço. O que acontece?',
  'quiz.loop.choices':
    '{choice, select, a {Ele joga o mesmo gesto em toda rodada} b {Ele escolhe de novo em toda rodada} other {O programa para com um erro}}',
  'quiz.loop.why': 'Uma linha antes do laço é executada uma vez só.',
  'quiz.banana.question': 'Por que testar o jogo com a resposta “banana”?',
  'quiz.banana.choices':
    '{choice, select, a {Não precisa, ninguém digitaria isso} b {Para ensinar um gesto novo ao computador} other {Para conferir se o jogo recusa a resposta}}',
  'quiz.banana.why': 'Os jogadores erram, então bons testes incluem entradas inválidas.',

  'quiz.pays.question':
    'Vencer com pedra vale 2 pontos. Qual jogada rende mais contra o computador justo?',
  'quiz.pays.choices':
    '{choice, select, a {Pedra, porque vence mais vezes} b {Pedra, porque suas vitórias valem mais} other {As três rendem o mesmo}}',
  'quiz.pays.why': 'Cada gesto vence uma rodada em três, mas a pedra tem o maior valor esperado.',
  'quiz.mean.question':
    'O valor esperado da pedra é um terço de ponto por rodada. O que isso quer dizer?',
  'quiz.mean.choices':
    '{choice, select, a {É o seu ganho médio em muitas rodadas} b {Você ganha exatamente 1 ponto a cada 3 rodadas} other {Com pedra, não dá para perder}}',
  'quiz.mean.why': 'O valor esperado é uma média. Nenhuma rodada sozinha paga esse valor.',
  'quiz.mix.question': 'O prêmio da pedra dobra. Qual gesto a mistura imbatível joga mais?',
  'quiz.mix.choices': '{choice, select, a {Pedra} b {Tesoura} other {Papel}}',
  'quiz.mix.why': 'O prêmio tenta o outro lado a jogar pedra, e o papel vence a pedra.',
};
