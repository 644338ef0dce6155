import { count } from './phrases';

export const UPGRADE = {
  'upgrade.notALesson': '{path} n’est pas un fichier de séance.',
  'upgrade.damagedLines': `{path}\u00a0: ${count('lines', 'ligne endommagée a été ignorée', 'lignes endommagées ont été ignorées')}.`,
  'upgrade.damagedNote': 'Le fichier {path} est endommagé, ou n’a pas été créé par Roshambo.',
  'upgrade.tooManyDeletions':
    'Les anciens fichiers recensent plus de {limit, number} suppressions. Roshambo a ignoré les suivantes.',
  'upgrade.setAside': 'Les fichiers que Roshambo n’a pas pu utiliser sont conservés dans {path}.',
};
