import { ROUNDS, TIMES } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}, {shape}',

  'mind.favourite': `Tu joues {shape}\u00a0: ${TIMES}`,
  'mind.afterYours': `Après {run}, tu joues {shape}\u00a0: ${TIMES}`,
  'mind.afterMine': `Quand je viens de jouer {run}, tu joues {shape}\u00a0: ${TIMES}`,
  'mind.afterRound': `Après {yours} pour toi et {mine} pour moi, tu joues {shape}\u00a0: ${TIMES}`,
  'mind.stay': `{after, select, win {Après une victoire, tu} draw {Après une égalité, tu} loss {Après une défaite, tu} other {Tu}} rejoues le même signe\u00a0: ${TIMES}`,
  'mind.circle': `{after, select, win {Après une victoire, tu} draw {Après une égalité, tu} loss {Après une défaite, tu} other {Tu}} suis l’ordre {first}, {second}, {third}\u00a0: ${TIMES}`,
  'mind.copy': `Tu copies mon dernier coup\u00a0: ${TIMES}`,
  'mind.beatLast': `Tu joues ce qui bat mon dernier coup\u00a0: ${TIMES}`,
  'mind.loseToLast': `Tu joues ce qui perd contre mon dernier coup\u00a0: ${TIMES}`,
  'mind.counted':
    'J’ai compté {rounds, plural, one {la dernière manche} many {# de manches} other {les # dernières manches}}. J’attendais donc {shape}, et j’ai joué {reply} pour gagner.',

  'mind.myHabit': 'Je pensais que tu essaierais de battre mon coup : {mine}',
  'mind.myHabit.detail': `Moi aussi, j’ai des habitudes\u00a0! Dans ces moments-là, j’ai joué {mine} ${TIMES}. J’attendais donc {shape}, et j’ai joué {reply} pour gagner.`,
  'mind.repeat': 'C’est déjà arrivé, et ensuite tu as joué {shape}',
  'mind.hunch': 'Je sentais que tu allais jouer {shape}',
  'mind.hunch.detail':
    'J’essaie plein d’idées sur toi à la fois. Les meilleures disaient {shape}, alors j’ai joué {reply} pour gagner.',
  'mind.overdue': `Tu n’avais pas joué {shape} depuis ${ROUNDS}, alors je m’y attendais`,

  'mind.guess': 'Là, j’ai joué au hasard',
  'mind.guess.noHabit': 'Je n’avais pas encore vu d’habitude claire.',
  'mind.guess.losing': 'Je me trompais trop souvent sur toi, alors j’ai choisi au hasard.',
  'mind.customs': 'Beaucoup de gens auraient joué {shape} à ce moment-là',

  'mind.noHabit': 'Je n’ai trouvé aucune habitude',
  'mind.strongest':
    'C’est ton habitude la plus marquée. Par pur hasard, cela arriverait environ 1 fois sur 3.',
  'mind.maybeLuck':
    'C’est peut-être une habitude, ou peut-être le hasard. Joue d’autres manches pour le savoir.',
  'mind.predictable': `J’ai lu dans tes pensées ${TIMES}\u00a0!`,
  'mind.unclear': `J’ai deviné juste ${TIMES}. J’ai peut-être eu de la chance`,
  'mind.hard': `C’est dur de lire dans tes pensées\u00a0! J’ai deviné juste ${TIMES}`,
  'mind.chance': 'En devinant au hasard, on tombe juste environ 1 fois sur 3.',
};
