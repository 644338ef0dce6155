import { shape } from './phrases';

export const CODE = {
  'code.see': 'Voir le code',
  'code.save': 'Enregistrer le programme',
  'code.program': 'Le programme',
  'code.variables': 'Variables',
  'code.sealed': 'scellé',
  'code.back': 'Étape précédente',
  'code.forward': 'Étape suivante',
  'code.line': 'Ligne {line, number}',
  'code.stepOf': 'Étape {step, number} sur {steps, number}',
  'code.stricter':
    'L’application accepte les réponses abrégées. Le programme a besoin du mot anglais entier, en minuscules, comme rock pour pierre.',
  'code.stricterDigits':
    'L’application ignore les espaces autour de ta réponse. Le programme a besoin du chiffre seul.',
  'code.step.import': 'Le programme charge ses outils pour les nombres aléatoires.',
  'code.step.table': 'Le programme garde ces mots pour les retrouver plus tard.',
  'code.step.set': 'La variable {name} vaut maintenant {value}.',
  'code.step.input': 'Ta réponse {value} va dans la variable {name}.',
  'code.step.random': 'Un tirage au hasard met {value} dans la variable {name}.',
  'code.step.sealed':
    'La variable {name} reçoit une valeur au hasard. Elle reste scellée jusqu’à ton choix.',
  'code.step.wait': 'Le programme attend ta réponse ici.',
  'code.step.print': 'Le programme affiche : {text}',
  'code.step.true': 'La condition est vraie, donc les lignes indentées en dessous sont exécutées.',
  'code.step.false': 'La condition est fausse, donc les lignes indentées en dessous sont sautées.',
  'code.step.refused':
    'Cette ligne refuse ta réponse : ce qui reste est vide, ou contient autre chose que des chiffres.',
  'code.step.tooLong':
    'Python s’arrêterait ici sur une erreur. Sa limite de chiffres est {limit, number}.',
  'code.switch': '« Voir le code » et « Chasse aux bugs »',
  'code.off': 'Ton enseignant a désactivé les programmes et la chasse aux bugs.',
  'code.opened':
    'Le programme est ouvert. Parcours-le pas à pas avec les touches Page suivante et Page précédente.',
  'help.does.step': 'Parcourir le programme pas à pas, quand « Voir le code » est ouvert',
  'code.robot.try': 'Joue une manche, et la règle que ton robot utilise s’allumera.',
  'code.robot.round': `Manche {round, number}\u00a0: tu as joué ${shape('mine')}, et {name} a joué ${shape('theirs')}. {outcome, select, win {Tu as gagné\u00a0!} loss {Ton robot a gagné\u00a0!} other {Égalité.}}`,
  'code.robot.restart': 'Recommencer',
  'task.heading': 'Fiches de programmation',
  'task.title': 'Écris un programme : {exercise}',
  'task.classic':
    'L’ordinateur tire au hasard 1, 2 ou 3, pour pierre, feuille ou ciseaux. Ton programme doit demander le choix du joueur, puis dire qui gagne et pourquoi. Il doit redemander après une égalité ou un choix non valable.',
  'task.numbers':
    'L’ordinateur tire au hasard 0, 1 ou 2, pour ciseaux, pierre ou feuille. Ton programme doit demander le nombre du joueur, puis dire qui gagne. Il doit recommencer jusqu’à ce que le joueur tape 3.',
  'task.luck':
    'Ton programme doit tirer au hasard 0, 1 ou 2 pour le joueur et pour l’ordinateur. Ces nombres représentent pierre, feuille et ciseaux. Il doit ensuite dire qui gagne, et demander si l’on veut rejouer.',
  'task.integer':
    'Ton programme doit demander un texte, puis dire si c’est un nombre entier. Un entier est formé d’un ou de plusieurs chiffres, avec au plus un + ou un - devant. Il peut y avoir des espaces autour, mais pas à l’intérieur.',
  'task.sample': 'Exemple d’exécution',
  'task.cases': 'Cas de test',
  'task.howToTest':
    'Pour tester un cas, mets ses nombres dans ton programme à la place des nombres tirés au hasard.',
  'task.spaces': 'Le symbole ␣ représente une espace.',
  'task.numbersColumn': 'Nombres tirés',
  'task.typed': 'Tu tapes',
  'task.nothing': '(rien)',
  'task.prints': 'Le programme doit afficher',
  'task.passed': 'Réussi ?',
  'task.hunt.how':
    'Pour chaque bug, note ce que tu as vu, quelle ligne était fausse, et pourquoi ta correction marche.',
  'task.hunt.bug': 'Bug',
  'task.hunt.saw': 'Qu’est-ce qui n’allait pas ?',
  'task.hunt.line': 'Ligne',
  'task.hunt.why': 'Pourquoi ta correction marche-t-elle ?',
  'menu.places.code': 'Chasse aux bugs',
  'menu.blurbs.code': 'Répare six programmes bogués.',
  'files.py': 'Programme Python',
  'files.java': 'Programme Java',
};
