import { ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Zufallslabor',
  'lab.strategies.fair': 'Fair (zufällig)',
  'lab.strategies.rock': 'Immer Stein',
  'lab.strategies.never-paper': 'Nie Papier',
  'lab.strategies.weights': 'Meine Mischung',
  'lab.strategies.copy': 'Letzten Zug nachmachen',
  'lab.strategies.mind-reader': 'Gedankenleser',
  'lab.noWeight': 'Mindestens ein Zeichen braucht eine Zahl über 0.',
  'lab.run': 'Simulieren',
  'lab.running': 'Simulation läuft',
  'lab.done': `${ROUNDS} simuliert. Simulierte Runden werden nicht gespeichert.`,
  'lab.cancelled': `Nach ${ROUNDS} abgebrochen.`,
  'lab.empty': 'Was passiert bei einer Million Runden?',
  'lab.howToFill':
    'Wähle aus, wie jede Seite spielt. Rate, wer gewinnt, und drück dann auf „Simulieren“.',
};
