import { count, ROUNDS } from './phrases';

export const PLAYERS = {
  welcomeBack: 'Que bom ver você de novo',
  'greeting.playedAlready':
    '{name} já jogou nesta aula. Se você não é {name}, escolha “Trocar de jogador”.',
  'greeting.elsewhere':
    '{name} está em outro computador, {computer}. Se você não é {name}, escolha “Trocar de jogador”.',
  'players.asTyped': 'Jogar como “{name}”',
  'players.offered': 'Você é uma destas pessoas?',
  'players.notListed': 'Eu também me chamo {name}',
  'record.title': 'Seu histórico, {name}',
  'record.rounds': `Você jogou ${ROUNDS}.`,
  'record.matches': 'Partidas',
  'record.won': 'Você ganhou {won, number} de {matches, number}.',
  'record.noMatches': 'Jogue uma partida e ela vai aparecer aqui.',
  'record.favourite': 'Seu gesto favorito',
  'record.picked': `Você jogou esse gesto ${count('times', 'vez', 'vezes')} em {total, number}.`,
  'record.noFavourite': 'Você ainda não tem um gesto favorito.',
  'record.stars': 'Estrelas',
  'record.starsOf': 'Você tem {stars, number} das {most, number} estrelas da torre dos robôs.',
  'record.noticed': 'O que o adivinho percebeu',
  'record.notMet': 'Jogue uma partida contra o adivinho para descobrir.',
  'record.statistics': 'Ver as estatísticas',
  'record.today': 'Todos, hoje',
  'record.ever': 'Todos, desde o início',
  'record.allTime': 'Desde o início',
  'record.players': 'Jogadores',
  'record.export': 'Salvar como planilha',
};
