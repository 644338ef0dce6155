import { genitive } from './phrases';

export const UPGRADE = {
  'upgrade.notALesson': '{path} — не файл урока.',
  'upgrade.damagedLines': '{path}: пропущено повреждённых строк — {lines, number}.',
  'upgrade.damagedNote': 'Файл {path} повреждён или записан не программой Roshambo.',
  'upgrade.tooManyDeletions': `В старых файлах больше ${genitive('limit', 'записи', 'записей')} об удалении. Остальные записи Roshambo пропускает.`,
  'upgrade.setAside': 'Файлы, которые не удалось использовать, сохранены в папке {path}.',
};
