import { genitive, OF_CHARACTERS, PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notText':
    '{path} — не текстовый файл. Сохраните его как CSV или скопируйте имена и вставьте сюда.',
  'classList.tooLong': `В классе может быть не больше ${genitive('limit', 'ученика', 'учеников')}.`,
  'classList.heading': 'Принято за заголовок: {row}',
  'classList.noName': 'Пропущена строка без имени: {row}',
  'classList.longName': `Пропущено имя длиннее ${OF_CHARACTERS}: {row}`,
  'classList.numbered': 'Ученики с одинаковыми именами получили номера.',
  'classList.saved': `Класс {name} сохранён: ${PUPILS}.`,

  'teacher.classes.title': 'Списки классов',
  'teacher.classes.about': 'Со списком ученики выбирают своё имя, а не вводят его.',
  'teacher.classes.add': 'Добавить класс',
  'teacher.classes.edit': 'Изменить',
  'teacher.classes.size': PUPILS,
  'teacher.classes.confirmDelete': 'Удалить список «{name}»? Раунды останутся.',
  'teacher.classes.name': 'Название класса',
  'teacher.classes.paste': 'Вставьте имена сюда',
  'teacher.classes.load': 'Загрузить файл',
  'teacher.classes.columns': 'Столбцы с именем',
  'teacher.classes.save': 'Сохранить класс',
};
