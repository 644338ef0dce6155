import { count, shape } from './phrases';

export const GAME = {
  joined: '{before} {next}',
  verbatim: '{text}',
  answered: '{question} {answer}',

  'shapeWord.rock': 'piedra',
  'shapeWord.paper': 'papel',
  'shapeWord.scissors': 'tijera',
  'reason.rock': 'La piedra rompe la tijera.',
  'reason.paper': 'El papel envuelve la piedra.',
  'reason.scissors': 'La tijera corta el papel.',

  'typed.rock': 'piedra|piedras|la piedra|las piedras|una piedra|roca',
  'typed.paper': 'papel|papeles|el papel|los papeles|un papel',
  'typed.scissors': 'tijera|tijeras|la tijera|las tijeras|una tijera|unas tijeras',
  'typed.yes': 'sí',
  'typed.no': 'no',

  askName: '¿Cómo te llamas?',
  noName: 'Jugador',
  nameTooLong: 'Un nombre puede tener hasta {limit, number} caracteres.',
  hello: 'Hola, {name}',
  goodbye: 'Gracias por jugar, {name}',
  playAgain: '¿Quieres jugar otra vez (sí/no)?',
  onlyYesOrNo: 'Lo siento, solo entiendo sí o no.',
  invalidChoice: 'Esa opción no vale.',

  computer: 'la máquina',
  'says.won': `{name} saca ${shape('mine')}, {rival} saca ${shape('theirs')}: ¡gana {winner}!`,
  'says.draw': `{name} saca ${shape('mine')}, {rival} saca ${shape('theirs')}: ¡empate!`,

  'classic.ask': 'Elige piedra, papel o tijera:',
  'classic.askAgain': 'Escribe piedra, papel o tijera:',
  'classic.computerChose': `La máquina elige: ${shape('shape')}`,
  'classic.draw': '¡Empate! Elige otra vez.',
  'classic.win': '¡Felicidades! ¡Tú ganas!',
  'classic.loss': '¡Pierdes! ¡Gana la máquina!',

  'numbers.ask': 'tijera (0), piedra (1), papel (2), salir (3):',
  'numbers.win': `La máquina saca ${shape('theirs')}. Tú sacas ${shape('mine')}. Ganas`,
  'numbers.draw': `La máquina saca ${shape('theirs')}. Tú también sacas ${shape('mine')}. Empate`,
  'numbers.loss': `La máquina saca ${shape('theirs')}. Tú sacas ${shape('mine')}. Pierdes`,

  'integer.ask': 'Escribe algo:',
  'integer.is': 'El entero que escribiste es {value}',
  'integer.isNot': 'No escribiste un entero',
  'integer.tooLong': 'Es demasiado largo: el límite es de {limit, number} caracteres.',

  'match.askFriend': '¿Cómo se llama tu amigo o amiga?',
  'match.noFriendName': 'Colega',
  'match.ask': 'Ronda {round, number} de {rounds, number}',
  'match.finalScore': `Marcador final: ${count('win', 'victoria')}, ${count('draw', 'empate')}, ${count('loss', 'derrota')}.`,
  'match.won': '¡La partida la gana {winner}!',
  'match.draw': 'La partida acaba en empate.',

  'mystery.kinds.never-paper': 'Nunca saca papel',
  'mystery.kinds.favourite': 'Tiene una jugada favorita',
  'mystery.kinds.copy': 'Copia tu última jugada',
  'mystery.kinds.cycle': 'Repite siempre un ciclo',
  'mystery.kinds.fair': 'En realidad es justo',
  'mystery.rule': '{kind}.',
  'mystery.favours': `Prefiere sacar ${shape('shape')}.`,
  'mystery.guessed': 'Tu respuesta: «{kind}».',
  'mystery.right': '¡Correcto! {rule}',
  'mystery.wrong': 'Esa no es. Juega más rondas y prueba otra vez.',
  'mystery.askTeacher': '¡Recuérdala! Tu profe revelará la regla.',

  whichName: 'Varios nombres empiezan así. Elige el tuyo.',
  playedBefore:
    'Ya jugó aquí alguien con el nombre {name}. Si no eras tú, añade una letra al tuyo.',
  ambiguous: 'Eso vale para varias respuestas. Escribe un poco más.',
  'says.you': '{name} (tú)',
  'says.left': '{name} (izquierda)',
  'says.right': '{name} (derecha)',
  'match.friendsScore': `Marcador final: {name} {win, number}, {rival} {loss, number}, ${count('draw', 'empate')}.`,
};
