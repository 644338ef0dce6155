import { count } from './phrases';

export const ROOM = {
  'teacher.sections.lesson': 'Diese Stunde',

  'room.lessons.free.title': 'Eigene Stunde',
  'room.lessons.free.blurb':
    'Sie wählen die Aktivität. Das Menü bietet an, was unter „Einstellungen“ → „Spiele“ ausgewählt ist.',
  'room.lessons.fair.title': 'Ist das Spiel fair?',
  'room.lessons.fair.blurb':
    'Zehn Runden gegen den fairen Computer zeigen, wie sich der Zufall ausgleicht.',
  'room.lessons.mystery.title': 'Finde die Geheimregel',
  'room.lessons.mystery.blurb':
    'Die Kinder spielen zehn Runden und raten dann die Regel. Am Ende lösen Sie auf.',
  'room.lessons.random.title': 'Kannst du zufällig spielen?',
  'room.lessons.random.blurb':
    'Dreißig Runden gegen den Gedankenleser zeigen, dass Menschen Gewohnheiten haben.',
  'room.lessons.robot.title': 'Baue einen Roboter',
  'room.lessons.robot.blurb':
    'Die Kinder erklimmen die Roboterleiter und bauen dann Roboter für eine Liga.',
  'room.plan.kind': 'Art der Stunde',
  'room.plan.oneMatch': 'Ein Match pro Kind',
  'room.plan.listedOnly': 'Nur Namen aus der Liste zulassen',
  'room.games.alone':
    'Diese Einstellungen gelten für diesen Computer. Wenn Sie hier eine eigene Stunde starten, bekommt auch der ganze Raum die ausgewählten Spiele.',
  'room.games.shared':
    'In Ihrer eigenen Stunde bekommt der ganze Raum die ausgewählten Spiele. Die übrigen Einstellungen gelten für diesen Computer.',
  'room.games.set':
    'Zurzeit bestimmt die Stunde „{lesson}“ das Menü. Außerhalb dieser Stunde gelten für diesen Computer die Einstellungen hier.',

  'room.noLesson': 'Es läuft keine Stunde',
  'room.nobody': 'Die Kinder erscheinen hier, sobald sie ihren Namen angeben.',
  'room.pause': 'Pause für alle',
  'room.resume': 'Fortsetzen',
  'room.isPaused': `Alle Spiele sind angehalten. Die Pause endet spätestens in ${count('minutes', 'Minute', 'Minuten')} von selbst.`,
  'room.slides': 'Folien zeigen',
  'room.worksheet': 'Arbeitsblatt',
  'room.knockout.start': 'Turnier starten',
  'room.knockout.continue': 'Laufendes Turnier fortsetzen',
  'room.bring': 'Jetzt in diese Stunde holen',
  'room.brought': 'Alle wechseln in diese Stunde. Die gespielten Runden bleiben erhalten.',

  'room.register': 'Klassenübersicht',
  'room.register.done': `{done, number} von ${count('pupils', 'Kind', 'Kindern')} fertig`,
  'room.tile.notStarted': 'Nicht begonnen',
  'room.tile.progress': '{done, number} von {of, number}',
  'room.tile.done': 'Fertig',
  'room.tile.finishing': 'In der vorigen Stunde',
  'room.tile.left': 'war an {computer}',
  'room.strays.finishing': 'Noch in einem Match der vorigen Stunde: {computers}.',
  'room.strays.otherLesson': 'In einer anderen Stunde: {computers}.',
  'room.strays.notSynced': 'Nicht synchronisiert: {computers}.',
  'room.strays.notSaving': 'Runden können nicht gespeichert werden: {computers}.',
  'room.strays.notPaused': 'Nicht angehalten: {computers}.',
  'room.strays.gone': 'Nicht mehr verbunden: {computers}.',

  'room.names.waiting': `${count('count', 'eingetippter Name wartet', 'eingetippte Namen warten')} auf Ihre Prüfung`,
  'room.names.about':
    'Im Kioskmodus und in einem Raum sehen die anderen Kinder statt eines eingetippten Namens eine Nummer, bis Sie den Namen erlauben.',
  'room.names.allow': '„{name}“ erlauben',
  'room.names.allowAll': 'Alle diese Namen erlauben',
  'room.names.allowed': `Die anderen Kinder können jetzt ${count('count', 'weiteren Namen', 'weitere Namen')} sehen.`,
  'room.names.hidden': 'Spieler {number, number}',
  'room.needsCode': 'Dies ist ein Computer der Kinder. Dafür brauchen Sie hier den Lehrercode.',
  'room.codeTypo':
    'Das ist kein Lehrercode. Prüfen Sie jedes Zeichen: Der Code besteht aus sechs Vierergruppen.',
  'room.codeOfOtherRoom': 'Dieser Lehrercode gehört zu einem anderen Raum oder wurde ersetzt.',

  'room.lessonIs': 'Stunde: {lesson}',
  'room.paused': 'Pause',
  'room.paused.look': 'Schau zu deiner Lehrkraft. Dein Spiel wartet auf dich.',
  'room.paused.ends': `Die Pause endet spätestens in ${count('minutes', 'Minute', 'Minuten')} von selbst.`,
  'room.paused.lift': 'Lehrkraft: Pause auf diesem Computer beenden',
  'room.notListed':
    'Dieser Name steht nicht auf der Klassenliste. Wähle deinen Namen aus oder frag deine Lehrkraft.',
  'room.nextPlayer': 'Dein Match ist zu Ende. Ist jetzt jemand anderes dran (ja/nein)?',
  'greeting.newLesson': 'Eine neue Stunde hat begonnen: {lesson}',
  'greeting.resumed': 'Dein Match geht mit Runde {round, number} weiter.',
  'greeting.matchDone':
    'Du hast dein Match schon gespielt. In dieser Stunde spielt jedes Kind nur eins.',
  'greeting.hasRobots':
    'Jemand mit dem Namen {name} hat schon einen Roboter gebaut. Warst du das nicht? Dann wähle „Spieler wechseln“ und häng einen Buchstaben an deinen Namen an.',

  'room.mysteryKept':
    'Die Runden der anderen Kinder gegen den Rätselgegner bleiben verborgen, bis deine Lehrkraft die Regel verrät.',
  'room.slide.guesses': 'Welche Regel vermutet die Klasse?',
  'room.slide.noGuesses': 'Noch hat niemand geraten.',
  'room.slide.reveal': 'Die Geheimregel lautet …',
  'room.slide.right': `{right, number} von ${count('guesses', 'Vermutung', 'Vermutungen')} {right, plural, one {war} other {waren}} richtig.`,
};
