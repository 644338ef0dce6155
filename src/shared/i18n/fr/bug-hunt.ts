import { count } from './phrases';

export const BUG_HUNT = {
  'room.lessons.bug.title': 'Trouve le bug',
  'room.lessons.bug.blurb':
    'Les élèves testent six programmes bogués, trouvent chaque erreur et la corrigent.',

  'hunt.invite':
    'Six jeux ne marchent plus, et un bug se cache dans chacun. Sauras-tu tous les attraper ?',
  'hunt.count': `Tu as attrapé ${count('caught', 'bug')} sur {bugs, number}.`,
  'hunt.allCaught': 'Tu as attrapé les six bugs. Tu es un as du débogage !',
  'hunt.isCaught': 'Attrapé !',
  'hunt.title': 'Bug {number, number} : {name}',
  'hunt.all': 'Tous les bugs',
  'hunt.next': 'Bug suivant',
  'hunt.test': 'Tester le jeu',
  'hunt.banana': 'Banane',
  'hunt.run': 'Lancer {rounds, number} fois',
  'hunt.ran': 'Le jeu a été lancé {rounds, number} fois.',
  'hunt.output': 'Ce que le programme a affiché',
  'hunt.grid': 'Ce que le jeu a répondu',
  'hunt.you': 'Toi',
  'hunt.computer': 'Ordinateur',
  'hunt.bars': 'Les choix de l’ordinateur',
  'hunt.pickCount': '{shape} : {count, number}.',
  'hunt.endings.win': 'Tu gagnes',
  'hunt.endings.loss': 'Tu perds',
  'hunt.endings.draw': 'On rejoue',
  'hunt.endings.refused': 'Refusé',
  'hunt.endings.stopped': 'Il s’arrête',
  'hunt.untested': 'Pas testé',
  'hunt.wrong': 'Faux !',
  'hunt.pickLine': 'Dans quelle ligne est le bug ?',
  'hunt.point': 'Le bug est à la ligne {line, number}',
  'hunt.cleared': 'Pas de bug ici',
  'hunt.testFirst': 'Teste d’abord le jeu. Qu’est-ce qui ne va pas ?',
  'hunt.findLine': 'Qu’est-ce qui ne va pas ? Choisis la ligne responsable.',
  'hunt.notThere': 'La ligne {line, number} est correcte. {role}',
  'hunt.clue': 'Indice : {clue}',
  'hunt.lookIn': 'Regarde les lignes {first, number} à {last, number}.',
  'hunt.lookAt': 'Regarde la ligne {line, number}.',
  'hunt.found': 'Tu as trouvé le bug !',
  'hunt.whichFix': 'Quelle correction va marcher ?',
  'hunt.chooseFix': 'Choisir une correction',
  'hunt.otherFix': 'Essayer une autre correction',
  'hunt.failedFix': 'Tu as déjà essayé celle-ci.',
  'hunt.fixed': 'Ta correction est dans le programme.',
  'hunt.testFix': 'Est-ce que ça marche ? Lance le jeu mille fois pour le savoir.',
  'hunt.failed': 'Le jeu ne marche toujours pas.',
  'hunt.caught': 'Tu as attrapé le bug !',
  'hunt.help':
    'Teste le jeu qui ne marche pas, trouve la ligne du bug, choisis une correction, puis relance le jeu.',
  'help.does.test': 'Jouer pierre, feuille, ciseaux ou banane',
  'help.does.line': 'Choisir une ligne du programme',

  'hunt.lines.import': 'Elle charge les outils pour les nombres aléatoires.',
  'hunt.lines.shapes': 'Elle range les signes dans une liste, aux numéros 0, 1 et 2.',
  'hunt.lines.loop': 'Elle répète les lignes indentées, une fois par manche.',
  'hunt.lines.pick': 'Elle tire l’un des trois signes, à chaque manche.',
  'hunt.lines.input': 'Elle garde ta réponse telle que tu l’as écrite.',
  'hunt.lines.check': 'Elle ne laisse passer que pierre, feuille et ciseaux.',
  'hunt.lines.tie': 'Elle vérifie si les deux signes sont les mêmes.',
  'hunt.lines.win': 'Elle vérifie un cas où tu dois vraiment gagner.',
  'hunt.lines.else': 'Ses lignes sont exécutées quand aucune condition au-dessus n’est vraie.',
  'hunt.lines.continue': 'Elle fait revenir au début de la boucle.',
  'hunt.lines.print':
    'Elle affiche seulement un texte. Une autre ligne décide quand elle est exécutée.',

  'hunt.bugs.range.name': 'Riquiqui',
  'hunt.bugs.range.report': '« Je joue toujours pierre, et je ne perds jamais ! »',
  'hunt.bugs.range.clue': 'Une barre reste vide. Quelle ligne choisit le signe de l’ordinateur ?',
  'hunt.bugs.range.fixes':
    '{fix, select, a {Tirer le numéro 1 ou 2.} b {Tirer le numéro 0, 1 ou 2.} other {Toujours tirer le numéro 2.}}',
  'hunt.bugs.range.a':
    'La feuille est revenue, mais les ciseaux ont disparu. Une liste commence au numéro 0.',
  'hunt.bugs.range.b':
    'La feuille est le numéro 2 de la liste, et les nombres aléatoires s’arrêtaient à 1.',
  'hunt.bugs.range.c':
    'De 2 à 2, il n’y a qu’un seul nombre, donc l’ordinateur joue toujours feuille.',

  'hunt.bugs.once.name': 'Dodo',
  'hunt.bugs.once.report': '« Après une manche, je sais comment gagner à tous les coups. »',
  'hunt.bugs.once.clue': 'Une seule barre grandit. Combien de fois l’ordinateur choisit-il ?',
  'hunt.bugs.once.fixes':
    '{fix, select, a {Tirer deux fois, puis commencer les manches.} b {Tirer autrement, puis commencer les manches.} other {Commencer une manche, puis tirer.}}',
  'hunt.bugs.once.a':
    'Le deuxième tirage remplace le premier. Les deux ont encore lieu avant la boucle.',
  'hunt.bugs.once.b':
    'C’est une autre façon de tirer au hasard, mais elle n’est toujours exécutée qu’une fois.',
  'hunt.bugs.once.c':
    'Avant la boucle, une ligne est exécutée une seule fois. Dans la boucle, elle l’est à chaque manche.',

  'hunt.bugs.winner.name': 'Pirouette',
  'hunt.bugs.winner.report': '« J’aurais dû gagner cette manche. Le jeu dit que j’ai perdu ! »',
  'hunt.bugs.winner.clue':
    'Regarde la pierre et la feuille dans la grille. Laquelle devrait gagner ?',
  'hunt.bugs.winner.fixes':
    '{fix, select, a {Tu gagnes si tu as la feuille et l’ordinateur la pierre.} b {Tu gagnes si tu as la feuille et l’ordinateur les ciseaux.} other {Tu gagnes si tu as la feuille, ou si l’ordinateur a la pierre.}}',
  'hunt.bugs.winner.a':
    'Les deux signes étaient inversés. Tu gagnes quand ta feuille enveloppe la pierre.',
  'hunt.bugs.winner.b':
    'Maintenant, ta feuille bat les ciseaux, et elle perd toujours contre la pierre.',
  'hunt.bugs.winner.c':
    'Avec « or », il suffit qu’une moitié soit vraie. Pour gagner, il faut les deux : utilise « and ».',

  'hunt.bugs.anything.name': 'Glouton',
  'hunt.bugs.anything.report': '« J’ai écrit n’importe quoi, et le jeu a continué. »',
  'hunt.bugs.anything.clue': 'Une banane n’est pas un signe. Quelle ligne devrait la refuser ?',
  'hunt.bugs.anything.fixes':
    '{fix, select, a {Mettre les trois signes entre parenthèses et comparer une fois.} b {Comparer trois fois. Les trois doivent correspondre.} other {Comparer trois fois. Un seul doit correspondre.}}',
  'hunt.bugs.anything.a':
    'Python transforme la partie entre parenthèses en "rock", donc seule la pierre est acceptée.',
  'hunt.bugs.anything.b':
    'Aucune réponse ne peut être les trois signes à la fois, donc rien n’est accepté.',
  'hunt.bugs.anything.c':
    'Tout seul, "paper" compte toujours comme vrai. Chaque partie a besoin de son propre ==.',

  'hunt.bugs.spelling.name': 'Coquille',
  'hunt.bugs.spelling.report': '« Il y a un signe que je n’arrive jamais à battre. »',
  'hunt.bugs.spelling.clue': 'Lis les signes de l’ordinateur lettre par lettre.',
  'hunt.bugs.spelling.fixes':
    '{fix, select, a {Ajouter le s qui manque et mettre une majuscule.} b {Ajouter le s qui manque.} other {Ajouter le s qui manque et retirer le dernier s.}}',
  'hunt.bugs.spelling.a':
    'Pour Python, "Scissors" avec un S majuscule n’est pas la même chose que "scissors".',
  'hunt.bugs.spelling.b': 'Deux textes ne sont égaux que si toutes leurs lettres sont les mêmes.',
  'hunt.bugs.spelling.c': 'Les autres lignes disent "scissors", avec un s à la fin.',

  'hunt.bugs.tie.name': 'Trop-Pressé',
  'hunt.bugs.tie.report': '« On a tous les deux joué feuille. Comment j’ai pu perdre ? »',
  'hunt.bugs.tie.clue': 'Le jeu remarque une égalité. Que devrait-il faire ensuite ?',
  'hunt.bugs.tie.fixes':
    '{fix, select, a {Après une égalité, revenir au début de la boucle.} b {Après une égalité, sortir de la boucle.} other {Après une égalité, passer à la ligne suivante.}}',
  'hunt.bugs.tie.a':
    '« continue » fait revenir au début de la boucle, donc on rejoue après une égalité.',
  'hunt.bugs.tie.b':
    '« break » fait sortir de la boucle, donc la première égalité arrête tout le jeu.',
  'hunt.bugs.tie.c':
    '« pass » ne fait rien, donc une égalité mène encore à "You lose!" (tu perds).',
};
