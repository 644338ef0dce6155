import { count } from './phrases';

export const UPGRADE = {
  'upgrade.notALesson': '{path} no es un archivo de sesión.',
  'upgrade.damagedLines': `{path}: ${count('lines', 'línea dañada omitida', 'líneas dañadas omitidas')}.`,
  'upgrade.damagedNote': 'El archivo {path} está dañado o no lo creó Roshambo.',
  'upgrade.tooManyDeletions':
    'Los archivos anteriores registran más de {limit, number} eliminaciones. Roshambo omitió el resto.',
  'upgrade.setAside': 'Los archivos que Roshambo no pudo usar se conservan en {path}.',
};
