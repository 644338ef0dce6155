import { count, shape, WINS } from './phrases';

export const GAME = {
  joined: '{before} {next}',
  verbatim: '{text}',
  answered: '{question} {answer}',

  'shapeWord.rock': 'Stein',
  'shapeWord.paper': 'Papier',
  'shapeWord.scissors': 'Schere',
  'reason.rock': 'Stein macht Schere stumpf.',
  'reason.paper': 'Papier wickelt Stein ein.',
  'reason.scissors': 'Schere schneidet Papier.',

  'typed.rock': 'Stein|Steine|der Stein|den Stein|ein Stein|einen Stein|die Steine',
  'typed.paper': 'Papier|Papiere|das Papier|ein Papier|die Papiere',
  'typed.scissors': 'Schere|Scheren|die Schere|eine Schere|die Scheren',
  'typed.yes': 'ja|jo|jep',
  'typed.no': 'nein|nee|nö',
  'typed.next': 'weiter',
  'typed.again': 'noch mal|nochmal|ja',

  askName: 'Wie heißt du?',
  noName: 'Gast',
  nameTooLong: 'Ein Name darf höchstens {limit, number} Zeichen haben.',
  hello: 'Hallo, {name}',
  goodbye: 'Danke fürs Spielen, {name}',
  playAgain: 'Willst du noch mal spielen (ja/nein)?',
  onlyYesOrNo: 'Tut mir leid, ich verstehe nur ja oder nein.',
  invalidChoice: 'Das ist keine gültige Antwort.',

  computer: 'Computer',
  'says.won': `{name} sagt ${shape('mine')}, {rival} sagt ${shape('theirs')}: {winner} gewinnt!`,
  'says.draw': `{name} sagt ${shape('mine')}, {rival} sagt ${shape('theirs')}: Unentschieden!`,

  'classic.ask': 'Wähle Stein, Papier oder Schere:',
  'classic.askAgain': 'Gib Stein, Papier oder Schere ein:',
  'classic.computerChose': `Der Computer wählt: ${shape('shape')}`,
  'classic.draw': 'Unentschieden! Wähle noch mal.',
  'classic.win': 'Glückwunsch! Du gewinnst!',
  'classic.loss': 'Verloren! Der Computer gewinnt!',

  'numbers.ask': 'Schere (0), Stein (1), Papier (2), Beenden (3):',
  'numbers.win': `Der Computer hat ${shape('theirs')}. Du hast ${shape('mine')}. Gewonnen!`,
  'numbers.draw': `Der Computer hat ${shape('theirs')}. Du hast auch ${shape('mine')}. Unentschieden!`,
  'numbers.loss': `Der Computer hat ${shape('theirs')}. Du hast ${shape('mine')}. Verloren!`,

  'integer.ask': 'Tippe etwas ein:',
  'integer.is': 'Du hast die ganze Zahl {value} eingegeben',
  'integer.isNot': 'Du hast keine ganze Zahl eingegeben',
  'integer.tooLong': 'Das ist zu lang. Erlaubt sind höchstens {limit, number} Zeichen.',

  'match.askFriend': 'Wer spielt mit dir?',
  'match.noFriendName': 'Gast 2',
  'match.ask': 'Runde {round, number} von {rounds, number}',
  'match.round': 'Runde {round, number}',
  'match.firstTo': `Wer zuerst ${WINS} hat`,
  'match.standing': '{name} {win, number}, {rival} {loss, number}.',
  'match.finalScore': `Endstand: ${count('win', 'Sieg', 'Siege')}, {draw, number} Unentschieden, ${count('loss', 'Niederlage', 'Niederlagen')}.`,
  'match.won': '{winner} gewinnt das Match!',
  'match.draw': 'Das Match endet unentschieden.',

  'mystery.kinds.never-paper': 'Er spielt nie Papier',
  'mystery.kinds.favourite': 'Er hat ein Lieblingszeichen',
  'mystery.kinds.copy': 'Er macht deinen letzten Zug nach',
  'mystery.kinds.cycle': 'Er spielt die drei Zeichen der Reihe nach',
  'mystery.kinds.fair': 'Er ist doch fair',
  'mystery.rule': '{kind}.',
  'mystery.favours': `Sein Lieblingszeichen ist ${shape('shape')}.`,
  'mystery.guessed': 'Deine Vermutung: {kind}.',
  'mystery.right': 'Richtig! {rule}',
  'mystery.wrong': 'Das ist nicht die Regel. Spiel noch ein paar Runden und rate dann noch mal.',
  'mystery.askTeacher': 'Merk dir deine Vermutung! Deine Lehrkraft verrät später die Regel.',

  whichName: 'Mehrere Namen fangen so an. Wähle deinen Namen aus.',
  playedBefore:
    'Jemand mit dem Namen {name} hat hier schon gespielt. Warst du das nicht? Dann häng einen Buchstaben an deinen Namen an.',
  ambiguous: 'Das passt zu mehreren Antworten. Tippe noch mehr Buchstaben ein.',
  'says.you': '{name} (du)',
  'says.left': '{name} (links)',
  'says.right': '{name} (rechts)',
  'match.friendsScore':
    'Endstand: {name} {win, number}, {rival} {loss, number}, {draw, number} Unentschieden.',
};
