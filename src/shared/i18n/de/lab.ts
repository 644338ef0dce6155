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
  'pay.title': 'Punkte pro Runde für jedes eigene Zeichen',
  'pay.mean': '{mean, number, ::.00 sign-except-zero}',
  'pay.from': 'Punkte: {points, number}. Runden: {rounds, number}.',
  'pay.beatable': 'Diese Mischung ist zu schlagen. Suche eine Linie über 0.',
  'pay.unbeatable': 'Gefunden! Kein Zeichen schlägt diese Mischung.',
  'pay.predict.title': 'Welcher Zug lohnt sich am meisten?',
  'pay.predict.text':
    'Wer eine Runde gewinnt, bekommt diese Punkte. Die Punkte des Gegners zählen gegen dich. Welches Zeichen wird das beste, welches das schlechteste?',
  'pay.tryMixes.title': 'Finde eine unschlagbare Mischung',
  'pay.tryMixes.text':
    'Gib dem Gegner im Zufallslabor deine Mischung. Ändere sie, bis kein Zeichen gegen ihn Punkte bringt.',
  'pay.bestMix.title': 'Die unschlagbare Mischung',
  'pay.bestMix.text':
    'Zählt Stein doppelt, braucht man mehr Papier! Alle wollen Stein spielen, und Papier schlägt ihn.',
  'room.lessons.pay.title': 'Welcher Zug lohnt sich am meisten?',
  'room.lessons.pay.blurb':
    'Dreißig Runden, in denen Stein doppelt zählt, führen zum Erwartungswert.',
};
