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
  'menu.places.code': 'Caza de errores',
  'menu.blurbs.code': 'Arregla seis programas que fallan.',
  'files.py': 'Programa en Python',
  'files.java': 'Programa en Java',
};
