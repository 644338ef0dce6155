import { WINS } from './phrases';

export const KNOCKOUT = {
  'knockout.who': 'Wer spielt mit?',
  'knockout.add': 'Dazu',
  'knockout.remove': '{name} entfernen',
  'knockout.count': '{count, number} Spieler',
  'knockout.limits': 'Ein Turnier braucht {fewest, number} bis {most, number} Spieler.',
  'knockout.winsNeeded': 'Siege zum Weiterkommen',
  'knockout.draw': 'Auslosen',
  'knockout.entrant': 'Spieler {number, number}',

  'knockout.stage': 'Letzte {count, number}',
  'knockout.quarterFinals': 'Viertelfinale',
  'knockout.semiFinals': 'Halbfinale',
  'knockout.final': 'Finale',
  'knockout.champion': 'Champion',
  'knockout.part': 'Teil {number, number}',
  'knockout.bye': 'Freilos',
  'knockout.out': 'raus',
  'knockout.absent': 'fehlt',

  'knockout.versus': '{left} gegen {right}',
  'knockout.play': 'Spielen',
  'knockout.isAbsent': '{name} fehlt',
  'knockout.undo': 'Ergebnis zurücknehmen',
  'knockout.end': 'Neues Turnier',
  'knockout.confirmEnd': 'Dieses Turnier löschen? Die Runden bleiben in den Ergebnissen.',
  'knockout.firstTo': `Wer zuerst ${WINS} hat`,
  'knockout.bracket': 'Turnierplan zeigen',
  'knockout.crown': 'Zur Siegerehrung',
  'knockout.won': '{name} gewinnt das Turnier!',
};
