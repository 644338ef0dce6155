import { count, ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Taller de azar',
  'lab.strategies.fair': 'Justo',
  'lab.strategies.rock': 'Siempre piedra',
  'lab.strategies.never-paper': 'Nunca papel',
  'lab.strategies.weights': 'Mis propios pesos',
  'lab.strategies.copy': 'Copiar la última jugada',
  'lab.strategies.mind-reader': 'Adivino',
  'lab.noWeight': 'Al menos un peso debe ser mayor que 0.',
  'lab.run': 'Simular',
  'lab.running': 'Simulando',
  'lab.done': `${count('rounds', 'ronda simulada', 'rondas simuladas')}. No se guarda nada.`,
  'lab.cancelled': `Se canceló tras ${ROUNDS}.`,
  'lab.empty': '¿Qué pasaría en un millón de rondas?',
  'lab.howToFill': 'Elige cómo juega cada lado, predice quién gana y presiona Simular.',
};
