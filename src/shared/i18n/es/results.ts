import { count, PUPILS, ROUNDS } from './phrases';

export const RESULTS = {
  'results.title': 'Resultados',
  'results.whose': 'Qué rondas mostrar',
  'results.scopes.player': 'Este jugador',
  'results.scopes.lesson': 'Esta sesión',
  'results.scopes.all': 'Todas las sesiones',
  'results.scopes.dates': 'Entre dos fechas',
  'results.classes': 'Clases',
  'results.lessons': 'Sesiones',
  'results.from': 'Desde',
  'results.to': 'Hasta',
  'results.date': '{day, date, medium}',
  'results.dateRange': 'Del {from, date, medium} al {to, date, medium}',
  'results.opponent': 'Rival',
  'results.robots': 'Robots',
  'results.seededKind': '{opponent}, con semilla',
  'results.rounds': ROUNDS,
  'results.pupilCount': PUPILS,
  'results.cautions.mind-reader':
    'El adivino intenta ganar, así que no cabe esperar un tercio de cada resultado.',
  'results.cautions.mystery': 'Puede que el rival misterioso no sea justo.',
  'results.cautions.friend': 'En estas rondas, los dos jugadores eran personas.',
  'results.cautions.robot':
    'Los robots siguen reglas, así que no cabe esperar un tercio de cada resultado.',
  'results.mixedRules': 'Estas rondas se jugaron con distintas reglas misteriosas.',
  'results.repeats': `Una semilla repite las mismas jugadas al azar, así que la prueba de juego justo solo usa ${ROUNDS}.`,
  'results.exportLesson': 'Exportar esta sesión',
  'results.exportAll': 'Exportar todas las sesiones',
  'results.leftOut': 'Aquí no se cuentan:',
  'results.leftOutKind': `{kind}: ${ROUNDS}`,
  'results.counting': 'Contando las rondas',
  'results.empty': 'Todavía no hay rondas',
  'results.howToFill':
    'Juega a «Clásico», «Números», «Pura suerte» o «Partida», y tus rondas aparecerán aquí.',
  'results.pupils': 'Alumnos',
  'results.morePupils': 'Mostrar más alumnos',
  'results.waiting': 'Faltan por jugar: {names}',
  'results.name': 'Nombre',
  'results.noName': '(sin nombre)',
  'results.roundsColumn': 'Rondas',
  'results.sides.player': 'Jugador',
  'results.sides.opponent': 'Rival',
  'results.grid': 'Los nueve casos posibles en una ronda',
  'results.gridOutcome': '{outcome}.',
  'results.shares': '¿Se acerca a un tercio?',
  'results.shareGroups.score': 'Resultados',
  'results.shareGroups.player': 'Figuras del jugador',
  'results.shareGroups.opponent': 'Figuras del rival',
  'results.expected':
    'La línea marca un tercio: el 33,3 %, es decir, {third, number, ::.#} de {rounds, number}.',
  'results.fifths.grid': 'Las 25 formas en que puede acabar una ronda',
  'results.fifths.shares': '¿Qué tan cerca de lo que da el azar?',
  'results.fifths.expected':
    'Las líneas marcan el azar: dos quintos para victorias y derrotas, y un quinto para empates y para cada figura.',
  'results.running': 'Cada vez más cerca de un tercio',
  'results.runningChart':
    'Gráfico de líneas con la proporción acumulada de victorias, empates y derrotas, ronda a ronda. La tabla tiene los mismos datos.',
  'results.band':
    'En al menos 19 de cada 20 sesiones, con una máquina justa las tres líneas se quedan dentro de la franja sombreada.',
  'results.logAxis': 'Rondas (cada marca es diez veces la anterior)',
  'results.wholeShare': 'todo',
  'results.bandColumn': 'Intervalo esperado por azar',
  'results.asTable': 'Tabla',
  'results.fairTitle': '¿Es justa esta máquina?',
  'results.evenTitle': '¿Juega el amigo como una máquina justa?',
  'results.method': '¿Cómo se calcula?',
  'results.evidence':
    '{what}: la evidencia es {evidence, number, ::.#}. Para un veredicto hace falta {needed, number}.',
  'results.evidenceMethod':
    'La evidencia indica cuántas veces mejor que el azar explica las rondas otra causa. Se muestra hasta un millón. Por mucho que se mire, el azar provoca una falsa alarma en esta pantalla como máximo en 1 de cada 20 sesiones.',

  'fairness.too-few': 'Hay muy pocas rondas para saberlo.',
  'fairness.needs': 'La prueba necesita al menos {needed, number} rondas. ¡Juega algunas más!',
  'fairness.even': 'No hay señales de una figura favorita ni de un patrón.',
  'fairness.doubtful': 'Mmm, esto es sospechoso.',
  'fairness.uneven': 'Casi seguro que el juego no es justo.',
  'fairness.caution.even': 'Eso no demuestra que el juego sea justo.',
  'fairness.caution.doubtful': 'Todavía podría ser casualidad. Juega más rondas para saberlo.',
  'fairness.caution.uneven': 'Es muy poco probable que se deba al azar.',
  'fairness.luck': 'Esto puede pasar por puro azar.',
  'fairness.shares': 'El rival sacó unas figuras más veces que otras.',
  'fairness.order': 'Las jugadas del rival siguieron un patrón.',
  'fairness.method':
    'La prueba compara el recuento de cada figura con un tercio y busca un patrón en las tres tablas de la jugada siguiente.',

  'next.title': 'Qué vino después',
  'next.opponent': 'Qué sacó después el rival',
  'next.player': 'Qué sacó después el jugador',
  'next.after.own': 'Tras su propia jugada',
  'next.after.other': 'Tras la jugada del otro',
  'next.after.outcome': 'Tras ganar, empatar o perder',
  'next.even': 'No hay señales de un patrón fuerte.',
  'next.doubtful': 'Quizá haya un patrón.',
  'next.uneven': '¡Hay un patrón claro!',
  'next.howToRead':
    'Elige una fila. Sus números indican cuántas veces salió cada figura en la ronda siguiente.',
  'next.method':
    'Cada tabla cuenta pares de rondas seguidas de una misma partida. Una figura favorita no es un patrón, aunque sea distinta en cada partida. Por eso, en muchas partidas cortas solo se puede detectar un patrón fuerte.',

  'dots.title': 'Victorias de cada alumno',
  'dots.axis':
    'Victorias en {rounds, plural, one {la primera ronda} many {el primer tramo de # de rondas} other {las primeras # rondas}}',
  'dots.pupil': 'Un alumno',
  'dots.chance': 'Lo esperado por azar',
  'dots.column': `${count('wins', 'victoria')}: ${PUPILS}. Lo esperado por azar es {expected, number, ::.#}.`,
  'dots.short': `${count('pupils', 'alumno aún no ha jugado', 'alumnos aún no han jugado')} suficientes rondas`,

  'compare.open': 'Comparar',
  'compare.with': 'Comparar con',
  'compare.title': 'Comparación',
  'compare.even': 'No hay señales de una diferencia real.',
  'compare.doubtful': 'Puede que la diferencia sea real.',
  'compare.uneven': 'Casi seguro que la diferencia es real.',
  'compare.method':
    'La prueba compara los puntos de los dos diagramas y necesita cinco en cada lado. No se usa con rondas con semilla, con partidas entre amigos ni cuando las mismas rondas están en los dos lados.',
  'results.group': 'Grupo {group}',
  'groups.title': 'Dos grupos',
  'groups.none': 'Ninguno',
  'groups.nobody':
    'Los alumnos aparecen aquí cuando han jugado o cuando la sesión tiene una lista de clase.',
  'groups.halve': 'Dividir en dos mitades',
  'groups.save': 'Guardar y comparar',

  'replay.open': 'Volver a ver una partida',
  'replay.hint': 'Al elegir un nombre se ven las partidas de ese alumno.',
  'replay.place': 'Partida {place, number} de {matches, number}',
  'replay.key': 'La jugada del jugador está arriba, y la del rival, abajo.',
  'replay.earlier': 'Anterior',
  'replay.later': 'Siguiente',

  'slides.names': 'Nombres',
  'slides.fullScreen': 'Pantalla completa',

  'print.open': 'Guardar como PDF',
  'print.report': 'Informe de estos resultados',
  'print.paper': 'Tamaño del papel',
  'print.papers.A4': 'A4',
  'print.papers.Letter': 'Carta',

  'sheet.date': 'Fecha',
  'sheet.me': 'Yo',
  'sheet.fair.1':
    'Escribe victoria, empate o derrota en cada casilla. ¿En cuántas de las nueve casillas ganas tú?',
  'sheet.fair.2': 'Vas a jugar 10 rondas. ¿Cuántas crees que ganarás? ¿Por qué?',
  'sheet.fair.3':
    'Mira el diagrama que tiene un punto por cada alumno. ¿Los alumnos con más victorias juegan mejor? ¿Por qué?',
  'sheet.fair.4':
    '¿Qué pasa con la frecuencia relativa de las victorias cuando la clase juega más rondas?',
  'sheet.mystery.1': 'Planea un experimento. ¿Qué vas a sacar y qué podrías descubrir así?',
  'sheet.mystery.2':
    'Mira los resultados de la clase. Tacha las reglas que no pueden ser la correcta.',
  'sheet.mystery.3': '¿Cuál es la regla? ¿Qué gráfico lo muestra?',
  'sheet.mystery.4':
    '¿Puede una máquina sacar cada figura el mismo número de veces y aun así no ser justa? ¿Cómo?',
  'sheet.random.1': 'Si de verdad juegas al azar, ¿cuántas de las 30 rondas ganará el adivino?',
  'sheet.random.2':
    'Grupo «Inventar»: inventa 30 jugadas. Grupo «Dado»: lanza un dado para cada una (1 o 2 es piedra; 3 o 4, papel; 5 o 6, tijera). Anótalas aquí y luego juégalas.',
  'sheet.random.3': '¿Qué costumbre encontró el adivino en tus jugadas?',
  'sheet.random.4': '¿Qué grupo perdió más veces? ¿Podría deberse al azar?',
  'sheet.robot.if': 'Si…',
  'sheet.robot.play': 'entonces saco…',
  'sheet.robot.1':
    'Abre la Torre de robots. Gana a los tres primeros robots. ¿Cuál es la regla de cada uno?',
  'sheet.robot.2':
    'Diseña tu propio robot y luego créalo. El robot usa la primera regla que se cumple.',
  'sheet.robot.3': 'Envía a tu robot a subir la torre. ¿Qué robot lo detiene? ¿Qué vas a cambiar?',
  'sheet.robot.4':
    'Mira la liga. ¿Qué robots ganaron al tuyo? ¿Podría deberse al azar la diferencia con el siguiente robot?',
};
