import { count, ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Labo du hasard',
  'lab.strategies.fair': 'Équitable (au hasard)',
  'lab.strategies.rock': 'Toujours pierre',
  'lab.strategies.never-paper': 'Jamais feuille',
  'lab.strategies.weights': 'Hasard sur mesure',
  'lab.strategies.copy': 'Copie du dernier coup',
  'lab.strategies.mind-reader': 'Télépathe',
  'lab.noWeight': 'Il faut un nombre plus grand que 0 pour au moins un signe.',
  'lab.run': 'Simuler',
  'lab.running': 'Simulation en cours',
  'lab.done': `${count('rounds', 'manche simulée', 'manches simulées')}. Les manches simulées ne sont pas enregistrées.`,
  'lab.cancelled': `Simulation annulée après ${ROUNDS}.`,
  'lab.empty': 'Que se passerait-il sur un million de manches ?',
  'lab.howToFill':
    'Choisis comment joue chaque camp. Devine qui va gagner, puis appuie sur Simuler.',
  'pay.title': 'Points par manche pour chaque signe du joueur',
  'pay.mean': '{mean, number, ::.00 sign-except-zero}',
  'pay.from': 'Points : {points, number}. Manches : {rounds, number}.',
  'pay.beatable': 'On peut battre ce mélange. Cherche une courbe au-dessus de 0.',
  'pay.unbeatable': 'Trouvé ! Aucun signe ne bat ce mélange.',
  'pay.predict.title': 'Quel coup rapporte le plus ?',
  'pay.predict.text':
    'Qui gagne une manche marque ces points. Ceux de l’adversaire comptent contre toi. Quel signe rapportera le plus, et lequel le moins ?',
  'pay.tryMixes.title': 'Trouve un mélange imbattable',
  'pay.tryMixes.text':
    'Dans le labo du hasard, donne ton mélange à l’adversaire. Change-le jusqu’à ce qu’aucun signe du joueur ne rapporte.',
  'pay.bestMix.title': 'Le mélange imbattable',
  'pay.bestMix.text':
    'Si la pierre rapporte le double, il faut plus de feuille ! Tout le monde veut jouer pierre, et la feuille la bat.',
  'room.lessons.pay.title': 'Quel coup rapporte le plus ?',
  'room.lessons.pay.blurb': 'Trente manches où la pierre compte double font découvrir l’espérance.',
};
