import { count, genitive } from './phrases';

export const KNOCKOUT = {
  'knockout.who': 'Кто играет?',
  'knockout.add': 'Добавить',
  'knockout.remove': 'Убрать: {name}',
  'knockout.count': count('count', 'игрок', 'игрока', 'игроков'),
  'knockout.limits': `Для турнира нужно от {fewest, number} до ${genitive('most', 'игрока', 'игроков')}.`,
  'knockout.winsNeeded': 'Побед, чтобы пройти',
  'knockout.draw': 'Жеребьёвка',
  'knockout.entrant': 'Игрок {number, number}',

  'knockout.stage': 'Топ-{count, number}',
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
  'knockout.undo': 'Отменить результат',
  'knockout.end': 'Новый турнир',
  'knockout.confirmEnd': 'Сбросить этот турнир? Раунды останутся в результатах.',
  'knockout.firstTo': `До ${genitive('wins', 'победы', 'побед')}`,
  'knockout.bracket': 'Показать сетку',
  'knockout.crown': 'Наградить чемпиона',
  'knockout.won': 'Турнир выигрывает {name}!',
};
