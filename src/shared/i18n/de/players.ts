export const PLAYERS = {
  welcomeBack: 'Schön, dass du wieder da bist',
  'greeting.playedAlready':
    '{name} hat in dieser Stunde schon gespielt. Bist du nicht {name}? Dann wähle „Spieler wechseln“.',
  'greeting.elsewhere':
    '{name} sitzt an einem anderen Computer ({computer}). Bist du nicht {name}? Dann wähle „Spieler wechseln“.',
  'players.asTyped': 'Als „{name}“ spielen',
  'players.offered': 'Ist dein Name dabei?',
  'players.notListed': 'Ich heiße auch {name}',
  'record.title': 'Deine Bilanz, {name}',
  'record.rounds': 'Du hast {rounds, plural, one {# Runde} other {# Runden}} gespielt.',
  'record.matches': 'Matches',
  'record.won': 'Du hast {won, number} von {matches, number} gewonnen.',
  'record.noMatches': 'Spiel ein Match, dann steht es hier.',
  'record.favourite': 'Dein Lieblingszeichen',
  'record.picked': 'Du hast es {times, number} von {total, number} Mal gespielt.',
  'record.noFavourite': 'Du hast noch kein Lieblingszeichen.',
  'record.stars': 'Sterne',
  'record.starsOf':
    'Du hast auf der Roboterleiter {stars, number} von {most, number} Sternen gesammelt.',
  'record.noticed': 'Was der Gedankenleser bemerkt hat',
  'record.notMet': 'Spiel ein Match gegen den Gedankenleser, dann weißt du es.',
  'record.statistics': 'Statistik anzeigen',
  'record.today': 'Alle Spieler, heute',
  'record.ever': 'Alle Spieler, insgesamt',
  'record.allTime': 'Insgesamt',
  'record.players': 'Spieler',
  'record.export': 'Als Tabelle speichern',
};
