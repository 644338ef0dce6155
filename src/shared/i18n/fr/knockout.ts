import { count } from './phrases';

export const KNOCKOUT = {
  'knockout.who': 'Qui joue ?',
  'knockout.add': 'Ajouter',
  'knockout.remove': 'Retirer {name}',
  'knockout.added': '{name} est maintenant dans la liste.',
  'knockout.removed': '{name} n’est plus dans la liste.',
  'knockout.count': count('count', 'joueur'),
  'knockout.limits': 'Il faut de {fewest, number} à {most, number} joueurs pour un tournoi.',
  'knockout.winsNeeded': 'Victoires nécessaires par match',
  'knockout.draw': 'Tirer le tableau au sort',
  'knockout.entrant': 'Joueur {number, number}',

  'knockout.stage':
    '{count, plural, =16 {Huitièmes de finale} =32 {Seizièmes de finale} =64 {32es de finale} one {Tour à # joueur} many {Tour à # joueurs} other {Tour à # joueurs}}',
  'knockout.quarterFinals': 'Quarts de finale',
  'knockout.semiFinals': 'Demi-finales',
  'knockout.final': 'Finale',
  'knockout.champion': 'Première place',
  'knockout.part': 'Page {number, number}',
  'knockout.bye': 'Passe d’office',
  'knockout.out': 'hors course',
  'knockout.absent': 'pas là',

  'knockout.versus': '{left} contre {right}',
  'knockout.play': 'Jouer',
  'knockout.isAbsent': '{name} n’est pas là',
  'knockout.undo': 'Annuler le dernier résultat',
  'knockout.end': 'Nouveau tournoi',
  'knockout.again': 'Rejouer avec les mêmes',
  'knockout.confirmEnd': 'Supprimer ce tournoi ? Les manches restent dans Résultats.',
  'knockout.bracket': 'Voir le tableau',
  'knockout.crown': 'Remettre la couronne',
  'knockout.won': '{name} gagne le tournoi !',
  'knockout.restore': 'Rétablir le tournoi précédent',
  'knockout.lock': 'Enseignant : verrouiller avec le code PIN',
  'knockout.teachers': 'Seul l’enseignant peut modifier ce tournoi',
};
