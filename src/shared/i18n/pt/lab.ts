import { count, ROUNDS } from './phrases';

export const LAB = {
  'lab.title': 'Laboratório do acaso',
  'lab.strategies.fair': 'Justo (ao acaso)',
  'lab.strategies.rock': 'Sempre pedra',
  'lab.strategies.never-paper': 'Nunca papel',
  'lab.strategies.weights': 'Sorteio do meu jeito',
  'lab.strategies.copy': 'Cópia da última jogada',
  'lab.strategies.mind-reader': 'Adivinho',
  'lab.noWeight': 'Pelo menos um gesto precisa de um número maior que 0.',
  'lab.run': 'Simular',
  'lab.running': 'Simulando',
  'lab.done': `${count('rounds', 'rodada simulada', 'rodadas simuladas')}. As rodadas simuladas não são salvas.`,
  'lab.cancelled': `Simulação cancelada depois de ${ROUNDS}.`,
  'lab.empty': 'O que aconteceria em um milhão de rodadas?',
  'lab.howToFill': 'Escolha como cada lado joga. Adivinhe quem vai ganhar e aperte Simular.',
};
