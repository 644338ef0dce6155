export const QUIZ = {
  'quiz.invite': 'La sesión termina con tres preguntas.',
  'quiz.open': 'Responder las preguntas',
  'quiz.number': 'Pregunta {number, number} de {of, number}',
  'quiz.send': 'Esa es mi respuesta',
  'quiz.thanks': '¡Gracias! Tu docente repasará las respuestas.',
  'quiz.askNow': 'Hacer las preguntas ahora',
  'quiz.asked': 'Los alumnos ya pueden responder las preguntas sin terminar la actividad.',
  'quiz.todo.guess': 'Falta adivinar',
  'quiz.todo.questions': 'Faltan preguntas',
  'quiz.slides.answers': '¿Qué respondió la clase?',
  'quiz.slides.rightAnswers': 'Las respuestas correctas',

  'quiz.due.question': 'La máquina justa ha sacado piedra cinco veces seguidas. ¿Qué viene ahora?',
  'quiz.due.choices':
    '{choice, select, a {Ya toca papel} b {Otra vez piedra, porque está en racha} other {Las tres son igual de probables}}',
  'quiz.due.why':
    'La máquina no tiene memoria. Cada figura tiene siempre una probabilidad de un tercio.',
  'quiz.skill.question':
    'Un alumno ganó 7 de 10 a la máquina justa. Otro ganó 2. ¿Quién ganará más la próxima vez?',
  'quiz.skill.choices':
    '{choice, select, a {El primero, que juega mejor} b {Tienen la misma probabilidad} other {El segundo, porque su suerte tiene que cambiar}}',
  'quiz.skill.why': 'Nadie puede ser bueno contra una máquina justa. La diferencia fue suerte.',
  'quiz.settle.question':
    'Juegas contra la máquina justa. ¿Cuándo es más probable que ganes cerca de un tercio?',
  'quiz.settle.choices':
    '{choice, select, a {Tras 3000 rondas} b {Tras 3 rondas} other {El número de rondas da igual}}',
  'quiz.settle.why':
    'Con más rondas, la frecuencia relativa suele acercarse más a la probabilidad.',

  'quiz.even.question': 'Un rival saca cada figura las mismas veces. ¿Tiene que ser justo?',
  'quiz.even.choices':
    '{choice, select, a {Sí, las barras iguales lo demuestran} b {No, podría seguir un patrón} other {Sí, si ganas tanto como pierdes}}',
  'quiz.even.why':
    'Sacar las figuras por turnos también da barras iguales, pero se sabe cuál viene después.',
  'quiz.few.question': 'En tres rondas, un rival no ha sacado papel. ¿Qué demuestra eso?',
  'quiz.few.choices':
    '{choice, select, a {Que nunca saca papel} b {Que ahora tiene que salir papel} other {Todavía muy poco}}',
  'quiz.few.why': 'A un rival justo le pasa unas 3 de cada 10 veces. Hacen falta más rondas.',
  'quiz.disprove.question':
    'Tu idea es «Nunca saca papel». ¿Qué hace falta para demostrar que es falsa?',
  'quiz.disprove.choices':
    '{choice, select, a {Papel, una sola vez} b {Papel, muchas veces} other {Diez rondas sin papel}}',
  'quiz.disprove.why': 'Un solo ejemplo basta para descartar una idea.',

  'quiz.runs.question': 'Eliges tres jugadas con un dado. ¿Qué orden exacto es más probable?',
  'quiz.runs.choices':
    '{choice, select, a {Piedra, piedra, piedra} b {Papel, piedra, tijera} other {Los dos son igual de probables}}',
  'quiz.runs.why':
    'Cada orden exacto sale 1 de cada 27 veces. El azar de verdad se repite a menudo.',
  'quiz.reader.question': '¿Cómo gana el adivino a las personas?',
  'quiz.reader.choices':
    '{choice, select, a {Encuentra hábitos en sus jugadas anteriores} b {Mira antes su jugada} other {Solo tiene suerte}}',
  'quiz.reader.why': 'Sella su jugada antes de la tuya, así que solo puede usar lo que ya jugaste.',
  'quiz.dice.question': 'Eliges 30 jugadas con un dado. ¿Cuántas rondas ganará el adivino?',
  'quiz.dice.choices': '{choice, select, a {Ninguna} b {Unas 10} other {Unas 15}}',
  'quiz.dice.why':
    'El azar no se puede adivinar. Ganar, empatar y perder tienen cada uno una probabilidad de un tercio.',

  'quiz.order.question':
    'Regla 1: saca siempre piedra. Regla 2: si perdiste, saca papel. Este robot acaba de perder. ¿Qué saca?',
  'quiz.order.choices': '{choice, select, a {Piedra} b {Papel} other {Una de las dos, al azar}}',
  'quiz.order.why': 'Un algoritmo va en orden. El robot usa la primera regla que se cumple.',
  'quiz.copy.question':
    'Un robot copia tu última jugada. Acabas de sacar piedra. ¿Qué le gana ahora?',
  'quiz.copy.choices': '{choice, select, a {Piedra} b {Papel} other {Tijera}}',
  'quiz.copy.why': 'El robot sacará piedra, y el papel envuelve la piedra.',
  'quiz.unbeatable.question': '¿A qué robot no puede ganar ningún otro a la larga?',
  'quiz.unbeatable.choices':
    '{choice, select, a {Al que tiene más reglas} b {Al que ganó la liga} other {A uno que juega al azar}}',
  'quiz.unbeatable.why':
    'Un patrón se puede descubrir y vencer. Las jugadas al azar no tienen patrón.',

  'quiz.once.question': 'Pruebas un juego una vez y funciona. ¿Qué sabes?',
  'quiz.once.choices':
    '{choice, select, a {Que no tiene errores} b {Que ese caso funciona} other {Que funciona si se juega con cuidado}}',
  'quiz.once.why':
    'Una prueba solo comprueba el caso que prueba. Algunos errores solo se ven tras muchas rondas.',
  'quiz.loop.question': 'La máquina elige su figura en una línea antes del bucle. ¿Qué pasa?',
  'quiz.loop.choices':
    '{choice, select, a {Saca la misma figura en todas las rondas} b {Vuelve a elegir en cada ronda} other {El programa se detiene con un error}}',
  'quiz.loop.why': 'Una línea que está antes del bucle se ejecuta una sola vez.',
  'quiz.banana.question': '¿Por qué probar el juego con la respuesta «banana»?',
  'quiz.banana.choices':
    '{choice, select, a {No hace falta, nadie lo escribiría} b {Para enseñar a la máquina una figura nueva} other {Para comprobar que el juego la rechaza}}',
  'quiz.banana.why':
    'Los jugadores se equivocan, así que las buenas pruebas incluyen entradas no válidas.',

  'quiz.pays.question':
    'Ganar con piedra vale 2 puntos. ¿Qué jugada rinde más contra la máquina justa?',
  'quiz.pays.choices':
    '{choice, select, a {Piedra, porque gana más veces} b {Piedra, porque sus victorias valen más} other {Las tres rinden igual}}',
  'quiz.pays.why':
    'Cada figura gana una de cada tres rondas, pero la piedra tiene el mayor valor esperado.',
  'quiz.mean.question':
    'El valor esperado de la piedra es un tercio de punto por ronda. ¿Qué significa?',
  'quiz.mean.choices':
    '{choice, select, a {Es tu ganancia media en muchas rondas} b {Ganas justo 1 punto cada 3 rondas} other {Con piedra no puedes perder}}',
  'quiz.mean.why': 'El valor esperado es una media. Ninguna ronda suelta lo paga.',
  'quiz.mix.question':
    'El premio de la piedra se duplica. ¿Qué figura saca más la mezcla invencible?',
  'quiz.mix.choices': '{choice, select, a {Piedra} b {Tijera} other {Papel}}',
  'quiz.mix.why': 'El premio tienta al otro a sacar piedra, y el papel gana a la piedra.',
};
