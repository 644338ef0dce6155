import { PUPILS, ROUNDS, WINS } from './phrases';

export const RESULTS = {
  'results.title': 'Ergebnisse',
  'results.whose': 'Wessen Runden?',
  'results.scopes.player': 'Dieser Spieler',
  'results.scopes.lesson': 'Diese Stunde',
  'results.scopes.all': 'Alle Stunden',
  'results.scopes.dates': 'Zeitraum',
  'results.classes': 'Klassen',
  'results.lessons': 'Stunden',
  'results.from': 'Von',
  'results.to': 'Bis',
  'results.date': '{day, date, medium}',
  'results.dateRange': '{from, date, medium} bis {to, date, medium}',
  'results.opponent': 'Gegner',
  'results.robots': 'Roboter',
  'results.seededKind': '{opponent}, mit Startwert',
  'results.rounds': ROUNDS,
  'results.pupilCount': PUPILS,
  'results.cautions.mind-reader':
    'Der Gedankenleser will gewinnen. Deshalb ist hier nicht je ein Drittel zu erwarten.',
  'results.cautions.mystery': 'Der Rätselgegner ist vielleicht unfair.',
  'results.cautions.friend': 'In diesen Runden haben zwei Menschen gegeneinander gespielt.',
  'results.cautions.robot':
    'Roboter folgen Regeln. Deshalb ist hier nicht je ein Drittel zu erwarten.',
  'results.mixedRules': 'In diesen Runden galten verschiedene Geheimregeln.',
  'results.repeats': `Ein Startwert wiederholt dieselben Zufallszüge. Der Fairness-Test verwendet daher nur ${ROUNDS}.`,
  'results.exportLesson': 'Stunde exportieren',
  'results.exportAll': 'Alle Stunden exportieren',
  'results.leftOut': 'Nicht mitgezählt:',
  'results.leftOutKind': `{kind}: ${ROUNDS}`,
  'results.counting': 'Runden werden gezählt',
  'results.empty': 'Noch keine Runden',
  'results.howToFill':
    'Spiel „Klassisch“, „Zahlen“, „Glückshände“ oder ein Match. Dann erscheinen deine Runden hier.',
  'results.pupils': 'Kinder',
  'results.morePupils': 'Weitere Kinder anzeigen',
  'results.waiting': 'Noch nicht gespielt: {names}',
  'results.name': 'Name',
  'results.noName': '(ohne Namen)',
  'results.roundsColumn': 'Runden',
  'results.sides.player': 'Spieler',
  'results.sides.opponent': 'Gegner',
  'results.grid': 'Die neun Möglichkeiten einer Runde',
  'results.gridOutcome': '{outcome}.',
  'results.shares': 'Wie nah an einem Drittel?',
  'results.shareGroups.score': 'Ausgang der Runden',
  'results.shareGroups.player': 'Zeichen des Spielers',
  'results.shareGroups.opponent': 'Zeichen des Gegners',
  'results.expected':
    'Die Linie zeigt ein Drittel: 33,3\u00a0% oder {third, number, ::.#} von {rounds, number}.',
  'results.fifths.grid': 'Die 25 Möglichkeiten einer Runde',
  'results.fifths.shares': 'Wie nah am Zufall?',
  'results.fifths.expected':
    'Die Linien zeigen den Zufall: je zwei Fünftel für Siege und Niederlagen, je ein Fünftel für Unentschieden und jedes Zeichen.',
  'results.running': 'Immer näher an ein Drittel',
  'results.runningChart':
    'Liniendiagramm mit dem bisherigen Anteil der Siege, Unentschieden und Niederlagen, Runde für Runde. Die Tabelle enthält dieselben Zahlen.',
  'results.band':
    'In mindestens 19 von 20 Stunden bleiben bei einem fairen Computer alle drei Linien im schattierten Bereich.',
  'results.logAxis': 'Runden (pro Schritt zehnmal so viele)',
  'results.wholeShare': 'alle',
  'results.bandColumn': 'Bei Zufall erwarteter Bereich',
  'results.asTable': 'Tabelle',
  'results.fairTitle': 'Ist dieser Computer fair?',
  'results.evenTitle': 'Spielt das andere Kind wie ein fairer Computer?',
  'results.method': 'Wie wird das berechnet?',
  'results.evidence':
    '{what}: Die Evidenz ist {evidence, number, ::.#}. Für ein Urteil ist {needed, number} nötig.',
  'results.evidenceMethod':
    'Die Evidenz gibt an, wievielmal besser als der Zufall etwas anderes die Runden erklärt. Sie wird bis zu einer Million angezeigt. Egal, wie oft man nachsieht: Der Zufall löst auf dieser Seite in höchstens 1 von 20 Stunden einen Fehlalarm aus.',

  'fairness.too-few': 'Für ein Urteil sind es noch zu wenige Runden.',
  'fairness.needs': 'Der Test braucht mindestens {needed, number} Runden. Spiel weiter!',
  'fairness.even': 'Kein Hinweis auf ein Lieblingszeichen oder ein Muster.',
  'fairness.doubtful': 'Hm, das ist verdächtig.',
  'fairness.uneven': 'Fast sicher nicht fair.',
  'fairness.caution.even': 'Das beweist nicht, dass er fair ist.',
  'fairness.caution.doubtful': 'Es kann auch Zufall sein. Spiel weiter und finde es heraus.',
  'fairness.caution.uneven': 'Mit Zufall ist das kaum zu erklären.',
  'fairness.luck': 'Auch reiner Zufall kann so aussehen.',
  'fairness.shares': 'Der Gegner hat manche Zeichen öfter gespielt als andere.',
  'fairness.order': 'Die Züge des Gegners folgten einem Muster.',
  'fairness.method':
    'Der Test vergleicht die Anzahl jedes Zeichens mit einem Drittel und sucht in den drei Tabellen zum nächsten Zug nach einem Muster.',

  'next.title': 'Was danach kam',
  'next.opponent': 'Was der Gegner danach spielte',
  'next.player': 'Was der Spieler danach spielte',
  'next.after.own': 'Nach dem eigenen Zug',
  'next.after.other': 'Nach dem Zug der Gegenseite',
  'next.after.outcome': 'Nach eigenem Sieg, Unentschieden oder Niederlage',
  'next.even': 'Kein Hinweis auf ein starkes Muster.',
  'next.doubtful': 'Vielleicht ein Muster.',
  'next.uneven': 'Ein klares Muster!',
  'next.howToRead':
    'Wähle eine Zeile. Ihre Zahlen zeigen, wie oft jedes Zeichen in der nächsten Runde kam.',
  'next.method':
    'Jede Tabelle zählt Paare von Runden, die in einem Match aufeinander folgen. Ein Lieblingszeichen ist kein Muster, auch wenn es in jedem Match ein anderes ist. In vielen kurzen Matches lässt sich deshalb nur ein starkes Muster finden.',

  'dots.title': 'Siege pro Kind',
  'dots.axis': 'Siege in {rounds, plural, one {der ersten Runde} other {den ersten # Runden}}',
  'dots.pupil': 'Ein Kind',
  'dots.chance': 'Bei Zufall erwartet',
  'dots.column': `${WINS}: ${PUPILS}. Bei Zufall erwartet: {expected, number, ::.#}.`,
  'dots.short':
    '{pupils, plural, one {# Kind hat} other {# Kinder haben}} noch nicht genug Runden gespielt',

  'compare.open': 'Vergleichen',
  'compare.with': 'Vergleichen mit',
  'compare.title': 'Im Vergleich',
  'compare.even': 'Kein Hinweis auf einen echten Unterschied.',
  'compare.doubtful': 'Der Unterschied ist vielleicht echt.',
  'compare.uneven': 'Der Unterschied ist fast sicher echt.',
  'compare.method':
    'Der Test vergleicht die Punkte der beiden Diagramme und braucht fünf auf jeder Seite. Er entfällt bei Runden mit Startwert, bei Matches zu zweit und wenn dieselben Runden auf beiden Seiten stehen.',
  'results.group': 'Gruppe {group}',
  'groups.title': 'Zwei Gruppen',
  'groups.none': 'Keine',
  'groups.nobody':
    'Die Kinder erscheinen hier, sobald sie gespielt haben oder die Stunde eine Klassenliste hat.',
  'groups.halve': 'In zwei Hälften teilen',
  'groups.save': 'Speichern und vergleichen',

  'replay.open': 'Match noch mal ansehen',
  'replay.hint': 'Wähle einen Namen, um die Matches dieses Kindes anzusehen.',
  'replay.place': 'Match {place, number} von {matches, number}',
  'replay.key': 'Oben steht der Zug des Spielers, darunter der Zug des Gegners.',
  'replay.earlier': 'Früher',
  'replay.later': 'Später',

  'slides.names': 'Namen',
  'slides.fullScreen': 'Vollbild',

  'print.open': 'Als PDF speichern',
  'print.report': 'Bericht zu diesen Ergebnissen',
  'print.paper': 'Papierformat',
  'print.papers.A4': 'A4',
  'print.papers.Letter': 'US Letter',

  'sheet.date': 'Datum',
  'sheet.me': 'Ich',
  'sheet.fair.1':
    'Schreibe in jedes Feld Sieg, Unentschieden oder Niederlage. In wie vielen der neun Felder gewinnst du?',
  'sheet.fair.2': 'Du spielst gleich 10 Runden. Wie viele wirst du wohl gewinnen? Warum?',
  'sheet.fair.3':
    'Sieh dir das Diagramm an, in dem jeder Punkt für ein Kind steht. Spielen die Kinder mit den meisten Siegen besser? Begründe.',
  'sheet.fair.4':
    'Was passiert mit der relativen Häufigkeit der Siege, wenn die Klasse mehr Runden spielt?',
  'sheet.mystery.1': 'Plane einen Versuch. Was spielst du, und was könnte das zeigen?',
  'sheet.mystery.2':
    'Sieh dir die Ergebnisse der Klasse an. Streiche jede Regel durch, die nicht stimmen kann.',
  'sheet.mystery.3': 'Welche Regel ist es? An welchem Diagramm erkennst du das?',
  'sheet.mystery.4':
    'Kann ein Computer jedes Zeichen gleich oft spielen und trotzdem unfair sein? Wie?',
  'sheet.random.1':
    'Wenn du wirklich zufällig spielst: Wie viele von 30 Runden gewinnt der Gedankenleser?',
  'sheet.random.2':
    'Gruppe „Ausdenken“: Denkt euch 30 Züge aus. Gruppe „Würfeln“: Würfelt jeden Zug (1 oder 2 ist Stein, 3 oder 4 Papier, 5 oder 6 Schere). Schreibt sie hier auf und spielt sie dann.',
  'sheet.random.3': 'Welche Gewohnheit hat der Gedankenleser bei dir gefunden?',
  'sheet.random.4': 'Welche Gruppe hat öfter verloren? Kann das Zufall sein?',
  'sheet.robot.if': 'Wenn …',
  'sheet.robot.play': 'dann spiele …',
  'sheet.robot.1':
    'Öffne die Roboterleiter. Besiege die ersten drei Roboter. Welche Regel hat jeder?',
  'sheet.robot.2':
    'Plane deinen eigenen Roboter und baue ihn dann. Er spielt nach der ersten Regel, die passt.',
  'sheet.robot.3':
    'Schicke deinen Roboter die Leiter hinauf. An welchem Roboter scheitert er? Was änderst du?',
  'sheet.robot.4':
    'Sieh dir die Liga an. Welche Roboter haben deinen besiegt? Kann der Abstand zum nächsten Roboter Zufall sein?',
};
