import { count, PUPILS, ROUNDS } from './phrases';

export const RESULTS = {
  'results.title': 'Résultats',
  'results.whose': 'Manches à afficher',
  'results.scopes.player': 'Ce joueur',
  'results.scopes.lesson': 'Cette séance',
  'results.scopes.all': 'Toutes les séances',
  'results.scopes.dates': 'Entre deux dates',
  'results.classes': 'Classes',
  'results.lessons': 'Séances',
  'results.from': 'Du',
  'results.to': 'Au',
  'results.date': '{day, date, medium}',
  'results.dateRange': 'Du {from, date, medium} au {to, date, medium}',
  'results.opponent': 'Adversaire',
  'results.robots': 'Robots',
  'results.seededKind': '{opponent}, avec une graine',
  'results.rounds': ROUNDS,
  'results.pupilCount': PUPILS,
  'results.cautions.mind-reader':
    'Le télépathe cherche à gagner : il ne faut pas s’attendre à un tiers pour chaque résultat.',
  'results.cautions.mystery': 'L’adversaire mystère n’est peut-être pas équitable.',
  'results.cautions.friend': 'Dans ces manches, les deux joueurs étaient des personnes.',
  'results.cautions.robot':
    'Les robots suivent des règles : il ne faut pas s’attendre à un tiers pour chaque résultat.',
  'results.mixedRules': 'Ces manches ont été jouées avec des règles mystères différentes.',
  'results.repeats': `Une graine répète les mêmes tirages, donc le test d’équité n’utilise que ${ROUNDS}.`,
  'results.exportLesson': 'Exporter cette séance',
  'results.exportAll': 'Exporter toutes les séances',
  'results.leftOut': 'Manches non comptées ici :',
  'results.leftOutKind': `{kind}\u00a0: ${ROUNDS}`,
  'results.counting': 'Comptage des manches',
  'results.empty': 'Il n’y a pas encore de manche ici',
  'results.howToFill':
    'Joue à « Classique », « Nombres », « Coup de chance » ou « Match », et tes manches apparaîtront ici.',
  'results.pupils': 'Élèves',
  'results.morePupils': 'Afficher plus d’élèves',
  'results.waiting': 'N’ont pas encore joué : {names}',
  'results.name': 'Nom',
  'results.noName': '(sans nom)',
  'results.roundsColumn': 'Manches',
  'results.sides.player': 'Joueur',
  'results.sides.opponent': 'Adversaire',
  'results.grid': 'Les neuf issues possibles d’une manche',
  'results.gridOutcome': '{outcome}.',
  'results.shares': 'Est-ce proche d’un tiers ?',
  'results.shareGroups.score': 'Résultats',
  'results.shareGroups.player': 'Signes du joueur',
  'results.shareGroups.opponent': 'Signes de l’adversaire',
  'results.expected':
    'Le trait marque un tiers : 33,3 %, soit {third, number, ::.#} sur {rounds, number}.',
  'results.fifths.grid': 'Les 25 issues d’une manche',
  'results.fifths.shares': 'Est-ce proche du hasard ?',
  'results.fifths.expected':
    'Les traits marquent le hasard : deux cinquièmes pour les victoires et les défaites, un cinquième pour les égalités et chaque signe.',
  'results.running': 'De plus en plus près d’un tiers',
  'results.runningChart':
    'Courbes de la proportion de victoires, d’égalités et de défaites depuis le début, manche après manche. Le tableau donne les mêmes nombres.',
  'results.band':
    'Dans au moins 19 séances sur 20, avec un ordinateur équitable, les trois courbes restent dans la bande grisée.',
  'results.logAxis': 'Manches (dix fois plus à chaque graduation)',
  'results.wholeShare': 'tout',
  'results.bandColumn': 'Intervalle attendu par hasard',
  'results.asTable': 'Tableau',
  'results.fairTitle': 'Cet ordinateur est-il équitable ?',
  'results.evenTitle': 'L’ami joue-t-il comme un ordinateur équitable ?',
  'results.method': 'Comment est-ce calculé ?',
  'results.evidence':
    '{what} : l’indice de preuve vaut {evidence, number, ::.#}. Il faut {needed, number} pour conclure.',
  'results.evidenceMethod':
    'L’indice de preuve dit combien de fois une autre cause explique les manches mieux que le hasard. Il est affiché jusqu’à un million. Même si l’on regarde sans arrêt, le hasard provoque une fausse alerte sur cet écran dans 1 séance sur 20 au plus.',

  'fairness.too-few': 'Il y a trop peu de manches pour le dire.',
  'fairness.needs': 'Le test demande au moins {needed, number} manches. Joue encore !',
  'fairness.even': 'Rien n’indique un signe préféré ou une régularité.',
  'fairness.doubtful': 'Hum, c’est suspect.',
  'fairness.uneven': 'Le jeu n’est presque sûrement pas équitable.',
  'fairness.caution.even': 'Cela ne prouve pas que le jeu est équitable.',
  'fairness.caution.doubtful':
    'Cela peut encore être le hasard. Joue d’autres manches pour le savoir.',
  'fairness.caution.uneven': 'Il est très peu probable que ce soit le hasard.',
  'fairness.luck': 'Le hasard seul peut donner cela.',
  'fairness.shares': 'L’adversaire a joué certains signes plus souvent que d’autres.',
  'fairness.order': 'Les coups de l’adversaire suivent une régularité.',
  'fairness.method':
    'Le test compare l’effectif de chaque signe à un tiers, et cherche une régularité dans les trois tableaux du coup suivant.',

  'next.title': 'Le coup suivant',
  'next.opponent': 'Ce que l’adversaire a joué ensuite',
  'next.player': 'Ce que le joueur a joué ensuite',
  'next.after.own': 'Après son propre coup',
  'next.after.other': 'Après le coup de l’autre',
  'next.after.outcome': 'Après sa victoire, égalité ou défaite',
  'next.even': 'Rien n’indique une forte régularité.',
  'next.doubtful': 'Peut-être une régularité.',
  'next.uneven': 'Une régularité nette !',
  'next.howToRead':
    'Choisis une ligne. Ses nombres indiquent combien de fois chaque signe a été joué à la manche suivante.',
  'next.method':
    'Chaque tableau compte les paires de manches qui se suivent dans un même match. Un signe préféré n’est pas une régularité, même s’il change à chaque match. Dans de nombreux matchs courts, seule une forte régularité peut donc être détectée.',

  'dots.title': 'Victoires de chaque élève',
  'dots.axis':
    'Victoires sur {rounds, plural, one {la première manche} many {la première série de # de manches} other {les # premières manches}}',
  'dots.pupil': 'Un élève',
  'dots.chance': 'Ce que prévoit le hasard',
  'dots.column': `${count('wins', 'victoire')}\u00a0: ${PUPILS}. Le hasard en prévoit {expected, number, ::.#}.`,
  'dots.short': `${count('pupils', 'élève n’a', 'élèves n’ont')} pas encore joué assez de manches`,

  'compare.open': 'Comparer',
  'compare.with': 'Comparer avec',
  'compare.title': 'Côte à côte',
  'compare.even': 'Rien n’indique une différence réelle.',
  'compare.doubtful': 'La différence est peut-être réelle.',
  'compare.uneven': 'La différence est presque sûrement réelle.',
  'compare.method':
    'Le test compare les points des deux diagrammes, et il en faut cinq de chaque côté. Il n’est pas utilisé pour les manches avec une graine, pour les matchs entre amis, ni quand les mêmes manches sont des deux côtés.',
  'results.group': 'Groupe {group}',
  'groups.title': 'Deux groupes',
  'groups.none': 'Aucun',
  'groups.nobody':
    'Les élèves apparaissent ici quand ils ont joué, ou quand la séance a une liste de classe.',
  'groups.halve': 'Partager en deux moitiés',
  'groups.save': 'Enregistrer et comparer',

  'replay.open': 'Revoir un match',
  'replay.hint': 'Choisir un nom permet de revoir les matchs de cet élève.',
  'replay.place': 'Match {place, number} sur {matches, number}',
  'replay.key': 'Le coup du joueur est en haut, celui de l’adversaire en bas.',
  'replay.earlier': 'Précédent',
  'replay.later': 'Suivant',

  'slides.names': 'Noms',
  'slides.fullScreen': 'Plein écran',

  'print.open': 'Enregistrer en PDF',
  'print.report': 'Rapport sur ces résultats',
  'print.paper': 'Format du papier',
  'print.papers.A4': 'A4',
  'print.papers.Letter': 'Lettre US',

  'sheet.date': 'Date',
  'sheet.me': 'Moi',
  'sheet.fair.1':
    'Écris victoire, égalité ou défaite dans chaque case. Combien des neuf cases sont des victoires pour toi ?',
  'sheet.fair.2': 'Tu vas jouer 10 manches. Combien penses-tu en gagner ? Pourquoi ?',
  'sheet.fair.3':
    'Regarde le graphique où chaque élève est un point. Les élèves qui ont le plus de victoires jouent-ils mieux ? Pourquoi ?',
  'sheet.fair.4':
    'Que devient la fréquence des victoires quand la classe joue de plus en plus de manches ?',
  'sheet.mystery.1':
    'Prépare une expérience. Que vas-tu jouer, et qu’est-ce que cela pourrait montrer ?',
  'sheet.mystery.2':
    'Regarde les résultats de la classe. Barre chaque règle qui ne peut pas être la bonne.',
  'sheet.mystery.3': 'Quelle est la bonne règle ? Quel graphique le montre ?',
  'sheet.mystery.4':
    'Un ordinateur peut-il jouer chaque signe aussi souvent que les autres, sans être équitable ? Comment ?',
  'sheet.random.1':
    'Si tu joues vraiment au hasard, combien de manches sur 30 le télépathe va-t-il gagner ?',
  'sheet.random.2':
    'Groupe « Coups inventés » : invente 30 coups. Groupe « Coups au dé » : lance un dé (1 ou 2 pour pierre, 3 ou 4 pour feuille, 5 ou 6 pour ciseaux). Note-les ici, puis joue-les.',
  'sheet.random.3': 'Quelle habitude le télépathe a-t-il trouvée dans tes coups ?',
  'sheet.random.4': 'Quel groupe a perdu le plus souvent ? Est-ce que cela peut être le hasard ?',
  'sheet.robot.if': 'Si…',
  'sheet.robot.play': 'alors je joue…',
  'sheet.robot.1':
    'Ouvre la Tour des robots. Bats les trois premiers robots. Quelle est la règle de chacun ?',
  'sheet.robot.2':
    'Imagine ton propre robot, puis crée-le. Il utilise la première règle qui s’applique.',
  'sheet.robot.3':
    'Envoie ton robot à l’assaut de la tour. Quel robot l’arrête ? Que vas-tu changer ?',
  'sheet.robot.4':
    'Regarde le championnat. Quels robots ont battu le tien ? L’écart avec le robot suivant peut-il être dû au hasard ?',
};
