import { ROUNDS, TIMES } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}, {shape}',

  'mind.favourite': `Sacas {shape}: ${TIMES}`,
  'mind.afterYours': `Después de sacar {run}, sacas {shape}: ${TIMES}`,
  'mind.afterMine': `Después de que yo saco {run}, tú sacas {shape}: ${TIMES}`,
  'mind.afterRound': `Después de tu {yours} y mi {mine}, sacas {shape}: ${TIMES}`,
  'mind.stay': `{after, select, win {Después de ganar, repites} draw {Después de empatar, repites} loss {Después de perder, repites} other {Repites}} la misma figura: ${TIMES}`,
  'mind.circle': `{after, select, win {Después de ganar, sigues} draw {Después de empatar, sigues} loss {Después de perder, sigues} other {Sigues}} el orden {first}, {second}, {third}: ${TIMES}`,
  'mind.copy': `Copias mi última jugada: ${TIMES}`,
  'mind.beatLast': `Sacas lo que gana a mi última jugada: ${TIMES}`,
  'mind.loseToLast': `Sacas lo que pierde contra mi última jugada: ${TIMES}`,
  'mind.counted':
    'Conté {rounds, plural, one {la última ronda} many {# de rondas} other {las últimas # rondas}}. Por eso esperaba {shape} y saqué {reply} para ganar.',

  'mind.myHabit': 'Pensé que intentarías ganarle a mi {mine}',
  'mind.myHabit.detail': `¡Yo también tengo costumbres! En momentos así saqué {mine} ${TIMES}. Por eso esperaba {shape} y saqué {reply} para ganar.`,
  'mind.repeat': 'Esto ya pasó, y luego sacaste {shape}',
  'mind.hunch': 'Algo me decía que sacarías {shape}',
  'mind.hunch.detail':
    'Pruebo muchas ideas sobre ti a la vez. Las mejores decían {shape}, así que saqué {reply} para ganar.',
  'mind.overdue': `Llevabas ${ROUNDS} sin sacar {shape}, así que me lo esperaba`,

  'mind.guess': 'Esta vez elegí al azar',
  'mind.guess.noHabit': 'Todavía no había visto ninguna costumbre clara.',
  'mind.guess.losing': 'Mis ideas sobre ti fallaban mucho, así que elegí al azar.',
  'mind.customs': 'Mucha gente habría sacado {shape} en ese momento',

  'mind.noHabit': 'No encontré ninguna costumbre',
  'mind.strongest':
    'Es tu costumbre más fuerte. Por puro azar pasaría más o menos 1 vez de cada 3.',
  'mind.maybeLuck':
    'Puede ser una costumbre o puede ser casualidad. Juega más rondas para saberlo.',
  'mind.predictable': `¡Te leí la mente ${TIMES}!`,
  'mind.unclear': `Acerté ${TIMES}. Quizá tuve suerte`,
  'mind.hard': `¡Cuesta leerte la mente! Acerté ${TIMES}`,
  'mind.chance': 'Adivinando al azar se acierta más o menos 1 vez de cada 3.',
};
