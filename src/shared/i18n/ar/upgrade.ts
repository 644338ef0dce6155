import { PATH } from './phrases';

export const UPGRADE = {
  'upgrade.notALesson': `${PATH} ليس ملف حصة.`,
  'upgrade.damagedLines': `${PATH}: عدد الأسطر التالفة التي تم تخطيها {lines, number}.`,
  'upgrade.damagedNote': `الملف ${PATH} تالف أو لم يكتبه Roshambo.`,
  'upgrade.tooManyDeletions':
    'عدد عمليات الحذف المسجلة في الملفات السابقة يتجاوز {limit, number}. تخطى Roshambo البقية.',
  'upgrade.setAside': `حُفظت الملفات التي تعذّر على Roshambo استخدامها في ${PATH}.`,
};
