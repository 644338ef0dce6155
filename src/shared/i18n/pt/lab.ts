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
  'pay.title': 'Pontos por rodada de cada gesto do jogador',
  'pay.mean': '{mean, number, ::.00 sign-except-zero}',
  'pay.from': 'Pontos: {points, number}. Rodadas: {rounds, number}.',
  'pay.beatable': 'Dá para vencer esta mistura. Procure uma linha acima de 0.',
  'pay.unbeatable': 'Você achou! Nenhum gesto vence esta mistura.',
  'pay.predict.title': 'Qual jogada rende mais?',
  'pay.predict.text':
    'Quem vence a rodada ganha estes pontos. Os do adversário contam contra você. Qual gesto vai render mais, e qual menos?',
  'pay.tryMixes.title': 'Ache uma mistura imbatível',
  'pay.tryMixes.text':
    'No laboratório do acaso, dê a sua mistura ao adversário. Mude até que nenhum gesto do jogador ganhe pontos.',
  'pay.bestMix.title': 'A mistura imbatível',
  'pay.bestMix.text':
    'Se a pedra vale o dobro, é preciso mais papel! Todos querem jogar pedra, e o papel ganha dela.',
  'room.lessons.pay.title': 'Qual jogada rende mais?',
  'room.lessons.pay.blurb': 'Trinta rodadas em que a pedra vale o dobro ensinam o valor esperado.',
};
