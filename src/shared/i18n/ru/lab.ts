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
  'pay.title': 'Очки за раунд для каждого жеста игрока',
  'pay.mean': '{mean, number, ::.00 sign-except-zero}',
  'pay.from': 'Очки: {points, number}. Раунды: {rounds, number}.',
  'pay.predict.title': 'Какой ход выгоднее?',
  'pay.predict.text':
    'Победитель раунда получает столько очков, а проигравший столько же теряет. Какой жест окажется лучшим, а какой худшим?',
  'pay.tryMixes.title': 'Найди непобедимые шансы',
  'pay.tryMixes.text':
    'В лаборатории случайностей задай сопернику свои шансы. Меняй их, пока ни один жест игрока не будет приносить очков.',
  'pay.bestMix.title': 'Непобедимые шансы',
  'pay.bestMix.text':
    'Камень стоит вдвое больше, а нужно больше бумаги! Все хотят показать камень, а бумага его побеждает.',
  'room.lessons.pay.title': 'Какой ход выгоднее?',
  'room.lessons.pay.blurb':
    'Тридцать раундов с двойной наградой за камень знакомят с математическим ожиданием.',
};
