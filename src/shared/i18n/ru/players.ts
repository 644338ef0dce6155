import { count } from './phrases';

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
  'record.favourite': 'Твой любимый жест',
  'record.picked': `Ты выбираешь его ${count('times', 'раз', 'раза', 'раз')} из {total, number}.`,
  'record.noFavourite': 'У тебя пока нет любимого жеста.',
  'record.stars': 'Звёзды',
  'record.starsOf': 'Твои звёзды на лестнице роботов: {stars, number} из {most, number}.',
  'record.noticed': 'Что заметил телепат',
  'record.notMet': 'Сыграй матч с телепатом, чтобы узнать.',
  'record.statistics': 'Показать статистику',
  'record.today': 'Все игроки за сегодня',
  'record.ever': 'Все игроки за всё время',
  'record.allTime': 'За всё время',
  'record.players': 'Игроки',
  'record.export': 'Сохранить как таблицу',
};
