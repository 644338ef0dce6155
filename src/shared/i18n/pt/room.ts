import { count, PUPILS } from './phrases';

export const ROOM = {
  'teacher.sections.lesson': 'Esta aula',

  'room.lessons.free.title': 'Aula livre',
  'room.lessons.free.blurb':
    'Você escolhe a atividade. O menu oferece o que estiver marcado em “Configurações” → “Jogos”.',
  'room.lessons.fair.title': 'O jogo é justo?',
  'room.lessons.fair.blurb':
    'Dez rodadas contra o computador justo mostram como a sorte se equilibra.',
  'room.lessons.mystery.title': 'Descubra a regra misteriosa',
  'room.lessons.mystery.blurb':
    'Os alunos jogam dez rodadas e tentam adivinhar a regra. Depois você a revela.',
  'room.lessons.random.title': 'Você consegue jogar ao acaso?',
  'room.lessons.random.blurb':
    'Trinta rodadas contra o adivinho mostram que as pessoas têm hábitos.',
  'room.lessons.robot.title': 'Crie um robô',
  'room.lessons.robot.blurb':
    'Os alunos sobem a torre dos robôs e depois criam robôs para uma liga.',
  'room.plan.kind': 'Tipo de aula',
  'room.plan.oneMatch': 'Uma só partida por aluno',
  'room.plan.listedOnly': 'Aceitar só os nomes da lista',
  'room.games.alone':
    'Estas configurações valem para este computador. Se você começar uma aula livre aqui, a sala toda também terá os jogos marcados.',
  'room.games.shared':
    'Sua aula livre oferece os jogos marcados para a sala toda. As outras configurações valem para este computador.',
  'room.games.set':
    'Por enquanto, a aula “{lesson}” define o menu. Estas configurações valem para este computador fora dessa aula.',

  'room.noLesson': 'Nenhuma aula em andamento',
  'room.nobody': 'Os alunos aparecem aqui quando informam o nome.',
  'room.pause': 'Pausar todos',
  'room.resume': 'Retomar',
  'room.isPaused': `Todos estão em pausa. A pausa termina sozinha em até ${count('minutes', 'minuto')}.`,
  'room.slides': 'Mostrar os slides',
  'room.worksheet': 'Folha de atividades',
  'room.knockout.start': 'Começar um mata-mata',
  'room.knockout.continue': 'Continuar o mata-mata em andamento',
  'room.bring': 'Trazê-los para esta aula agora',
  'room.brought': 'Todos estão passando para esta aula. As rodadas que jogaram serão mantidas.',

  'room.register': 'Acompanhamento da turma',
  'room.register.done': `Terminaram: {done, number} de ${PUPILS}`,
  'room.tile.notStarted': 'Não começou',
  'room.tile.progress': '{done, number} de {of, number}',
  'room.tile.done': 'Terminou',
  'room.tile.finishing': 'Na aula anterior',
  'room.tile.left': 'estava em {computer}',
  'room.strays.finishing': 'Ainda em uma partida da aula anterior: {computers}.',
  'room.strays.otherLesson': 'Em outra aula: {computers}.',
  'room.strays.notSynced': 'Computadores não sincronizados: {computers}.',
  'room.strays.notSaving': 'Computadores que não conseguem salvar as rodadas: {computers}.',
  'room.strays.notPaused': 'Computadores que não estão em pausa: {computers}.',
  'room.strays.gone': 'Computadores que não estão mais conectados: {computers}.',

  'room.names.waiting': `${count('count', 'nome digitado aguarda', 'nomes digitados aguardam')} a sua permissão`,
  'room.names.about':
    'No modo quiosque ou em uma sala, os outros alunos veem um número no lugar do nome digitado até você permitir esse nome.',
  'room.names.allow': 'Permitir “{name}”',
  'room.names.allowAll': 'Permitir todos estes nomes',
  'room.names.allowed': `Agora os outros alunos podem ver mais ${count('count', 'nome')}.`,
  'room.names.hidden': 'Jogador {number, number}',
  'room.needsCode':
    'Este é o computador de um aluno. Para fazer isso aqui, você precisa do código do professor.',
  'room.codeTypo':
    'Isso não é um código do professor. Confira cada caractere: o código tem seis grupos de quatro.',
  'room.codeOfOtherRoom': 'Esse código do professor é de outra sala ou foi substituído.',

  'room.lessonIs': 'Aula: {lesson}',
  'room.paused': 'Em pausa',
  'room.paused.look': 'Olhe para o professor. Seu jogo vai esperar por você.',
  'room.paused.ends': `A pausa termina sozinha em até ${count('minutes', 'minuto')}.`,
  'room.paused.lift': 'Professor: encerrar a pausa neste computador',
  'room.notListed':
    'Esse nome não está na lista da turma. Escolha o seu nome ou pergunte ao professor.',
  'room.nextPlayer': 'Sua partida acabou. Outra pessoa vai jogar agora (sim/não)?',
  'greeting.newLesson': 'Começou uma nova aula: {lesson}',
  'greeting.resumed': 'Sua partida continua na rodada {round, number}.',
  'greeting.matchDone': 'Você já jogou a sua partida. Nesta aula, cada um joga só uma.',
  'greeting.hasRobots':
    'Alguém com o nome {name} já criou um robô. Se não foi você, escolha “Trocar de jogador” e acrescente uma letra ao seu nome.',

  'room.mysteryKept':
    'As rodadas dos outros alunos contra o adversário misterioso ficam ocultas até o professor revelar a regra.',
  'room.slide.guesses': 'Qual a turma acha que é a regra?',
  'room.slide.noGuesses': 'Ninguém deu um palpite ainda.',
  'room.slide.reveal': 'A regra misteriosa é…',
  'room.slide.right': 'Palpites certos: {right, number} de {guesses, number}.',
};
