import { OF_ROUNDS, ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Лаборатория случайностей',
  'lab.strategies.fair': 'Честно (случайно)',
  'lab.strategies.rock': 'Всегда камень',
  'lab.strategies.never-paper': 'Без бумаги',
  'lab.strategies.weights': 'Свои шансы',
  'lab.strategies.copy': 'Повтор прошлого хода',
  'lab.strategies.mind-reader': 'Телепат',
  'lab.noWeight': 'Хотя бы у одного жеста число должно быть больше 0.',
  'lab.run': 'Запустить опыт',
  'lab.running': 'Идёт опыт',
  'lab.done': `Опыт закончен: ${ROUNDS}. Раунды из опыта не сохраняются.`,
  'lab.cancelled': `Опыт остановлен после ${OF_ROUNDS}.`,
  'lab.empty': 'Что будет, если сыграть миллион раундов?',
  'lab.howToFill':
    'Выбери, как играет каждая сторона. Угадай, кто победит, и нажми «Запустить опыт».',
};
