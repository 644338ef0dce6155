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
};
