import { count } from './phrases';

export const KNOCKOUT = {
  'knockout.who': 'Quem vai jogar?',
  'knockout.add': 'Incluir',
  'knockout.remove': 'Tirar {name}',
  'knockout.count': count('count', 'jogador', 'jogadores'),
  'knockout.limits': 'Um mata-mata precisa de {fewest, number} a {most, number} jogadores.',
  'knockout.winsNeeded': 'Vitórias para passar',
  'knockout.draw': 'Fazer o sorteio',
  'knockout.entrant': 'Jogador {number, number}',

  'knockout.stage': '{count, plural, =16 {Oitavas} one {Resta #} many {Restam #} other {Restam #}}',
  'knockout.quarterFinals': 'Quartas de final',
  'knockout.semiFinals': 'Semifinais',
  'knockout.final': 'A final',
  'knockout.champion': 'Primeiro lugar',
  'knockout.part': 'Parte {number, number}',
  'knockout.bye': 'Passa direto',
  'knockout.out': 'saiu',
  'knockout.absent': 'faltou',

  'knockout.versus': '{left} contra {right}',
  'knockout.play': 'Jogar',
  'knockout.isAbsent': '{name} faltou',
  'knockout.undo': 'Desfazer resultado',
  'knockout.end': 'Novo mata-mata',
  'knockout.confirmEnd': 'Apagar este mata-mata? As rodadas ficam em Resultados.',
  'knockout.firstTo': `Até ${count('wins', 'vitória')}`,
  'knockout.bracket': 'Ver as chaves',
  'knockout.crown': 'Entregar a coroa',
  'knockout.won': '{name} ganhou o mata-mata!',
};
