import { count, shape } from './phrases';

const anyShape = (name: string): string =>
  `{${name}, select, rock {pierre} paper {feuille} lizard {lézard} spock {Spock} other {ciseaux}}`;

export const GAME = {
  joined: '{before} {next}',
  verbatim: '{text}',
  answered: '{question} {answer}',

  'shapeWord.rock': 'pierre',
  'shapeWord.paper': 'feuille',
  'shapeWord.scissors': 'ciseaux',
  'shapeWord.lizard': 'lézard',
  'shapeWord.spock': 'Spock',
  'shapes.lizard': 'Lézard',
  'shapes.spock': 'Spock',
  'reason.rock': 'La pierre casse les ciseaux.',
  'reason.paper': 'La feuille enveloppe la pierre.',
  'reason.scissors': 'Les ciseaux coupent la feuille.',
  'reason.lizard':
    '{loser, select, paper {Le lézard mange la feuille.} other {Le lézard empoisonne Spock.}}',
  'reason.spock':
    '{loser, select, rock {Spock désintègre la pierre.} other {Spock casse les ciseaux.}}',
  'reason.unusual':
    '{winner, select, rock {La pierre écrase le lézard.} paper {La feuille contredit Spock.} other {Les ciseaux coupent la queue du lézard.}}',

  'typed.rock':
    'pierre|pierres|la pierre|les pierres|une pierre|des pierres|roche|roches|la roche|une roche',
  'typed.paper':
    'feuille|feuilles|la feuille|les feuilles|une feuille|des feuilles|papier|papiers|le papier|un papier|du papier',
  'typed.scissors': 'ciseaux|ciseau|les ciseaux|le ciseau|des ciseaux|un ciseau',
  'typed.lizard': 'lézard|le lézard',
  'typed.spock': 'Spock',
  'typed.yes': 'oui|ouais',
  'typed.no': 'non',
  'typed.next': 'suivant',
  'typed.again': 'rejouer|oui',
  'typed.back': 'tour|non|retour à la tour',

  askName: 'Comment t’appelles-tu ?',
  noName: 'Joueur',
  nameTooLong: 'Un nom ne peut pas dépasser {limit, number} caractères.',
  hello: 'Bonjour, {name}',
  goodbye: 'Merci d’avoir joué, {name}',
  playAgain: 'Veux-tu rejouer (oui/non) ?',
  onlyYesOrNo: 'Désolé, je ne comprends que oui ou non.',
  invalidChoice: 'Ce choix n’est pas valable.',

  computer: 'l’ordinateur',
  'says.won': `{name} joue ${anyShape('mine')}, {rival} joue ${anyShape('theirs')}\u00a0: {winner} gagne\u00a0!`,
  'says.draw': `{name} joue ${anyShape('mine')}, {rival} joue ${anyShape('theirs')}\u00a0: égalité\u00a0!`,

  'classic.ask': 'Choisis pierre, feuille ou ciseaux :',
  'classic.askAgain': 'Écris pierre, feuille ou ciseaux :',
  'classic.computerChose': `Choix de l’ordinateur\u00a0: ${shape('shape')}`,
  'classic.draw': 'Égalité ! Choisis à nouveau.',
  'classic.win': 'Bravo ! Tu as gagné !',
  'classic.loss': 'Tu as perdu ! L’ordinateur gagne !',

  'numbers.ask': 'ciseaux (0), pierre (1), feuille (2), quitter (3) :',
  'numbers.win': `L’ordinateur joue ${shape('theirs')}. Tu joues ${shape('mine')}. Tu as gagné`,
  'numbers.draw': `L’ordinateur joue ${shape('theirs')}. Tu joues ${shape('mine')} aussi. Égalité`,
  'numbers.loss': `L’ordinateur joue ${shape('theirs')}. Tu joues ${shape('mine')}. Tu as perdu`,

  'integer.ask': 'Écris quelque chose :',
  'integer.is': 'Le nombre entier que tu as écrit est {value}',
  'integer.isNot': 'Tu n’as pas écrit un nombre entier',
  'integer.tooLong': 'C’est trop long : la limite est de {limit, number} caractères.',

  'match.askFriend': 'Comment s’appelle ton ami ou ton amie ?',
  'match.noFriendName': 'Ami',
  'match.ask': 'Manche {round, number} sur {rounds, number}',
  'match.round': 'Manche {round, number}',
  'chant.shoot': 'Go !',
  'friend.change': 'Tu peux changer de coup jusqu’à « Go ! »',
  'friend.lastTwoKeys': 'Les deux dernières touches jouent lézard et Spock.',
  'help.does.lastTwo': 'Jouer lézard ou Spock',
  'match.firstTo': `Le premier à ${count('wins', 'victoire')}`,
  'match.firstToPoints': `Premier à ${count('points', 'point', 'points')}`,
  'match.mostPoints': 'Marque le plus de points.',
  'match.points': `${count('points', 'point', 'points')}`,
  'match.finalPoints': 'Points : {name} {win, number}, {rival} {loss, number}.',
  'setup.points': 'Combien de points ?',
  'ruleSets.which': 'Quelles règles ?',
  'ruleSets.standard.title': 'Normal',
  'ruleSets.standard.blurb': 'Les trois signes habituels.',
  'ruleSets.lizard-spock.title': 'Lézard-Spock',
  'ruleSets.lizard-spock.blurb': 'Cinq signes, par Sam Kass et Karen Bryla.',
  'ruleSets.points.title': 'Points',
  'ruleSets.points.blurb': 'Gagner avec la pierre compte double.',
  'match.standing': '{name} {win, number}, {rival} {loss, number}.',
  'match.finalScore': `Score final\u00a0: ${count('win', 'victoire')}, ${count('draw', 'égalité')}, ${count('loss', 'défaite')}.`,
  'match.won': 'C’est {winner} qui gagne le match !',
  'match.computerWon': 'C’est l’ordinateur qui gagne le match !',
  'match.mindReaderWon': 'C’est le télépathe qui gagne le match !',
  'match.draw': 'Le match se termine par une égalité.',

  'mystery.kinds.never-paper': 'Il ne joue jamais feuille',
  'mystery.kinds.favourite': 'Il a un signe préféré',
  'mystery.kinds.copy': 'Il copie ton dernier coup',
  'mystery.kinds.cycle': 'Il joue les trois signes à tour de rôle',
  'mystery.kinds.fair': 'En fait, il est équitable',
  'mystery.rule': '{kind}.',
  'mystery.favours': `Son signe préféré, c’est ${shape('shape')}.`,
  'mystery.guessed': 'Ta réponse : « {kind} ».',
  'mystery.right': 'Bravo ! {rule}',
  'mystery.wrong': 'Ce n’est pas la bonne règle. Joue d’autres manches, puis réessaie.',
  'mystery.askTeacher': 'Retiens bien ta réponse ! Ton enseignant dévoilera la règle.',

  whichName: 'Plusieurs noms commencent comme ça. Choisis le tien.',
  playedBefore:
    'Quelqu’un qui s’appelle {name} a déjà joué ici. Si ce n’était pas toi, ajoute une lettre à ton nom.',
  ambiguous: 'Plusieurs réponses commencent comme ça. Écris la suite.',
  'says.you': '{name} (toi)',
  'says.left': '{name} (à gauche)',
  'says.right': '{name} (à droite)',
  'match.friendsScore': `Score final\u00a0: {name} {win, number}, {rival} {loss, number}, ${count('draw', 'égalité')}.`,
};
