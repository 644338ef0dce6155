import { count, ROUNDS } from './phrases';

export const PLAYERS = {
  welcomeBack: '¡Hola otra vez!',
  'greeting.playedAlready':
    '{name} ya jugó en esta sesión. Si no eres {name}, elige «Cambiar de jugador».',
  'greeting.elsewhere':
    '{name} está en otro equipo, {computer}. Si no eres {name}, elige «Cambiar de jugador».',
  'players.asTyped': 'Jugar como «{name}»',
  'players.offered': '¿Eres una de estas personas?',
  'players.notListed': 'Yo también me llamo {name}',
  'record.title': 'Tu progreso, {name}',
  'record.rounds': `Has jugado ${ROUNDS}.`,
  'record.matches': 'Partidas',
  'record.won': 'Ganaste {won, number} de {matches, number}.',
  'record.noMatches': 'Juega una partida y aparecerá aquí.',
  'record.favourite': 'Tu figura favorita',
  'record.picked': `La sacaste ${count('times', 'vez', 'veces')} de {total, number}.`,
  'record.noFavourite': 'Todavía no tienes una figura favorita.',
  'record.stars': 'Estrellas',
  'record.starsOf': 'Tienes {stars, number} de las {most, number} estrellas de la torre de robots.',
  'record.noticed': 'Lo que ha notado el adivino',
  'record.notMet': 'Juega una partida contra el adivino para descubrirlo.',
  'record.statistics': 'Ver las estadísticas',
  'record.today': 'Todos, hoy',
  'record.ever': 'Todos, desde el principio',
  'record.allTime': 'Desde el principio',
  'record.players': 'Jugadores',
  'record.export': 'Guardar como hoja de cálculo',
};
