import { count, ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Oficina do acaso',
  'lab.strategies.fair': 'Justo',
  'lab.strategies.rock': 'Sempre pedra',
  'lab.strategies.never-paper': 'Nunca papel',
  'lab.strategies.weights': 'Meus próprios pesos',
  'lab.strategies.copy': 'Copiar a última jogada',
  'lab.strategies.mind-reader': 'Adivinho',
  'lab.noWeight': 'Pelo menos um peso deve ser maior que 0.',
  'lab.run': 'Simular',
  'lab.running': 'Simulando',
  'lab.done': `${count('rounds', 'rodada simulada', 'rodadas simuladas')}. Nada fica salvo.`,
  'lab.cancelled': `Cancelado após ${ROUNDS}.`,
  'lab.empty': 'Como seria um milhão de rodadas?',
  'lab.howToFill': 'Escolha como cada lado joga, dê um palpite de quem ganha e aperte Simular.',
};
