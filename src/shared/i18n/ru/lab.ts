import { OF_ROUNDS, ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Лаборатория',
  'lab.strategies.fair': 'Честно',
  'lab.strategies.rock': 'Всегда камень',
  'lab.strategies.never-paper': 'Без бумаги',
  'lab.strategies.weights': 'Свои веса',
  'lab.strategies.copy': 'Повтор прошлого хода',
  'lab.strategies.mind-reader': 'Телепат',
  'lab.noWeight': 'Хотя бы один вес должен быть больше 0.',
  'lab.run': 'Запустить',
  'lab.running': 'Идёт опыт',
  'lab.done': `В опыте ${ROUNDS}. Ничего не сохраняется.`,
  'lab.cancelled': `Остановлено после ${OF_ROUNDS}.`,
  'lab.empty': 'Как выглядит миллион раундов?',
  'lab.howToFill': 'Выбери, как играет каждая сторона, угадай победителя и нажми «Запустить».',
};
