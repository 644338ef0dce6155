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
};
