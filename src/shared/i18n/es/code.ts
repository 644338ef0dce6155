import { shape } from './phrases';

export const CODE = {
  'code.see': 'Ver el código',
  'code.save': 'Guardar el programa',
  'code.program': 'El programa',
  'code.variables': 'Variables',
  'code.sealed': 'sellado',
  'code.back': 'Paso anterior',
  'code.forward': 'Paso siguiente',
  'code.line': 'Línea {line, number}',
  'code.stepOf': 'Paso {step, number} de {steps, number}',
  'code.stricter':
    'La aplicación acepta respuestas abreviadas. El programa necesita la palabra entera en inglés y en minúsculas, como rock para piedra.',
  'code.stricterDigits':
    'La aplicación ignora los espacios antes y después de tu respuesta. El programa necesita la cifra sola.',
  'code.step.import': 'El programa carga sus herramientas para números aleatorios.',
  'code.step.table': 'El programa guarda estas palabras para consultarlas después.',
  'code.step.set': 'La variable {name} ahora vale {value}.',
  'code.step.input': 'Tu respuesta {value} se guarda en la variable {name}.',
  'code.step.random': 'Sale {value} al azar y se guarda en la variable {name}.',
  'code.step.sealed': 'La variable {name} recibe un valor al azar. Queda sellado hasta que elijas.',
  'code.step.wait': 'El programa espera aquí tu respuesta.',
  'code.step.print': 'El programa muestra: {text}',
  'code.step.true':
    'La condición es verdadera, así que se ejecutan las líneas con sangría que hay debajo.',
  'code.step.false':
    'La condición es falsa, así que se saltan las líneas con sangría que hay debajo.',
  'code.step.refused':
    'Esta línea rechaza tu respuesta: lo que queda está vacío o tiene algo que no es una cifra.',
  'code.step.tooLong':
    'Python se detendría aquí con un error. Su límite de cifras es {limit, number}.',
  'code.switch': '«Ver el código» y «Caza de errores»',
  'code.off': 'Tu profe ha desactivado los programas y la caza de errores.',
  'code.opened': 'El programa está abierto. Usa Av Pág y Re Pág para recorrerlo paso a paso.',
  'help.does.step': 'Recorrer el programa paso a paso, con «Ver el código» abierto',
  'code.robot.try': 'Juega una ronda y se iluminará la regla que usa tu robot.',
  'code.robot.round': `Ronda {round, number}: tú sacaste ${shape('mine')} y {name} sacó ${shape('theirs')}. {outcome, select, win {¡Ganaste!} loss {¡Ganó tu robot!} other {Es un empate.}}`,
  'code.robot.restart': 'Empezar de nuevo',
  'task.heading': 'Fichas de programación',
  'task.title': 'Escribe un programa: {exercise}',
  'task.classic':
    'La máquina elige al azar 1, 2 o 3, que son piedra, papel o tijera. Tu programa debe pedir la jugada del jugador y decir quién gana y por qué. Tras un empate o una opción no válida, debe preguntar de nuevo.',
  'task.numbers':
    'La máquina elige al azar 0, 1 o 2, que son tijera, piedra o papel. Tu programa debe pedir el número del jugador y decir quién gana. Debe repetirlo hasta que el jugador escriba 3.',
  'task.luck':
    'Tu programa debe elegir al azar 0, 1 o 2 para el jugador y para la máquina. Esos números son piedra, papel y tijera. Luego debe decir quién gana y preguntar si se quiere jugar otra vez.',
  'task.integer':
    'Tu programa debe pedir un texto y decir si es un número entero. Un entero tiene una o más cifras y, como mucho, un + o un - delante. Puede tener espacios a los lados, pero no dentro.',
  'task.sample': 'Ejemplo de ejecución',
  'task.cases': 'Casos de prueba',
  'task.howToTest':
    'Para probar un caso, pon sus números en tu programa en lugar de los números aleatorios.',
  'task.spaces': 'El símbolo ␣ representa un espacio.',
  'task.numbersColumn': 'Números aleatorios',
  'task.typed': 'Tú escribes',
  'task.nothing': '(nada)',
  'task.prints': 'El programa debe mostrar',
  'task.passed': '¿Lo hace?',
  'task.hunt.how':
    'Para cada error, anota qué viste, qué línea estaba mal y por qué funciona tu corrección.',
  'task.hunt.bug': 'Error',
  'task.hunt.saw': '¿Qué fallaba?',
  'task.hunt.line': 'Línea',
  'task.hunt.why': '¿Por qué funciona tu corrección?',
  'menu.places.code': 'Caza de errores',
  'menu.blurbs.code': 'Arregla seis programas que fallan.',
  'files.py': 'Programa en Python',
  'files.java': 'Programa en Java',
};
