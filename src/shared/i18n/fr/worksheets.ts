export const WORKSHEETS = {
  'print.answers': 'Corrigé',
  'print.answersFor': 'Corrigé : {title}',

  'sheet.result': 'Résultat',
  'sheet.howMany': 'Nombre',
  'sheet.relativeFrequency': 'Fréquence',
  'sheet.fair.results': 'Joue tes 10 manches. Note chacune d’elles, puis compte tes résultats.',
  'sheet.mystery.results':
    'Joue 10 manches. Note tes coups et ceux de l’adversaire, puis compte les siens.',
  'sheet.random.results': 'Compte tes résultats.',
  'sheet.robot.results': 'Joue 10 manches contre ton robot. Compte tes résultats.',

  'answers.differ': 'Chaque élève a ses propres résultats.',
  'answers.fair.1':
    'Trois cases sur neuf sont des victoires, donc la probabilité de gagner est 1/3.',
  'answers.fair.2': 'Environ 3 ou 4, car un tiers des manches sont des victoires.',
  'answers.fair.3':
    'Non. Dans une classe de 30, le hasard seul donne six victoires ou plus à environ 2 élèves, et une seule ou aucune à environ 3 élèves.',
  'answers.fair.4':
    'Elle varie beaucoup au début. Puis elle se stabilise près de la probabilité, 1/3.',
  'answers.mystery.1':
    'Par exemple, jouer pierre dix fois. Un adversaire qui copie jouera pierre à partir de la deuxième manche.',
  'answers.mystery.signs.never-paper': 'La barre de la feuille est vide chez l’adversaire.',
  'answers.mystery.signs.favourite': 'Une des barres de l’adversaire dépasse largement un tiers.',
  'answers.mystery.signs.copy': 'Son coup suivant est toujours le dernier coup de l’élève.',
  'answers.mystery.signs.cycle':
    'Son coup suivant se déduit toujours de son propre coup précédent.',
  'answers.mystery.signs.fair': 'Aucun des autres indices n’apparaît.',
  'answers.mystery.3': 'La dernière diapositive de la séance dévoile la règle.',
  'answers.mystery.4':
    'Oui. Il peut jouer les trois signes à tour de rôle. Chacun représente alors un tiers de ses coups, mais on peut prévoir le suivant.',
  'answers.random.1': 'Environ 10. Personne ne peut deviner des coups vraiment joués au hasard.',
  'answers.random.3':
    'Les habitudes courantes sont d’avoir un signe préféré, de ne presque jamais répéter un coup et de changer après une défaite.',
  'answers.random.4':
    'Souvent le groupe des coups inventés, car ils suivent des habitudes. Avec une seule classe, l’écart peut souvent être dû au hasard.',
  'answers.robot.1':
    'Caillou joue toujours pierre. Tournis joue ce qui bat son propre dernier coup. Copieur rejoue le dernier coup de l’élève.',
  'answers.robot.2':
    'Par exemple, la règle « Ce qui bat son dernier coup » permet de battre Caillou.',
  'answers.robot.4':
    'Un petit écart peut être dû au hasard. On peut relancer le championnat pour voir si l’ordre change.',
  'sheet.pay.1':
    'Gagner avec la pierre donne 2 points, et sinon 1. Ceux de l’adversaire comptent contre toi. Quel signe rapportera le plus ? Le moins ? Joue 30 manches en essayant les trois.',
  'sheet.pay.2':
    'Écris dans chaque case les points que tu gagnes ou perds. La moyenne d’une ligne est l’espérance de ce signe.',
  'sheet.pay.mean': 'Moyenne',
  'sheet.pay.3':
    'Regarde le graphique de la classe. Où se stabilise la courbe de chaque signe ? Compare avec ton tableau.',
  'sheet.pay.4':
    'Dans le labo du hasard, donne ton mélange à l’adversaire. Note chaque mélange essayé et le signe qui le bat. Lequel est imbattable ?',
  'sheet.pay.harder': 'Plus difficile : calcule l’espérance de chaque signe contre ce mélange.',
  'answers.pay.1':
    'La pierre rapporte le plus. Les ciseaux rapportent le moins, car ils perdent 2 points contre la pierre.',
  'answers.pay.3': 'Près des espérances : pierre à +1/3, feuille à 0 et ciseaux à −1/3.',
  'answers.pay.4':
    '1 pierre, 2 feuilles et 1 ciseaux. Un mélange avec beaucoup de pierre est battu par la feuille.',
  'answers.pay.harder':
    'Les trois valent 0. En quatre manches, la pierre perd 1 deux fois et gagne 2 une fois. La feuille gagne 1 et perd 1. Les ciseaux perdent 2 une fois et gagnent 1 deux fois.',
  'sheet.fair.aim': 'Objectif : comparer la fréquence des victoires à la probabilité de gagner.',
  'sheet.fair.harder':
    'Plus difficile : tu joues deux manches. Quelle est la probabilité de gagner les deux ?',
  'answers.fair.harder': '1/3 × 1/3 = 1/9, car la première manche n’a aucun effet sur la seconde.',
  'sheet.mystery.aim':
    'Objectif : se servir des fréquences comme preuves pour écarter les idées fausses.',
  'sheet.mystery.harder':
    'Plus difficile : quelle est la probabilité qu’un ordinateur équitable ne joue pas feuille en 3 manches ? 3 manches suffisent-elles ?',
  'answers.mystery.harder':
    '2/3 × 2/3 × 2/3 = 8/27, soit environ 30 %. Cela arrive souvent par hasard, donc 3 manches ne suffisent pas.',
  'sheet.random.aim':
    'Objectif : découvrir si l’on peut donner à chaque signe la même probabilité à chaque coup.',
  'sheet.random.harder':
    'Plus difficile : avec un dé, quelle est la probabilité de répéter le coup précédent ? Combien de fois l’as-tu fait ?',
  'answers.random.harder':
    '1/3, soit environ 10 fois en 30 coups. Les coups inventés se répètent souvent moins.',
  'sheet.robot.aim':
    'Objectif : écrire une stratégie sous forme d’algorithme, la tester et l’améliorer.',
  'sheet.robot.harder':
    'Plus difficile : existe-t-il un algorithme qu’aucun robot ne peut battre à la longue ? Explique.',
  'answers.robot.harder':
    'Oui : jouer au hasard, avec une probabilité de 1/3 pour chaque signe. Mais il ne bat aucun robot non plus.',
  'sheet.bug.aim':
    'Objectif : tester un programme pour trouver l’erreur de son algorithme, puis la corriger.',
  'sheet.bug.harder':
    'Plus difficile : quels bugs se voient en une manche, et lesquels en demandent beaucoup ? Pourquoi ?',
  'answers.bug.harder':
    'Une manche peut montrer les bugs 3 à 6. Les bugs 1 et 2 ne changent que les probabilités des coups de l’ordinateur : il en faut beaucoup.',
  'sheet.pay.aim': 'Objectif : utiliser les probabilités pour calculer l’espérance de chaque coup.',
};
