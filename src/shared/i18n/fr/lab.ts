import { count, ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Labo du hasard',
  'lab.strategies.fair': 'Équitable',
  'lab.strategies.rock': 'Toujours pierre',
  'lab.strategies.never-paper': 'Jamais feuille',
  'lab.strategies.weights': 'Mon dosage',
  'lab.strategies.copy': 'Copier le dernier signe',
  'lab.strategies.mind-reader': 'Télépathe',
  'lab.noWeight': 'Au moins une dose doit dépasser 0.',
  'lab.run': 'Simuler',
  'lab.running': 'Simulation',
  'lab.done': `${count('rounds', 'manche simulée', 'manches simulées')}. Rien n’est enregistré.`,
  'lab.cancelled': `Annulé après ${ROUNDS}.`,
  'lab.empty': 'Que donnerait un million de manches ?',
  'lab.howToFill': 'Choisis comment joue chaque côté, prévois qui gagne, puis appuie sur Simuler.',
};
