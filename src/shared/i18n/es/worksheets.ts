export const WORKSHEETS = {
  'print.answers': 'Soluciones',
  'print.answersFor': 'Soluciones: {title}',

  'sheet.result': 'Resultado',
  'sheet.howMany': 'Cantidad',
  'sheet.fraction': 'Proporción',
  'sheet.fair.results': 'Juega tus 10 rondas. Anota cada una y luego cuenta tus resultados.',
  'sheet.mystery.results':
    'Juega 10 rondas. Anota tus jugadas y las del rival, y luego cuenta las del rival.',
  'sheet.random.results': 'Cuenta tus resultados.',
  'sheet.robot.results': 'Juega 10 rondas contra tu robot. Cuenta tus resultados.',

  'answers.differ': 'Cada alumno tiene sus propios resultados.',
  'answers.fair.1': 'Tres de las nueve casillas son victorias, es decir, un tercio.',
  'answers.fair.2': 'Unas 3 o 4, porque un tercio de las rondas son victorias.',
  'answers.fair.3':
    'No. En una clase de 30, por puro azar unos 2 alumnos logran seis victorias o más, y unos 3 logran una o ninguna.',
  'answers.fair.4': 'Al principio varía mucho. Luego se estabiliza cerca de un tercio.',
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
    'A menudo el grupo A, porque en las jugadas inventadas aparecen costumbres. Con una sola clase, la diferencia muchas veces puede deberse al azar.',
  'answers.robot.1':
    'Pedrusco siempre saca piedra. Remolino saca lo que gana a su propia jugada anterior. Copión repite la última jugada del alumno.',
  'answers.robot.2':
    'Por ejemplo, con la regla «Lo que gana a su última jugada» se vence a Pedrusco.',
  'answers.robot.4':
    'Una diferencia pequeña puede deberse al azar. Se puede repetir la liga para ver si cambia el orden.',
  'sheet.pay.title': '¿Qué jugada rinde más?',
  'sheet.pay.1':
    'Ganar con piedra da 2 puntos, y con otra figura, 1. Quien pierde los resta. ¿Qué figura rendirá más? ¿Cuál menos? Juega 30 rondas y prueba las tres.',
  'sheet.pay.2':
    'Escribe en cada casilla los puntos que ganas o pierdes. La media de una fila es el valor esperado de esa figura.',
  'sheet.pay.mean': 'Media',
  'sheet.pay.3':
    'Mira el gráfico de la clase. ¿Dónde se estabiliza la línea de cada figura? Compara con tu tabla.',
  'sheet.pay.4':
    'En el laboratorio de azar, dale tu mezcla al rival. Anota cada mezcla que pruebes y la figura que le gana. ¿Cuál es invencible?',
  'sheet.pay.5': 'Más difícil: calcula el valor esperado de cada figura contra esa mezcla.',
  'answers.pay.1':
    'La piedra rinde más. La tijera rinde menos, porque pierde 2 puntos contra la piedra.',
  'answers.pay.3': 'Cerca de los valores esperados: piedra en +1/3, papel en 0 y tijera en −1/3.',
  'answers.pay.4': '1 piedra, 2 papel y 1 tijera. A una mezcla con mucha piedra le gana el papel.',
  'answers.pay.5':
    'Los tres son 0. En cuatro rondas, la piedra pierde 1 dos veces y gana 2 una vez. El papel gana 1 y pierde 1. La tijera pierde 2 una vez y gana 1 dos veces.',
};
