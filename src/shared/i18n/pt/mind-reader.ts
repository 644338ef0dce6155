import { ROUNDS, TIMES } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}, {shape}',

  'mind.favourite': `Você joga {shape}: ${TIMES}`,
  'mind.afterYours': `Depois de {run}, você joga {shape}: ${TIMES}`,
  'mind.afterMine': `Depois que eu jogo {run}, você joga {shape}: ${TIMES}`,
  'mind.afterRound': `Depois que você joga {yours} e eu {mine}, você joga {shape}: ${TIMES}`,
  'mind.stay': `{after, select, win {Depois de ganhar, você} draw {Depois de empatar, você} loss {Depois de perder, você} other {Você}} repete o mesmo gesto: ${TIMES}`,
  'mind.circle': `{after, select, win {Depois de ganhar, você} draw {Depois de empatar, você} loss {Depois de perder, você} other {Você}} segue a ordem {first}, {second}, {third}: ${TIMES}`,
  'mind.copy': `Você copia a minha última jogada: ${TIMES}`,
  'mind.beatLast': `Você joga o que ganha da minha última jogada: ${TIMES}`,
  'mind.loseToLast': `Você joga o que perde para a minha última jogada: ${TIMES}`,
  'mind.counted':
    'Contei {rounds, plural, one {a última rodada} many {# de rodadas} other {as últimas # rodadas}}. Por isso esperava {shape} e joguei {reply} para ganhar.',

  'mind.myHabit': 'Achei que você ia tentar ganhar da minha jogada: {mine}',
  'mind.myHabit.detail': `Eu também tenho hábitos! Em momentos assim, joguei {mine} ${TIMES}. Por isso esperava {shape} e joguei {reply} para ganhar.`,
  'mind.repeat': 'Isso já aconteceu, e aí você jogou {shape}',
  'mind.hunch': 'Algo me dizia que você ia jogar {shape}',
  'mind.hunch.detail':
    'Testo muitas ideias sobre você de uma vez. As melhores diziam {shape}, então joguei {reply} para ganhar.',
  'mind.overdue': `Você não jogava {shape} havia ${ROUNDS}, então eu já esperava`,

  'mind.guess': 'Foi só um chute',
  'mind.guess.noHabit': 'Eu ainda não tinha visto nenhum hábito claro.',
  'mind.guess.losing': 'Minhas ideias sobre você davam errado, então escolhi ao acaso.',
  'mind.customs': 'Muita gente teria jogado {shape} nessa hora',

  'mind.noHabit': 'Não encontrei nenhum hábito',
  'mind.strongest':
    'Esse é o seu hábito mais forte. Por puro acaso, isso aconteceria cerca de 1 vez em 3.',
  'mind.maybeLuck': 'Pode ser um hábito ou pode ser acaso. Jogue mais rodadas para descobrir.',
  'mind.predictable': `Li sua mente ${TIMES}!`,
  'mind.unclear': `Acertei ${TIMES}. Talvez eu tenha tido sorte`,
  'mind.hard': `É difícil ler sua mente! Acertei ${TIMES}`,
  'mind.chance': 'Quem só chuta acerta cerca de 1 vez em 3.',
};
