import { count } from './phrases';

export const UPGRADE = {
  'upgrade.notALesson': '{path} ist keine Stundendatei.',
  'upgrade.damagedLines': `{path}: ${count('lines', 'beschädigte Zeile', 'beschädigte Zeilen')} übersprungen.`,
  'upgrade.damagedNote': '{path} ist beschädigt oder stammt nicht von Roshambo.',
  'upgrade.tooManyDeletions':
    'Die früheren Dateien enthalten mehr als {limit, number} Löschvorgänge. Die übrigen wurden übersprungen.',
  'upgrade.setAside':
    'Die Dateien, die Roshambo nicht verwenden konnte, bleiben in {path} erhalten.',
};
