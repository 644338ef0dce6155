export const PLAYERS = {
  welcomeBack: 'С возвращением!',
  'greeting.playedAlready':
    'Под именем {name} на этом уроке уже играли. Если это не ты, нажми «Сменить игрока».',
  'greeting.elsewhere':
    '{name} сейчас за другим компьютером: {computer}. Если это не ты, нажми «Сменить игрока».',
  'players.asTyped': 'Играть под именем «{name}»',
  'players.offered': 'Здесь есть твоё имя?',
  'players.notListed': 'Меня тоже зовут {name}',
  'record.title': 'Твои успехи, {name}',
  'record.rounds':
    'Сыграно: {rounds, plural, one {# раунд} few {# раунда} many {# раундов} other {# раунда}}.',
  'record.matches': 'Матчи',
  'record.won': 'Побед: {won, number} из {matches, number}.',
  'record.noMatches': 'Сыграй матч, и он появится здесь.',
  'record.favourite': 'Твой любимый ход',
  'record.picked': 'Твой выбор в {times, number} из {total, number} раундов.',
  'record.noFavourite': 'Любимого хода пока нет.',
  'record.stars': 'Звёзды',
  'record.starsOf': 'Звёзд за лестницу роботов: {stars, number} из {most, number}.',
  'record.noticed': 'Что заметил телепат',
  'record.notMet': 'Сыграй матч с телепатом и узнаешь.',
  'record.statistics': 'Показать статистику',
  'record.today': 'Все сегодня',
  'record.ever': 'Все за всё время',
  'record.allTime': 'За всё время',
  'record.players': 'Игроки',
  'record.export': 'Сохранить как таблицу',
};
