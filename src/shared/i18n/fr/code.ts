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
  'menu.places.code': 'Chasse aux bugs',
  'menu.blurbs.code': 'Répare six programmes bogués.',
  'files.py': 'Programme Python',
  'files.java': 'Programme Java',
};
