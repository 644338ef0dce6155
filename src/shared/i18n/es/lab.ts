import { count, ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Laboratorio de azar',
  'lab.strategies.fair': 'Justo (al azar)',
  'lab.strategies.rock': 'Siempre piedra',
  'lab.strategies.never-paper': 'Nunca papel',
  'lab.strategies.weights': 'Azar a mi medida',
  'lab.strategies.copy': 'Copia de la última jugada',
  'lab.strategies.mind-reader': 'Adivino',
  'lab.noWeight': 'Al menos una figura necesita un número mayor que 0.',
  'lab.run': 'Simular',
  'lab.running': 'Simulando',
  'lab.done': `${count('rounds', 'ronda simulada', 'rondas simuladas')}. Las rondas simuladas no se guardan.`,
  'lab.cancelled': `Simulación cancelada después de ${ROUNDS}.`,
  'lab.empty': '¿Qué pasaría en un millón de rondas?',
  'lab.howToFill': 'Elige cómo juega cada lado. Adivina quién ganará y presiona Simular.',
  'pay.title': 'Puntos por ronda de cada figura del jugador',
  'pay.mean': '{mean, number, ::.00 sign-except-zero}',
  'pay.from': 'Puntos: {points, number}. Rondas: {rounds, number}.',
  'pay.beatable': 'A esta mezcla se le puede ganar. Busca una línea por encima de 0.',
  'pay.unbeatable': '¡La encontraste! Ninguna figura le gana a esta mezcla.',
  'pay.predict.title': '¿Qué jugada rinde más?',
  'pay.predict.text':
    'Quien gana una ronda suma estos puntos. Los del rival cuentan en tu contra. ¿Qué figura rendirá más y cuál menos?',
  'pay.tryMixes.title': 'Busca una mezcla invencible',
  'pay.tryMixes.text':
    'En el laboratorio de azar, dale tu mezcla al rival. Cámbiala hasta que ninguna figura del jugador gane puntos.',
  'pay.bestMix.title': 'La mezcla invencible',
  'pay.bestMix.text':
    '¡Si la piedra vale el doble, hace falta más papel! Todos quieren sacar piedra, y el papel le gana.',
  'room.lessons.pay.title': '¿Qué jugada rinde más?',
  'room.lessons.pay.blurb':
    'Treinta rondas en las que la piedra vale el doble enseñan el valor esperado.',
};
