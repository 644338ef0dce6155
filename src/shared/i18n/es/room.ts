import { count, PUPILS } from './phrases';

export const ROOM = {
  'teacher.sections.lesson': 'Esta sesión',

  'room.lessons.free.title': 'Sesión libre',
  'room.lessons.free.blurb':
    'Usted elige la actividad. El menú ofrece lo que esté marcado en «Ajustes» → «Juegos».',
  'room.lessons.fair.title': '¿Es justo el juego?',
  'room.lessons.fair.blurb':
    'Diez rondas contra la máquina justa muestran cómo la suerte se va igualando.',
  'room.lessons.mystery.title': 'Descubre la regla misteriosa',
  'room.lessons.mystery.blurb':
    'Los alumnos juegan diez rondas e intentan adivinar la regla. Luego usted la revela.',
  'room.lessons.random.title': '¿Sabes jugar al azar?',
  'room.lessons.random.blurb':
    'Treinta rondas contra el adivino muestran que las personas tenemos costumbres.',
  'room.lessons.robot.title': 'Crea un robot',
  'room.lessons.robot.blurb':
    'Los alumnos suben la torre de robots y luego crean robots para una liga.',
  'room.plan.kind': 'Tipo de sesión',
  'room.plan.oneMatch': 'Una sola partida por alumno',
  'room.plan.listedOnly': 'Aceptar solo nombres de la lista',
  'room.games.alone':
    'Estos ajustes se aplican a este equipo. Si empieza aquí una sesión libre, toda el aula tendrá también los juegos marcados.',
  'room.games.shared':
    'Su sesión libre ofrece los juegos marcados a toda el aula. Los demás ajustes se aplican a este equipo.',
  'room.games.set':
    'Por ahora, la sesión «{lesson}» decide el menú. Estos ajustes se aplican a este equipo fuera de esa sesión.',

  'room.noLesson': 'No hay ninguna sesión en marcha',
  'room.nobody': 'Los alumnos aparecen aquí cuando dan su nombre.',
  'room.pause': 'Pausar a todos',
  'room.resume': 'Reanudar',
  'room.isPaused': `Todos están en pausa. La pausa terminará sola en ${count('minutes', 'minuto')} como máximo.`,
  'room.slides': 'Mostrar las diapositivas',
  'room.worksheet': 'Ficha de trabajo',
  'room.knockout.start': 'Empezar un torneo',
  'room.knockout.continue': 'Continuar el torneo en curso',
  'room.bring': 'Pasarlos ya a esta sesión',
  'room.brought': 'Todos están pasando a esta sesión. Las rondas que jugaron se conservan.',

  'room.register': 'Seguimiento de la clase',
  'room.register.done': `Han terminado: {done, number} de ${PUPILS}`,
  'room.tile.notStarted': 'Sin empezar',
  'room.tile.progress': '{done, number} de {of, number}',
  'room.tile.done': 'Terminó',
  'room.tile.finishing': 'En la sesión anterior',
  'room.tile.left': 'estaba en {computer}',
  'room.strays.finishing': 'Siguen en una partida de la sesión anterior: {computers}.',
  'room.strays.otherLesson': 'En otra sesión: {computers}.',
  'room.strays.notSynced': 'Equipos sin sincronizar: {computers}.',
  'room.strays.notSaving': 'Equipos que no pueden guardar las rondas: {computers}.',
  'room.strays.notPaused': 'Equipos que no están en pausa: {computers}.',
  'room.strays.gone': 'Equipos que ya no están conectados: {computers}.',

  'room.names.waiting': `${count('count', 'nombre escrito por un alumno espera', 'nombres escritos por alumnos esperan')} su permiso`,
  'room.names.about':
    'En modo quiosco o en un aula, los demás alumnos ven un número en lugar del nombre escrito hasta que usted lo permita.',
  'room.names.allow': 'Permitir «{name}»',
  'room.names.allowAll': 'Permitir todos estos nombres',
  'room.names.allowed': `Los demás alumnos ya pueden ver ${count('count', 'nombre')} más.`,
  'room.names.hidden': 'Jugador {number, number}',
  'room.needsCode':
    'Este es el equipo de un alumno. Para hacer eso aquí necesita el código del docente.',
  'room.codeTypo':
    'Eso no es un código del docente. Revise cada carácter: el código tiene seis grupos de cuatro.',
  'room.codeOfOtherRoom': 'Ese código del docente es de otra aula o se ha sustituido.',

  'room.lessonIs': 'Sesión: {lesson}',
  'room.paused': 'En pausa',
  'room.paused.look': 'Mira a tu profe. Tu juego te esperará.',
  'room.paused.ends': `La pausa terminará sola en ${count('minutes', 'minuto')} como máximo.`,
  'room.paused.lift': 'Docente: terminar la pausa en este equipo',
  'room.notListed':
    'Ese nombre no está en la lista de clase. Elige tu nombre o pregunta a tu profe.',
  'room.nextPlayer': 'Tu partida terminó. ¿Le toca a otra persona (sí/no)?',
  'greeting.newLesson': 'Ha empezado una sesión nueva: {lesson}',
  'greeting.resumed': 'Tu partida continúa en la ronda {round, number}.',
  'greeting.matchDone': 'Ya jugaste tu partida. En esta sesión, cada alumno juega solo una.',
  'greeting.hasRobots':
    'Alguien que se llama {name} ya creó un robot. Si no eras tú, elige «Cambiar de jugador» y añade una letra a tu nombre.',

  'room.mysteryKept':
    'Las rondas de los demás alumnos contra el rival misterioso están ocultas hasta que tu profe revele la regla.',
  'room.slide.guesses': '¿Cuál cree la clase que es la regla?',
  'room.slide.noGuesses': 'Nadie ha respondido todavía.',
  'room.slide.reveal': 'La regla misteriosa es…',
  'room.slide.right': 'Respuestas correctas: {right, number} de {guesses, number}.',
};
