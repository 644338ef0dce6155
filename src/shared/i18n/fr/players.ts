import { count, ROUNDS } from './phrases';

export const PLAYERS = {
  welcomeBack: 'Te revoilà !',
  'greeting.playedAlready':
    '{name} a déjà joué pendant cette séance. Si tu n’es pas {name}, choisis « Changer de joueur ».',
  'greeting.elsewhere':
    '{name} est sur un autre ordinateur, {computer}. Si tu n’es pas {name}, choisis « Changer de joueur ».',
  'players.asTyped': 'Jouer sous le nom « {name} »',
  'players.offered': 'Es-tu l’une de ces personnes ?',
  'players.notListed': 'Moi aussi, je m’appelle {name}',
  'record.title': 'Ton parcours, {name}',
  'record.rounds': `Tu as joué ${ROUNDS}.`,
  'record.matches': 'Matchs',
  'record.won': 'Tu en as gagné {won, number} sur {matches, number}.',
  'record.noMatches': 'Joue un match, et il apparaîtra ici.',
  'record.favourite': 'Ton signe préféré',
  'record.picked': 'Tu l’as joué {times, number} fois sur {total, number}.',
  'record.noFavourite': 'Tu n’as pas encore de signe préféré.',
  'record.stars': 'Étoiles',
  'record.starsOf': `Tu as ${count('stars', 'étoile')} sur {most, number} dans la tour des robots.`,
  'record.noticed': 'Ce que le télépathe a remarqué',
  'record.notMet': 'Joue un match contre le télépathe pour le savoir.',
  'record.statistics': 'Voir les statistiques',
  'record.today': 'Tout le monde, aujourd’hui',
  'record.ever': 'Tout le monde, depuis le début',
  'record.allTime': 'Depuis le début',
  'record.players': 'Joueurs',
  'record.export': 'Enregistrer pour un tableur',
};
