export const PLAYERS = {
  welcomeBack: 'Que bom ver você de novo!',
  'greeting.playedAlready':
    '{name} já jogou nesta aula. Se você não é {name}, escolha Trocar jogador.',
  'greeting.elsewhere':
    '{name} está em outro computador, {computer}. Se você não é {name}, escolha Trocar jogador.',
  'players.asTyped': 'Jogar como “{name}”',
  'players.offered': 'Seu nome está aqui?',
  'players.notListed': 'Sou outra pessoa chamada {name}',
  'record.title': 'Suas conquistas, {name}',
  'record.rounds':
    'Você jogou {rounds, plural, one {# rodada} many {# rodadas} other {# rodadas}}.',
  'record.matches': 'Partidas',
  'record.won': 'Você ganhou {won, number} de {matches, number}.',
  'record.noMatches': 'Jogue uma partida e ela aparece aqui.',
  'record.favourite': 'Sua jogada favorita',
  'record.picked': 'Você a escolheu {times, number} de {total, number} vezes.',
  'record.noFavourite': 'Você ainda não tem uma jogada favorita.',
  'record.stars': 'Estrelas',
  'record.starsOf': 'Você tem {stars, number} de {most, number} estrelas da escada de robôs.',
  'record.noticed': 'O que o adivinho percebeu',
  'record.notMet': 'Jogue uma partida contra o adivinho para descobrir.',
  'record.statistics': 'Ver as estatísticas',
  'record.today': 'Todos hoje',
  'record.ever': 'Todos, todos os dias',
  'record.allTime': 'Todos os dias',
  'record.players': 'Jogadores',
  'record.export': 'Salvar como planilha',
};
