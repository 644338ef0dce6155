export const QUIZ = {
  'quiz.invite': 'La séance se termine par trois questions.',
  'quiz.open': 'Répondre aux questions',
  'quiz.number': 'Question {number, number} sur {of, number}',
  'quiz.send': 'C’est ma réponse',
  'quiz.thanks': 'Merci ! Ton enseignant va corriger les réponses avec la classe.',
  'quiz.askNow': 'Poser les questions maintenant',
  'quiz.asked': 'Les élèves peuvent maintenant répondre aux questions sans finir l’activité.',
  'quiz.todo.guess': 'Règle à deviner',
  'quiz.todo.questions': 'Questions à finir',
  'quiz.slides.answers': 'Qu’a répondu la classe ?',
  'quiz.slides.rightAnswers': 'Les bonnes réponses',

  'quiz.due.question': 'L’ordi équitable a joué pierre cinq fois de suite. Que va-t-il jouer ?',
  'quiz.due.choices':
    '{choice, select, a {Feuille, c’est son tour} b {Encore pierre, la série continue} other {Les trois sont aussi probables}}',
  'quiz.due.why': 'L’ordi n’a pas de mémoire. Chaque signe a toujours une probabilité d’un tiers.',
  'quiz.skill.question':
    'Un élève a battu l’ordi équitable 7 fois sur 10, un autre 2 fois. Qui gagnera le plus ensuite ?',
  'quiz.skill.choices':
    '{choice, select, a {Le premier, qui joue mieux} b {Ils ont les mêmes chances} other {Le second, car la chance doit tourner}}',
  'quiz.skill.why':
    'Personne ne peut être fort contre un ordi équitable. L’écart venait du hasard.',
  'quiz.settle.question':
    'Tu joues contre l’ordi équitable. Quand tes victoires seront-elles sans doute proches d’un tiers ?',
  'quiz.settle.choices':
    '{choice, select, a {Après 3 000 manches} b {Après 3 manches} other {Le nombre de manches ne change rien}}',
  'quiz.settle.why':
    'Plus il y a de manches, plus la fréquence se rapproche en général de la probabilité.',

  'quiz.even.question':
    'Un adversaire joue chaque signe aussi souvent. Est-il forcément équitable ?',
  'quiz.even.choices':
    '{choice, select, a {Oui, des barres égales le prouvent} b {Non, il peut suivre un motif} other {Oui, si tu gagnes autant que tu perds}}',
  'quiz.even.why':
    'Jouer les signes à tour de rôle donne aussi des barres égales, mais on devine la suite.',
  'quiz.few.question':
    'En trois manches, un adversaire n’a pas joué feuille. Qu’est-ce que cela montre ?',
  'quiz.few.choices':
    '{choice, select, a {Il ne joue jamais feuille} b {Feuille va forcément sortir} other {Pas grand-chose encore}}',
  'quiz.few.why':
    'Un adversaire équitable fait cela environ 3 fois sur 10. Il faut plus de manches.',
  'quiz.disprove.question':
    'Ton idée est « Il ne joue jamais feuille ». Que faut-il pour prouver qu’elle est fausse ?',
  'quiz.disprove.choices':
    '{choice, select, a {Feuille, une seule fois} b {Feuille, beaucoup de fois} other {Dix manches sans feuille}}',
  'quiz.disprove.why': 'Un seul contre-exemple suffit pour écarter une idée.',

  'quiz.runs.question': 'Tu tires trois coups avec un dé. Quel ordre exact est le plus probable ?',
  'quiz.runs.choices':
    '{choice, select, a {Pierre, pierre, pierre} b {Feuille, pierre, ciseaux} other {Les deux sont aussi probables}}',
  'quiz.runs.why': 'Chaque ordre exact sort 1 fois sur 27. Le vrai hasard se répète souvent.',
  'quiz.reader.question': 'Comment le télépathe bat-il les gens ?',
  'quiz.reader.choices':
    '{choice, select, a {Il trouve des habitudes dans leurs coups passés} b {Il regarde d’abord leur coup} other {Il a juste de la chance}}',
  'quiz.reader.why':
    'Il scelle son choix avant ton coup. Il ne peut donc utiliser que tes coups passés.',
  'quiz.dice.question':
    'Tu tires 30 coups avec un dé. Combien de manches le télépathe va-t-il gagner ?',
  'quiz.dice.choices': '{choice, select, a {Aucune} b {Environ 10} other {Environ 15}}',
  'quiz.dice.why':
    'Le hasard ne se devine pas. Victoire, égalité et défaite ont chacune une probabilité d’un tiers.',

  'quiz.order.question':
    'Règle 1 : joue toujours pierre. Règle 2 : si tu as perdu, joue feuille. Ce robot vient de perdre. Que joue-t-il ?',
  'quiz.order.choices': '{choice, select, a {Pierre} b {Feuille} other {L’un des deux, au hasard}}',
  'quiz.order.why': 'Un algorithme suit un ordre. Le robot joue la première règle qui s’applique.',
  'quiz.copy.question':
    'Un robot copie ton dernier coup. Tu viens de jouer pierre. Qu’est-ce qui le bat ensuite ?',
  'quiz.copy.choices': '{choice, select, a {Pierre} b {Feuille} other {Ciseaux}}',
  'quiz.copy.why': 'Le robot va jouer pierre, et la feuille enveloppe la pierre.',
  'quiz.unbeatable.question': 'Quel robot aucun autre ne peut-il battre à la longue ?',
  'quiz.unbeatable.choices':
    '{choice, select, a {Celui qui a le plus de règles} b {Celui qui a gagné le championnat} other {Un robot qui joue au hasard}}',
  'quiz.unbeatable.why':
    'Un motif peut être trouvé et battu. Des coups au hasard n’ont pas de motif.',

  'quiz.once.question': 'Tu testes un jeu une fois, et il marche. Que sais-tu ?',
  'quiz.once.choices':
    '{choice, select, a {Il n’a aucun bug} b {Ce cas-là marche} other {Il marche si le joueur fait attention}}',
  'quiz.once.why':
    'Un test ne vérifie que le cas essayé. Certains bugs ne se voient qu’après beaucoup de manches.',
  'quiz.loop.question':
    'L’ordi choisit son signe sur une ligne avant la boucle. Que se passe-t-il ?',
  'quiz.loop.choices':
    '{choice, select, a {Il joue le même signe à chaque manche} b {Il choisit de nouveau à chaque manche} other {Le programme s’arrête sur une erreur}}',
  'quiz.loop.why': 'Avant la boucle, une ligne est exécutée une seule fois.',
  'quiz.banana.question': 'Pourquoi tester le jeu avec la réponse « banane » ?',
  'quiz.banana.choices':
    '{choice, select, a {C’est inutile, personne ne taperait ça} b {Pour apprendre un nouveau signe à l’ordi} other {Pour vérifier que le jeu la refuse}}',
  'quiz.banana.why':
    'Les joueurs se trompent. De bons tests essaient donc aussi des saisies non valides.',

  'quiz.pays.question':
    'Gagner avec pierre vaut 2 points. Quel coup rapporte le plus contre l’ordi équitable ?',
  'quiz.pays.choices':
    '{choice, select, a {Pierre, car elle gagne plus souvent} b {Pierre, car ses victoires valent plus} other {Les trois rapportent autant}}',
  'quiz.pays.why':
    'Chaque signe gagne une manche sur trois, mais la pierre a la plus grande espérance.',
  'quiz.mean.question':
    'L’espérance de la pierre est d’un tiers de point par manche. Qu’est-ce que cela veut dire ?',
  'quiz.mean.choices':
    '{choice, select, a {C’est ton gain moyen sur beaucoup de manches} b {Tu gagnes pile 1 point toutes les 3 manches} other {Avec pierre, tu ne peux pas perdre}}',
  'quiz.mean.why': 'Une espérance est une moyenne. Aucune manche ne la rapporte à elle seule.',
  'quiz.mix.question':
    'Le gain de la pierre est doublé. Quel signe le mélange imbattable joue-t-il le plus ?',
  'quiz.mix.choices': '{choice, select, a {Pierre} b {Ciseaux} other {Feuille}}',
  'quiz.mix.why': 'Ce gain pousse l’autre à jouer pierre, et la feuille bat la pierre.',
};
