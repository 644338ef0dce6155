export const PLAYERS = {
  welcomeBack: 'Te revoilà !',
  'greeting.playedAlready':
    '{name} a déjà joué dans cette séance. Si tu n’es pas {name}, choisis Changer de joueur.',
  'greeting.elsewhere':
    '{name} est sur un autre poste, {computer}. Si tu n’es pas {name}, choisis Changer de joueur.',
  'players.asTyped': 'Jouer sous le nom « {name} »',
  'players.offered': 'Ton nom est-il ici ?',
  'players.notListed': 'Je m’appelle aussi {name}',
  'record.title': 'Ton palmarès, {name}',
  'record.rounds':
    'Tu as joué {rounds, plural, one {# manche} many {# manches} other {# manches}}.',
  'record.matches': 'Matchs',
  'record.won': 'Tu en as gagné {won, number} sur {matches, number}.',
  'record.noMatches': 'Joue un match, et il s’affichera ici.',
  'record.favourite': 'Ton coup préféré',
  'record.picked': 'Tu l’as choisi {times, number} fois sur {total, number}.',
  'record.noFavourite': 'Tu n’as pas encore de coup préféré.',
  'record.stars': 'Étoiles',
  'record.starsOf': 'Tu as {stars, number} des {most, number} étoiles de l’échelle des robots.',
  'record.noticed': 'Ce que le télépathe a remarqué',
  'record.notMet': 'Joue un match contre le télépathe pour le savoir.',
  'record.statistics': 'Voir les statistiques',
  'record.today': 'Tout le monde aujourd’hui',
  'record.ever': 'Tout le monde, tous les jours',
  'record.allTime': 'Tous les jours',
  'record.players': 'Joueurs',
  'record.export': 'Enregistrer pour un tableur',
};
