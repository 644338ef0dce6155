import { count } from './phrases';

export const ROOM = {
  'teacher.sections.lesson': 'Cette séance',

  'room.lessons.free.title': 'Séance libre',
  'room.lessons.free.blurb':
    'Vous choisissez l’activité. Le menu propose ce qui est coché dans « Paramètres » → « Jeux ».',
  'room.lessons.fair.title': 'Le jeu est-il équitable ?',
  'room.lessons.fair.blurb':
    'Dix manches contre l’ordinateur équitable montrent comment la chance s’équilibre.',
  'room.lessons.mystery.title': 'Trouve la règle mystère',
  'room.lessons.mystery.blurb':
    'Les élèves jouent dix manches, puis devinent la règle. Vous la dévoilez ensuite.',
  'room.lessons.random.title': 'Sais-tu jouer au hasard ?',
  'room.lessons.random.blurb':
    'Trente manches contre le télépathe montrent que chacun a ses habitudes.',
  'room.lessons.robot.title': 'Crée un robot',
  'room.lessons.robot.blurb':
    'Les élèves gravissent la tour des robots, puis créent des robots pour un championnat.',
  'room.plan.kind': 'Type de séance',
  'room.plan.oneMatch': 'Un seul match par élève',
  'room.plan.listedOnly': 'N’accepter que les noms de la liste',
  'room.games.alone':
    'Ces paramètres s’appliquent à cet ordinateur. Si vous commencez une séance libre ici, toute la salle aura aussi les jeux cochés.',
  'room.games.shared':
    'Votre séance libre propose les jeux cochés à toute la salle. Les autres paramètres s’appliquent à cet ordinateur.',
  'room.games.set':
    'Pour l’instant, c’est la séance « {lesson} » qui définit le menu. Ces paramètres s’appliquent à cet ordinateur en dehors de cette séance.',

  'room.noLesson': 'Aucune séance n’est en cours',
  'room.nobody': 'Les élèves apparaissent ici quand ils donnent leur nom.',
  'room.pause': 'Tout mettre en pause',
  'room.resume': 'Reprendre',
  'room.isPaused': `Tout le monde est en pause. La pause se terminera d’elle-même dans ${count('minutes', 'minute')} au plus.`,
  'room.slides': 'Afficher les diapositives',
  'room.worksheet': 'Fiche d’activité',
  'room.knockout.start': 'Commencer un tournoi',
  'room.knockout.continue': 'Continuer le tournoi en cours',
  'room.bring': 'Les faire passer à cette séance',
  'room.brought': 'Tout le monde passe à cette séance. Les manches déjà jouées sont conservées.',

  'room.register': 'Suivi de la classe',
  'room.register.done': `Ont terminé\u00a0: ${count('done', 'élève')} sur {pupils, number}`,
  'room.tile.notStarted': 'Pas commencé',
  'room.tile.progress': '{done, number} sur {of, number}',
  'room.tile.done': 'Terminé',
  'room.tile.finishing': 'Séance précédente',
  'room.tile.left': 'était sur {computer}',
  'room.strays.finishing': 'Encore dans un match de la séance précédente : {computers}.',
  'room.strays.otherLesson': 'Dans une autre séance : {computers}.',
  'room.strays.notSynced': 'Ordinateurs non synchronisés : {computers}.',
  'room.strays.notSaving':
    'Ordinateurs qui ne peuvent pas enregistrer les manches\u00a0: {computers}.',
  'room.strays.notPaused': 'Ordinateurs qui ne sont pas en pause : {computers}.',
  'room.strays.gone': 'Ordinateurs qui ne sont plus connectés : {computers}.',

  'room.names.waiting': `${count('count', 'nom tapé par un élève attend', 'noms tapés par des élèves attendent')} votre autorisation`,
  'room.names.about':
    'En mode kiosque ou dans une salle, les autres élèves voient un numéro à la place d’un nom tapé tant que vous ne l’avez pas autorisé.',
  'room.names.allow': 'Autoriser « {name} »',
  'room.names.allowAll': 'Autoriser tous ces noms',
  'room.names.allowed': `Les autres élèves peuvent maintenant voir ${count('count', 'nom')} de plus.`,
  'room.names.hidden': 'Joueur {number, number}',
  'room.needsCode':
    'Cet ordinateur est celui d’un élève. Pour faire cela ici, il faut le code enseignant.',
  'room.codeTypo':
    'Ce n’est pas un code enseignant. Vérifiez chaque caractère\u00a0: le code compte six groupes de quatre.',
  'room.codeOfOtherRoom': 'Ce code enseignant est celui d’une autre salle, ou il a été remplacé.',

  'room.lessonIs': 'Séance : {lesson}',
  'room.paused': 'En pause',
  'room.paused.look': 'Regarde ton enseignant. Ton jeu t’attend.',
  'room.paused.ends': `La pause se terminera d’elle-même dans ${count('minutes', 'minute')} au plus.`,
  'room.paused.lift': 'Enseignant : terminer la pause sur cet ordinateur',
  'room.notListed':
    'Ce nom n’est pas dans la liste de classe. Choisis ton nom, ou demande à ton enseignant.',
  'room.nextPlayer': 'Ton match est terminé. Quelqu’un d’autre va-t-il jouer (oui/non) ?',
  'greeting.newLesson': 'Une nouvelle séance a commencé : {lesson}',
  'greeting.resumed': 'Ton match reprend à la manche {round, number}.',
  'greeting.matchDone': 'Tu as déjà joué ton match. Dans cette séance, chacun n’en joue qu’un.',
  'greeting.hasRobots':
    'Quelqu’un qui s’appelle {name} a déjà créé un robot. Si ce n’était pas toi, choisis « Changer de joueur » et ajoute une lettre à ton nom.',

  'room.mysteryKept':
    'Les manches des autres élèves contre l’adversaire mystère sont cachées jusqu’à ce que ton enseignant dévoile la règle.',
  'room.slide.guesses': 'Quelle est la règle, d’après la classe ?',
  'room.slide.noGuesses': 'Personne n’a encore répondu.',
  'room.slide.reveal': 'La règle mystère est…',
  'room.slide.right': 'Bonnes réponses : {right, number} sur {guesses, number}.',
};
