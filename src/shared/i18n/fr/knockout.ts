import { count } from './phrases';

export const KNOCKOUT = {
  'knockout.who': 'Qui joue ?',
  'knockout.add': 'Ajouter',
  'knockout.remove': 'Enlever {name}',
  'knockout.added': '{name} est sur la liste.',
  'knockout.removed': '{name} n’est plus sur la liste.',
  'knockout.count': count('count', 'joueur'),
  'knockout.limits': 'Il faut de {fewest, number} à {most, number} joueurs pour un tournoi.',
  'knockout.winsNeeded': 'Victoires pour passer',
  'knockout.draw': 'Tirer au sort',
  'knockout.entrant': 'Joueur {number, number}',

  'knockout.stage':
    '{count, plural, =16 {Huitièmes} =32 {Seizièmes} one {# en lice} many {# en lice} other {# en lice}}',
  'knockout.quarterFinals': 'Quarts de finale',
  'knockout.semiFinals': 'Demi-finales',
  'knockout.final': 'La finale',
  'knockout.champion': 'Première place',
  'knockout.part': 'Partie {number, number}',
  'knockout.bye': 'Passe d’office',
  'knockout.out': 'hors course',
  'knockout.absent': 'pas là',

  'knockout.versus': '{left} contre {right}',
  'knockout.play': 'Jouer',
  'knockout.isAbsent': '{name} n’est pas là',
  'knockout.undo': 'Annuler le résultat',
  'knockout.end': 'Nouveau tournoi',
  'knockout.again': 'Rejouer avec les mêmes',
  'knockout.confirmEnd': 'Effacer ce tournoi ? Les manches restent dans Résultats.',
  'knockout.bracket': 'Voir le tableau',
  'knockout.crown': 'Remettre la couronne',
  'knockout.won': '{name} gagne le tournoi !',
  'knockout.restore': 'Rétablir le tournoi précédent',
  'knockout.lock': 'Enseignant : verrouiller avec le code',
  'knockout.teachers': 'Seul l’enseignant peut modifier ce tournoi',
};
