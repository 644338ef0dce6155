import { count } from './phrases';

export const KNOCKOUT = {
  'knockout.who': '¿Quién juega?',
  'knockout.add': 'Añadir',
  'knockout.remove': 'Quitar a {name}',
  'knockout.count': count('count', 'jugador', 'jugadores'),
  'knockout.limits': 'Un torneo necesita de {fewest, number} a {most, number} jugadores.',
  'knockout.winsNeeded': 'Victorias para pasar',
  'knockout.draw': 'Hacer el sorteo',
  'knockout.entrant': 'Jugador {number, number}',

  'knockout.stage': '{count, plural, =16 {Octavos} one {Queda #} many {Quedan #} other {Quedan #}}',
  'knockout.quarterFinals': 'Cuartos de final',
  'knockout.semiFinals': 'Semifinales',
  'knockout.final': 'La final',
  'knockout.champion': 'Primer puesto',
  'knockout.part': 'Parte {number, number}',
  'knockout.bye': 'Pase directo',
  'knockout.out': 'fuera',
  'knockout.absent': 'no está',

  'knockout.versus': '{left} contra {right}',
  'knockout.play': 'Jugar',
  'knockout.isAbsent': '{name} no está',
  'knockout.undo': 'Deshacer resultado',
  'knockout.end': 'Nuevo torneo',
  'knockout.confirmEnd': '¿Borrar este torneo? Las rondas se quedan en Resultados.',
  'knockout.firstTo': `A ${count('wins', 'victoria')}`,
  'knockout.bracket': 'Ver el cuadro',
  'knockout.crown': 'Entregar la corona',
  'knockout.won': '¡{name} gana el torneo!',
};
