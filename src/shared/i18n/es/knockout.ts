import { count } from './phrases';

export const KNOCKOUT = {
  'knockout.who': '¿Quién va a jugar?',
  'knockout.add': 'Añadir',
  'knockout.remove': 'Quitar a {name}',
  'knockout.added': '{name} ya está en la lista.',
  'knockout.removed': '{name} ya no está en la lista.',
  'knockout.count': count('count', 'jugador', 'jugadores'),
  'knockout.limits': 'Un torneo necesita de {fewest, number} a {most, number} jugadores.',
  'knockout.winsNeeded': 'Victorias necesarias en cada partida',
  'knockout.draw': 'Sortear el cuadro',
  'knockout.entrant': 'Jugador {number, number}',

  'knockout.stage':
    '{count, plural, =16 {Octavos de final} =32 {Dieciseisavos} =64 {Treintaidosavos} one {Fase de #} many {Fase de #} other {Fase de #}}',
  'knockout.quarterFinals': 'Cuartos de final',
  'knockout.semiFinals': 'Semifinales',
  'knockout.final': 'Final',
  'knockout.champion': 'Primer puesto',
  'knockout.part': 'Parte {number, number}',
  'knockout.bye': 'Pase directo',
  'knockout.out': 'fuera',
  'knockout.absent': 'no está',

  'knockout.versus': '{left} contra {right}',
  'knockout.play': 'Jugar',
  'knockout.isAbsent': '{name} no está',
  'knockout.undo': 'Deshacer el último resultado',
  'knockout.end': 'Nuevo torneo',
  'knockout.again': 'Repetir con los mismos',
  'knockout.confirmEnd': '¿Eliminar este torneo? Las rondas se conservan en Resultados.',
  'knockout.bracket': 'Ver el cuadro',
  'knockout.crown': 'Entregar la corona',
  'knockout.won': '¡{name} gana el torneo!',
  'knockout.restore': 'Recuperar el torneo anterior',
  'knockout.lock': 'Docente: bloquear con el PIN',
  'knockout.teachers': 'Solo el docente puede cambiar este torneo',
};
