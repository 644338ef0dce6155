export const QUIZ = {
  'quiz.invite': 'Die Stunde endet mit drei Fragen.',
  'quiz.open': 'Fragen beantworten',
  'quiz.number': 'Frage {number, number} von {of, number}',
  'quiz.send': 'Das ist meine Antwort',
  'quiz.thanks': 'Danke! Deine Lehrkraft bespricht die Antworten mit euch.',
  'quiz.askNow': 'Fragen jetzt stellen',
  'quiz.asked': 'Die Kinder können die Fragen jetzt beantworten, ohne die Aufgabe zu beenden.',
  'quiz.todo.guess': 'Vermutung fehlt',
  'quiz.todo.questions': 'Fragen fehlen',
  'quiz.slides.answers': 'Wie hat die Klasse geantwortet?',
  'quiz.slides.rightAnswers': 'Die richtigen Antworten',

  'quiz.due.question':
    'Der faire Computer hat fünfmal hintereinander Stein gespielt. Was kommt jetzt?',
  'quiz.due.choices':
    '{choice, select, a {Papier ist fällig} b {Wieder Stein, er hat eine Serie} other {Alle drei sind gleich wahrscheinlich}}',
  'quiz.due.why':
    'Der Computer hat kein Gedächtnis. Jedes Zeichen hat immer die Wahrscheinlichkeit ein Drittel.',
  'quiz.skill.question':
    'Ein Kind schlägt den fairen Computer 7 von 10 Mal, ein anderes 2 Mal. Wer gewinnt nächstes Mal öfter?',
  'quiz.skill.choices':
    '{choice, select, a {Das erste, es spielt besser} b {Beide haben dieselbe Chance} other {Das zweite, sein Glück muss sich wenden}}',
  'quiz.skill.why':
    'Gegen einen fairen Computer kann niemand gut sein. Der Unterschied war Zufall.',
  'quiz.settle.question':
    'Du spielst gegen den fairen Computer. Wann liegen deine Siege am ehesten nahe bei einem Drittel?',
  'quiz.settle.choices':
    '{choice, select, a {Nach 3000 Runden} b {Nach 3 Runden} other {Die Zahl der Runden ist egal}}',
  'quiz.settle.why':
    'Je mehr Runden, desto näher liegt die relative Häufigkeit meist an der Wahrscheinlichkeit.',

  'quiz.even.question': 'Ein Gegner spielt jedes Zeichen gleich oft. Muss er fair sein?',
  'quiz.even.choices':
    '{choice, select, a {Ja, gleiche Balken beweisen es} b {Nein, er kann ein Muster haben} other {Ja, wenn du so oft gewinnst wie verlierst}}',
  'quiz.even.why':
    'Auch Zeichen der Reihe nach ergeben gleiche Balken, aber du weißt, was als Nächstes kommt.',
  'quiz.few.question': 'Ein Gegner hat in drei Runden kein Papier gespielt. Was zeigt das?',
  'quiz.few.choices':
    '{choice, select, a {Er spielt nie Papier} b {Jetzt muss Papier kommen} other {Noch sehr wenig}}',
  'quiz.few.why': 'Einem fairen Gegner passiert das etwa 3 von 10 Mal. Du brauchst mehr Runden.',
  'quiz.disprove.question':
    'Du vermutest: „Er spielt nie Papier.“ Was brauchst du, um das zu widerlegen?',
  'quiz.disprove.choices':
    '{choice, select, a {Papier, ein einziges Mal} b {Papier, viele Male} other {Zehn Runden ohne Papier}}',
  'quiz.disprove.why': 'Ein Gegenbeispiel genügt, um eine Vermutung auszuschließen.',

  'quiz.runs.question': 'Du würfelst drei Züge. Welche genaue Reihenfolge ist wahrscheinlicher?',
  'quiz.runs.choices':
    '{choice, select, a {Stein, Stein, Stein} b {Papier, Stein, Schere} other {Beide sind gleich wahrscheinlich}}',
  'quiz.runs.why': 'Jede genaue Reihenfolge kommt 1 von 27 Mal. Echter Zufall wiederholt sich oft.',
  'quiz.reader.question': 'Wie schlägt der Gedankenleser Menschen?',
  'quiz.reader.choices':
    '{choice, select, a {Er findet Gewohnheiten in früheren Zügen} b {Er schaut sich zuerst ihren Zug an} other {Er hat nur Glück}}',
  'quiz.reader.why':
    'Er versiegelt seinen Zug vor deinem. Er kann also nur deine früheren Züge nutzen.',
  'quiz.dice.question': 'Du würfelst 30 Züge. Wie viele Runden gewinnt der Gedankenleser?',
  'quiz.dice.choices': '{choice, select, a {Keine} b {Etwa 10} other {Etwa 15}}',
  'quiz.dice.why':
    'Zufall lässt sich nicht lesen. Sieg, Unentschieden und Niederlage haben je die Wahrscheinlichkeit ein Drittel.',

  'quiz.order.question':
    'Regel 1: Spiele immer Stein. Regel 2: Wenn du verloren hast, spiele Papier. Der Roboter hat verloren. Was spielt er?',
  'quiz.order.choices': '{choice, select, a {Stein} b {Papier} other {Zufällig eins von beiden}}',
  'quiz.order.why':
    'Ein Algorithmus geht der Reihe nach vor. Der Roboter nimmt die erste Regel, die passt.',
  'quiz.copy.question':
    'Ein Roboter kopiert deinen letzten Zug. Du hast gerade Stein gespielt. Was schlägt ihn jetzt?',
  'quiz.copy.choices': '{choice, select, a {Stein} b {Papier} other {Schere}}',
  'quiz.copy.why': 'Der Roboter wird Stein spielen, und Papier wickelt den Stein ein.',
  'quiz.unbeatable.question': 'Welchen Roboter kann auf Dauer kein anderer schlagen?',
  'quiz.unbeatable.choices':
    '{choice, select, a {Den mit den meisten Regeln} b {Den Sieger der Liga} other {Einen, der zufällig spielt}}',
  'quiz.unbeatable.why':
    'Ein Muster kann man finden und schlagen. Zufällige Züge haben kein Muster.',

  'quiz.once.question': 'Du testest ein Spiel einmal, und es funktioniert. Was weißt du jetzt?',
  'quiz.once.choices':
    '{choice, select, a {Es hat keine Fehler} b {Dieser eine Fall funktioniert} other {Es funktioniert, wenn man aufpasst}}',
  'quiz.once.why':
    'Ein Test prüft nur den Fall, den er ausprobiert. Manche Fehler zeigen sich erst nach vielen Runden.',
  'quiz.loop.question':
    'Der Computer wählt sein Zeichen in einer Zeile vor der Schleife. Was passiert?',
  'quiz.loop.choices':
    '{choice, select, a {Er spielt in jeder Runde dasselbe} b {Er wählt in jeder Runde neu} other {Das Programm bricht mit einem Fehler ab}}',
  'quiz.loop.why': 'Vor der Schleife wird eine Zeile nur einmal ausgeführt.',
  'quiz.banana.question': 'Warum testet man das Spiel mit der Antwort „Banane“?',
  'quiz.banana.choices':
    '{choice, select, a {Das ist unnötig, das tippt niemand} b {Damit der Computer ein neues Zeichen lernt} other {Um zu prüfen, ob das Spiel sie ablehnt}}',
  'quiz.banana.why':
    'Menschen vertippen sich. Gute Tests enthalten deshalb auch ungültige Eingaben.',

  'quiz.pays.question':
    'Ein Sieg mit Stein bringt 2 Punkte. Welcher Zug lohnt sich gegen den fairen Computer am meisten?',
  'quiz.pays.choices':
    '{choice, select, a {Stein, weil er öfter gewinnt} b {Stein, weil seine Siege mehr bringen} other {Alle drei lohnen sich gleich}}',
  'quiz.pays.why':
    'Jedes Zeichen gewinnt eine von drei Runden, aber Stein hat den höchsten Erwartungswert.',
  'quiz.mean.question':
    'Der Erwartungswert von Stein ist ein Drittel Punkt pro Runde. Was heißt das?',
  'quiz.mean.choices':
    '{choice, select, a {Das ist dein mittlerer Gewinn über viele Runden} b {Alle 3 Runden gewinnst du genau 1 Punkt} other {Mit Stein kannst du nicht verlieren}}',
  'quiz.mean.why':
    'Ein Erwartungswert ist ein Mittelwert. Keine einzelne Runde bringt genau so viel.',
  'quiz.mix.question':
    'Stein zählt doppelt. Welches Zeichen spielt die unschlagbare Mischung am häufigsten?',
  'quiz.mix.choices': '{choice, select, a {Stein} b {Schere} other {Papier}}',
  'quiz.mix.why': 'Der Gewinn lockt die andere Seite zu Stein, und Papier schlägt Stein.',
};
