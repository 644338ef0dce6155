export const WORKSHEETS = {
  'print.answers': 'Soluciones',
  'print.answersFor': 'Soluciones: {title}',

  'sheet.result': 'Resultado',
  'sheet.howMany': 'Cantidad',
  'sheet.relativeFrequency': 'Frecuencia relativa',
  'sheet.fair.results': 'Juega tus 10 rondas. Anota cada una y luego cuenta tus resultados.',
  'sheet.mystery.results':
    'Juega 10 rondas. Anota tus jugadas y las del rival, y luego cuenta las del rival.',
  'sheet.random.results': 'Cuenta tus resultados.',
  'sheet.robot.results': 'Juega 10 rondas contra tu robot. Cuenta tus resultados.',

  'answers.differ': 'Cada alumno tiene sus propios resultados.',
  'answers.fair.1':
    'Tres de las nueve casillas son victorias, así que la probabilidad de ganar es 1/3.',
  'answers.fair.2': 'Unas 3 o 4, porque un tercio de las rondas son victorias.',
  'answers.fair.3':
    'No. En una clase de 30, por puro azar unos 2 alumnos logran seis victorias o más, y unos 3 logran una o ninguna.',
  'answers.fair.4': 'Al principio oscila mucho. Luego se estabiliza cerca de la probabilidad, 1/3.',
  'answers.mystery.1':
    'Por ejemplo, sacar piedra diez veces. Un rival que copia sacará piedra a partir de la segunda ronda.',
  'answers.mystery.signs.never-paper': 'La barra del papel del rival está vacía.',
  'answers.mystery.signs.favourite': 'Una de las barras del rival supera con mucho un tercio.',
  'answers.mystery.signs.copy': 'Su siguiente jugada siempre es la última jugada del alumno.',
  'answers.mystery.signs.cycle':
    'Su siguiente jugada siempre se deduce de su propia jugada anterior.',
  'answers.mystery.signs.fair': 'No aparece ninguna de las otras señales.',
  'answers.mystery.3': 'La última diapositiva de la sesión revela la regla.',
  'answers.mystery.4':
    'Sí. Puede sacar las tres figuras en orden. Así cada una es un tercio de sus jugadas, pero se sabe cuál viene después.',
  'answers.random.1': 'Unas 10. Nadie puede adivinar jugadas que de verdad son al azar.',
  'answers.random.3':
    'Son costumbres habituales tener una figura favorita, no repetir casi nunca una jugada y cambiar después de perder.',
  'answers.random.4':
    'A menudo el grupo que inventa, porque en sus jugadas aparecen costumbres. Con una sola clase, la diferencia muchas veces puede deberse al azar.',
  'answers.robot.1':
    'Pedrusco siempre saca piedra. Remolino saca lo que gana a su propia jugada anterior. Copión repite la última jugada del alumno.',
  'answers.robot.2':
    'Por ejemplo, con la regla «Lo que gana a su última jugada» se vence a Pedrusco.',
  'answers.robot.4':
    'Una diferencia pequeña puede deberse al azar. Se puede repetir la liga para ver si cambia el orden.',
  'sheet.pay.1':
    'Ganar con piedra da 2 puntos, y con otra figura, 1. Los del rival cuentan en tu contra. ¿Qué figura rendirá más? ¿Cuál menos? Juega 30 rondas y prueba las tres.',
  'sheet.pay.2':
    'Escribe en cada casilla los puntos que ganas o pierdes. La media de una fila es el valor esperado de esa figura.',
  'sheet.pay.mean': 'Media',
  'sheet.pay.3':
    'Mira el gráfico de la clase. ¿Dónde se estabiliza la línea de cada figura? Compara con tu tabla.',
  'sheet.pay.4':
    'En el laboratorio de azar, dale tu mezcla al rival. Anota cada mezcla que pruebes y la figura que le gana. ¿Cuál es invencible?',
  'sheet.pay.harder': 'Más difícil: calcula el valor esperado de cada figura contra esa mezcla.',
  'answers.pay.1':
    'La piedra rinde más. La tijera rinde menos, porque pierde 2 puntos contra la piedra.',
  'answers.pay.3': 'Cerca de los valores esperados: piedra en +1/3, papel en 0 y tijera en −1/3.',
  'answers.pay.4': '1 piedra, 2 papel y 1 tijera. A una mezcla con mucha piedra le gana el papel.',
  'answers.pay.harder':
    'Los tres son 0. En cuatro rondas, la piedra pierde 1 dos veces y gana 2 una vez. El papel gana 1 y pierde 1. La tijera pierde 2 una vez y gana 1 dos veces.',
  'sheet.fair.aim':
    'Objetivo: comparar la frecuencia relativa de las victorias con la probabilidad de ganar.',
  'sheet.fair.harder': 'Más difícil: juegas dos rondas. ¿Cuál es la probabilidad de ganar las dos?',
  'answers.fair.harder': '1/3 × 1/3 = 1/9, porque la primera ronda no influye en la segunda.',
  'sheet.mystery.aim':
    'Objetivo: usar las frecuencias relativas como prueba para descartar ideas falsas.',
  'sheet.mystery.harder':
    'Más difícil: ¿qué probabilidad hay de que un rival justo no saque papel en 3 rondas? ¿Bastan 3 rondas para hallar una regla?',
  'answers.mystery.harder':
    '2/3 × 2/3 × 2/3 = 8/27, cerca del 30 %. Eso pasa a menudo por azar, así que 3 rondas son pocas.',
  'sheet.random.aim':
    'Objetivo: descubrir si una persona puede dar siempre la misma probabilidad a cada figura.',
  'sheet.random.harder':
    'Más difícil: con un dado, ¿qué probabilidad hay de repetir la jugada anterior? ¿Cuántas veces repetiste tú?',
  'answers.random.harder':
    '1/3, es decir, unas 10 veces en 30 jugadas. Las jugadas inventadas suelen repetirse menos.',
  'sheet.robot.aim': 'Objetivo: escribir una estrategia como algoritmo, probarla y mejorarla.',
  'sheet.robot.harder':
    'Más difícil: ¿hay un algoritmo al que ningún robot pueda ganar a la larga? Explícalo.',
  'answers.robot.harder':
    'Sí: jugar al azar, con probabilidad 1/3 para cada figura. Pero tampoco gana a ningún robot.',
  'sheet.bug.aim': 'Objetivo: probar un programa para ver dónde falla su algoritmo y corregirlo.',
  'sheet.bug.harder':
    'Más difícil: ¿qué errores se ven en una ronda y cuáles necesitan muchas? ¿Por qué?',
  'answers.bug.harder':
    'Una ronda puede mostrar los errores 3 a 6. Los errores 1 y 2 solo cambian las probabilidades de las jugadas del rival, así que necesitan muchas.',
  'sheet.pay.aim': 'Objetivo: usar la probabilidad para calcular el valor esperado de cada jugada.',
};
