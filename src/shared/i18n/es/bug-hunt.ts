import { count } from './phrases';

export const BUG_HUNT = {
  'room.lessons.bug.title': 'Encuentra el error',
  'room.lessons.bug.blurb':
    'Los alumnos prueban seis programas que fallan, encuentran cada error y lo corrigen.',

  'hunt.invite':
    'Hay seis juegos que fallan, y en cada uno se esconde un error. ¿Podrás cazarlos todos?',
  'hunt.count': 'Has cazado {caught, number} de {bugs, number} errores.',
  'hunt.allCaught': 'Has cazado los seis errores. ¡No se te escapa ni uno!',
  'hunt.isCaught': '¡Cazado!',
  'hunt.title': 'Error {number, number}: {name}',
  'hunt.all': 'Todos los errores',
  'hunt.next': 'Siguiente error',
  'hunt.test': 'Probar el juego',
  'hunt.banana': 'Banana',
  'hunt.run': 'Ejecutar {rounds, number} veces',
  'hunt.ran': `El juego se ejecutó ${count('rounds', 'vez', 'veces')}.`,
  'hunt.output': 'Lo que mostró el programa',
  'hunt.grid': 'Lo que dijo el juego',
  'hunt.you': 'Tú',
  'hunt.computer': 'Máquina',
  'hunt.bars': 'Las jugadas de la máquina',
  'hunt.pickCount': '{shape}: {count, number}.',
  'hunt.endings.win': 'Ganas',
  'hunt.endings.loss': 'Pierdes',
  'hunt.endings.draw': 'Otra vez',
  'hunt.endings.refused': 'No vale',
  'hunt.endings.stopped': 'Se detiene',
  'hunt.untested': 'Sin probar',
  'hunt.wrong': '¡Está mal!',
  'hunt.pickLine': '¿En qué línea está el error?',
  'hunt.point': 'El error está en la línea {line, number}',
  'hunt.cleared': 'Aquí no hay error',
  'hunt.testFirst': 'Primero prueba el juego. ¿Qué parece estar mal?',
  'hunt.findLine': '¿Qué parece estar mal? Elige la línea que lo causa.',
  'hunt.notThere': 'La línea {line, number} está bien. {role}',
  'hunt.clue': 'Pista: {clue}',
  'hunt.lookIn': 'Mira las líneas {first, number} a {last, number}.',
  'hunt.lookAt': 'Mira la línea {line, number}.',
  'hunt.found': '¡Encontraste el error!',
  'hunt.whichFix': '¿Qué corrección funcionará?',
  'hunt.chooseFix': 'Elegir una corrección',
  'hunt.otherFix': 'Probar otra corrección',
  'hunt.failedFix': 'Esta ya la probaste.',
  'hunt.fixed': 'Tu corrección ya está en el programa.',
  'hunt.testFix': '¿Funciona? Ejecuta el juego mil veces para saberlo.',
  'hunt.failed': 'El juego sigue fallando.',
  'hunt.caught': '¡Cazaste el error!',
  'hunt.help':
    'Prueba el juego que falla, busca la línea con el error, elige una corrección y vuelve a ejecutarlo.',
  'help.does.test': 'Sacar piedra, papel, tijera o banana',
  'help.does.line': 'Elegir una línea del programa',

  'hunt.lines.import': 'Sirve para cargar las herramientas de números aleatorios.',
  'hunt.lines.shapes': 'Es la lista de las figuras, con los números 0, 1 y 2.',
  'hunt.lines.loop': 'Sirve para repetir las líneas con sangría, una vez por ronda.',
  'hunt.lines.pick': 'Sirve para elegir cualquiera de las tres figuras en cada ronda.',
  'hunt.lines.input': 'Sirve para guardar tu respuesta tal como la escribiste.',
  'hunt.lines.check': 'Sirve para dejar pasar solo piedra, papel y tijera.',
  'hunt.lines.tie': 'Sirve para comprobar si las dos figuras son iguales.',
  'hunt.lines.win': 'Sirve para comprobar un caso en el que sí debes ganar.',
  'hunt.lines.else': 'Sus líneas se ejecutan cuando ninguna condición anterior es verdadera.',
  'hunt.lines.continue': 'Sirve para volver al principio del bucle.',
  'hunt.lines.print': 'Solo muestra un texto. Otra línea decide cuándo se ejecuta.',

  'hunt.bugs.range.name': 'Cortito',
  'hunt.bugs.range.report': '«¡Siempre saco piedra y nunca pierdo!»',
  'hunt.bugs.range.clue': 'Una barra se queda vacía. ¿Qué línea elige la figura de la máquina?',
  'hunt.bugs.range.fixes':
    '{fix, select, a {Elegir el número 1 o 2.} b {Elegir el número 0, 1 o 2.} other {Elegir siempre el número 2.}}',
  'hunt.bugs.range.a':
    'Volvió el papel, pero desapareció la tijera. Una lista empieza en el número 0.',
  'hunt.bugs.range.b':
    'El papel es el número 2 de la lista, y los números aleatorios solo llegaban hasta el 1.',
  'hunt.bugs.range.c': 'Del 2 al 2 solo hay un número, así que la máquina siempre saca papel.',

  'hunt.bugs.once.name': 'Dormilón',
  'hunt.bugs.once.report': '«Después de una ronda, ya sé cómo ganar siempre».',
  'hunt.bugs.once.clue': 'Solo crece una barra. ¿Cuántas veces elige la máquina?',
  'hunt.bugs.once.fixes':
    '{fix, select, a {Elegir dos veces y luego empezar las rondas.} b {Elegir de otra forma y luego empezar las rondas.} other {Empezar una ronda y luego elegir.}}',
  'hunt.bugs.once.a':
    'La segunda elección reemplaza a la primera. Las dos siguen estando antes del bucle.',
  'hunt.bugs.once.b': 'Es otra forma de elegir, pero sigue ejecutándose una sola vez.',
  'hunt.bugs.once.c':
    'Una línea que está antes del bucle se ejecuta una vez. Dentro del bucle, se ejecuta en cada ronda.',

  'hunt.bugs.winner.name': 'Voltereta',
  'hunt.bugs.winner.report': '«Esa ronda la tenía que ganar yo. ¡Y dice que perdí!»',
  'hunt.bugs.winner.clue': 'Mira la piedra y el papel en la tabla. ¿Cuál debería ganar?',
  'hunt.bugs.winner.fixes':
    '{fix, select, a {Ganas si tienes papel y tu rival tiene piedra.} b {Ganas si tienes papel y tu rival tiene tijera.} other {Ganas si tienes papel, o si tu rival tiene piedra.}}',
  'hunt.bugs.winner.a':
    'Las dos figuras estaban al revés. Tú ganas cuando tu papel envuelve la piedra.',
  'hunt.bugs.winner.b': 'Ahora tu papel le gana a la tijera, y sigue perdiendo contra la piedra.',
  'hunt.bugs.winner.c':
    'Con «or» basta con que una mitad sea verdadera. Para ganar hacen falta las dos: usa «and».',

  'hunt.bugs.anything.name': 'Glotón',
  'hunt.bugs.anything.report': '«Escribí una tontería y el juego siguió como si nada».',
  'hunt.bugs.anything.clue': 'Una banana no es una figura. ¿Qué línea debería rechazarla?',
  'hunt.bugs.anything.fixes':
    '{fix, select, a {Poner las tres figuras entre paréntesis y comparar una vez.} b {Comparar tres veces. Las tres deben coincidir.} other {Comparar tres veces. Una debe coincidir.}}',
  'hunt.bugs.anything.a':
    'Python convierte lo que está entre paréntesis en "rock", así que solo vale piedra.',
  'hunt.bugs.anything.b':
    'Ninguna respuesta puede ser las tres figuras a la vez, así que no vale ninguna.',
  'hunt.bugs.anything.c':
    'Por sí solo, "paper" siempre cuenta como verdadero. Cada parte necesita su propio ==.',

  'hunt.bugs.spelling.name': 'Errata',
  'hunt.bugs.spelling.report': '«Hay una figura a la que nunca puedo ganar».',
  'hunt.bugs.spelling.clue': 'Lee las figuras de la máquina letra por letra.',
  'hunt.bugs.spelling.fixes':
    '{fix, select, a {Añadir la s que falta y empezar con mayúscula.} b {Añadir la s que falta.} other {Añadir la s que falta y quitar la última s.}}',
  'hunt.bugs.spelling.a': 'Para Python, "Scissors" con S mayúscula no es lo mismo que "scissors".',
  'hunt.bugs.spelling.b': 'Dos textos solo son iguales si coinciden todas sus letras.',
  'hunt.bugs.spelling.c': 'Las otras líneas dicen "scissors", con una s al final.',

  'hunt.bugs.tie.name': 'Prisitas',
  'hunt.bugs.tie.report': '«Los dos sacamos papel. ¿Cómo es que perdí?»',
  'hunt.bugs.tie.clue': 'El juego detecta un empate. ¿Qué debería hacer después?',
  'hunt.bugs.tie.fixes':
    '{fix, select, a {Tras un empate, volver al inicio del bucle.} b {Tras un empate, salir del bucle.} other {Tras un empate, seguir en la línea siguiente.}}',
  'hunt.bugs.tie.a':
    '«continue» vuelve al principio del bucle, así que tras un empate se juega otra vez.',
  'hunt.bugs.tie.b': '«break» sale del bucle, así que el primer empate detiene todo el juego.',
  'hunt.bugs.tie.c':
    '«pass» no hace nada, así que un empate sigue llegando a «You lose!» (pierdes).',
};
