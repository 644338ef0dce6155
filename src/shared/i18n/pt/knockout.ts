import { count } from './phrases';

export const KNOCKOUT = {
  'knockout.who': 'Quem vai jogar?',
  'knockout.add': 'Adicionar',
  'knockout.remove': 'Remover {name}',
  'knockout.added': '{name} entrou na lista.',
  'knockout.removed': '{name} saiu da lista.',
  'knockout.count': count('count', 'jogador', 'jogadores'),
  'knockout.limits': 'Um mata-mata precisa de {fewest, number} a {most, number} jogadores.',
  'knockout.winsNeeded': 'Vitórias necessárias em cada partida',
  'knockout.draw': 'Sortear o chaveamento',
  'knockout.entrant': 'Jogador {number, number}',

  'knockout.stage':
    '{count, plural, =16 {Oitavas de final} =32 {16 avos de final} =64 {32 avos de final} one {Fase de #} many {Fase de #} other {Fase de #}}',
  'knockout.quarterFinals': 'Quartas de final',
  'knockout.semiFinals': 'Semifinais',
  'knockout.final': 'Final',
  'knockout.champion': 'Primeiro lugar',
  'knockout.part': 'Parte {number, number}',
  'knockout.bye': 'Passa direto',
  'knockout.out': 'saiu',
  'knockout.absent': 'faltou',

  'knockout.versus': '{left} contra {right}',
  'knockout.play': 'Jogar',
  'knockout.isAbsent': '{name} faltou',
  'knockout.undo': 'Desfazer o último resultado',
  'knockout.end': 'Novo mata-mata',
  'knockout.again': 'Repetir com os mesmos',
  'knockout.confirmEnd': 'Excluir este mata-mata? As rodadas continuam em Resultados.',
  'knockout.bracket': 'Ver o chaveamento',
  'knockout.crown': 'Entregar a coroa',
  'knockout.won': '{name} ganhou o mata-mata!',
  'knockout.restore': 'Recuperar o mata-mata anterior',
  'knockout.lock': 'Professor: bloquear com o PIN',
  'knockout.teachers': 'Só o professor pode alterar este mata-mata',
};
