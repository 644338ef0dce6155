import { ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Zufallslabor',
  'lab.strategies.fair': 'Fair',
  'lab.strategies.rock': 'Immer Stein',
  'lab.strategies.never-paper': 'Nie Papier',
  'lab.strategies.weights': 'Eigene Gewichte',
  'lab.strategies.copy': 'Zug nachmachen',
  'lab.strategies.mind-reader': 'Gedankenleser',
  'lab.noWeight': 'Mindestens ein Gewicht muss größer als 0 sein.',
  'lab.run': 'Simulieren',
  'lab.running': 'Simulation läuft',
  'lab.done': `${ROUNDS} simuliert. Nichts davon wird gespeichert.`,
  'lab.cancelled': `Nach ${ROUNDS} abgebrochen.`,
  'lab.empty': 'Wie sähen eine Million Runden aus?',
  'lab.howToFill': 'Wähle, wie jede Seite spielt. Rate, wer gewinnt, und drück „Simulieren“.',
};
