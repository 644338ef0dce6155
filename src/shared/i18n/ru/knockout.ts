import { count, genitive } from './phrases';

export const KNOCKOUT = {
  'knockout.who': 'Кто играет?',
  'knockout.add': 'Добавить',
  'knockout.remove': 'Убрать: {name}',
  'knockout.added': '{name} в списке.',
  'knockout.removed': '{name} больше не в списке.',
  'knockout.count': count('count', 'игрок', 'игрока', 'игроков'),
  'knockout.limits': `Для турнира нужно от {fewest, number} до ${genitive('most', 'игрока', 'игроков')}.`,
  'knockout.winsNeeded': 'Сколько побед нужно в матче',
  'knockout.draw': 'Составить сетку',
  'knockout.entrant': 'Игрок {number, number}',

  'knockout.stage':
    '{count, plural, =16 {1/8 финала} =32 {1/16 финала} =64 {1/32 финала} one {Топ-#} few {Топ-#} many {Топ-#} other {Топ-#}}',
  'knockout.quarterFinals': 'Четвертьфинал',
  'knockout.semiFinals': 'Полуфинал',
  'knockout.final': 'Финал',
  'knockout.champion': 'Чемпион',
  'knockout.part': 'Часть {number, number}',
  'knockout.bye': 'Без игры',
  'knockout.out': 'выбывает',
  'knockout.absent': 'отсутствует',

  'knockout.versus': '{left} — {right}',
  'knockout.play': 'Играть',
  'knockout.isAbsent': '{name} отсутствует',
  'knockout.undo': 'Отменить последний результат',
  'knockout.end': 'Новый турнир',
  'knockout.again': 'Ещё раз тем же составом',
  'knockout.confirmEnd': 'Удалить этот турнир? Раунды останутся в разделе «Результаты».',
  'knockout.bracket': 'Показать сетку',
  'knockout.crown': 'Наградить чемпиона',
  'knockout.won': 'Турнир выигрывает {name}!',
  'knockout.restore': 'Вернуть прошлый турнир',
  'knockout.lock': 'Учитель: защитить PIN-кодом',
  'knockout.teachers': 'Менять этот турнир может только учитель',
};
