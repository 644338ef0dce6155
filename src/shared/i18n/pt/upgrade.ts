import { count } from './phrases';

export const UPGRADE = {
  'upgrade.notALesson': '{path} não é um arquivo de aula.',
  'upgrade.damagedLines': `{path}: ${count('lines', 'linha danificada foi ignorada', 'linhas danificadas foram ignoradas')}.`,
  'upgrade.damagedNote': 'O arquivo {path} está danificado ou não foi criado pelo Roshambo.',
  'upgrade.tooManyDeletions':
    'Os arquivos anteriores registram mais de {limit, number} exclusões. O Roshambo ignorou o restante.',
  'upgrade.setAside': 'Os arquivos que o Roshambo não conseguiu usar foram mantidos em {path}.',
};
