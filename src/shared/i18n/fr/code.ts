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
    'L’appli accepte les réponses abrégées. Le programme exige le mot anglais entier, en minuscules.',
  'code.stricterDigits': 'L’appli ignore les espaces. Le programme exige le chiffre seul.',
  'code.step.import': 'Le programme charge ses outils de nombres aléatoires.',
  'code.step.table': 'Le programme garde ces mots pour plus tard.',
  'code.step.set': 'La variable {name} vaut maintenant {value}.',
  'code.step.input': 'Ta réponse {value} va dans la variable {name}.',
  'code.step.random': 'Le hasard met {value} dans la variable {name}.',
  'code.step.sealed':
    'La variable {name} reçoit une valeur au hasard. Elle reste scellée jusqu’à ton choix.',
  'code.step.wait': 'Le programme attend ta réponse ici.',
  'code.step.print': 'Le programme affiche : {text}',
  'code.step.true': 'La condition est vraie : les lignes en retrait s’exécutent.',
  'code.step.false': 'La condition est fausse : les lignes en retrait sont sautées.',
  'code.step.refused':
    'Cette ligne refuse ta réponse : le reste est vide ou ne contient pas que des chiffres.',
  'code.step.tooLong':
    'Python s’arrêterait ici sur une erreur. Sa limite de chiffres est {limit, number}.',
  'code.switch': 'Voir le code et Chasse aux bugs',
  'menu.places.code': 'Chasse aux bugs',
  'menu.blurbs.code': 'Répare six programmes.',
  'files.py': 'Programme Python',
  'files.java': 'Programme Java',
};
