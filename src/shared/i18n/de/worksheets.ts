export const WORKSHEETS = {
  'print.answers': 'Lösungen',
  'print.answersFor': 'Lösungen: {title}',

  'sheet.result': 'Ergebnis',
  'sheet.howMany': 'Anzahl',
  'sheet.relativeFrequency': 'Relative Häufigkeit',
  'sheet.fair.results':
    'Spiele deine 10 Runden. Schreibe jede Runde auf und zähle dann deine Ergebnisse.',
  'sheet.mystery.results':
    'Spiele 10 Runden. Schreibe die Züge beider Seiten auf und zähle dann die Züge des Gegners.',
  'sheet.random.results': 'Zähle deine Ergebnisse.',
  'sheet.robot.results': 'Spiele 10 Runden gegen deinen Roboter. Zähle deine Ergebnisse.',

  'answers.differ': 'Jedes Kind hat eigene Ergebnisse.',
  'answers.fair.1':
    'Drei der neun Felder sind Siege. Die Wahrscheinlichkeit für einen Sieg ist also 1/3.',
  'answers.fair.2': 'Etwa 3 oder 4, denn ein Drittel der Runden sind Siege.',
  'answers.fair.3':
    'Nein. In einer Klasse mit 30 Kindern haben allein durch Zufall etwa 2 Kinder sechs oder mehr Siege und etwa 3 Kinder höchstens einen Sieg.',
  'answers.fair.4':
    'Am Anfang schwankt sie stark. Dann pendelt sie sich nahe der Wahrscheinlichkeit 1/3 ein.',
  'answers.mystery.1':
    'Man kann zum Beispiel zehnmal Stein spielen. Ein Gegner, der die Züge nachmacht, spielt dann ab der zweiten Runde Stein.',
  'answers.mystery.signs.never-paper': 'Beim Gegner ist der Balken für Papier leer.',
  'answers.mystery.signs.favourite':
    'Einer der Balken des Gegners ist viel länger als ein Drittel.',
  'answers.mystery.signs.copy': 'Sein nächster Zug ist immer der letzte Zug des Kindes.',
  'answers.mystery.signs.cycle':
    'Sein nächster Zug ergibt sich immer aus seinem eigenen letzten Zug.',
  'answers.mystery.signs.fair': 'Keines der anderen Merkmale ist zu sehen.',
  'answers.mystery.3': 'Die letzte Folie der Stunde verrät die Regel.',
  'answers.mystery.4':
    'Ja. Er kann die drei Zeichen der Reihe nach spielen. Dann macht jedes ein Drittel seiner Züge aus, aber man weiß, was als Nächstes kommt.',
  'answers.random.1': 'Etwa 10. Wirklich zufällige Züge kann niemand vorhersagen.',
  'answers.random.3':
    'Häufige Gewohnheiten sind: ein Lieblingszeichen haben, fast nie einen Zug wiederholen und nach einer Niederlage wechseln.',
  'answers.random.4':
    'Oft die Gruppe mit den ausgedachten Zügen, denn darin stecken Gewohnheiten. Bei nur einer Klasse kann der Unterschied aber oft Zufall sein.',
  'answers.robot.1':
    'Brocki spielt immer Stein. Kreisel spielt, was gegen seinen eigenen letzten Zug gewinnt. Nachmacher spielt den letzten Zug des Kindes.',
  'answers.robot.2':
    'Brocki verliert zum Beispiel gegen die Regel „Was gegen den letzten Zug des Gegners gewinnt“.',
  'answers.robot.4':
    'Ein kleiner Abstand kann Zufall sein. Starten Sie die Liga noch einmal und sehen Sie nach, ob sich die Reihenfolge ändert.',
  'sheet.pay.1':
    'Ein Sieg mit Stein bringt 2 Punkte, jeder andere 1. Die Punkte des Gegners zählen gegen dich. Welches Zeichen lohnt sich am meisten, welches am wenigsten? Spiele 30 Runden mit allen dreien.',
  'sheet.pay.2':
    'Schreibe in jedes Feld, wie viele Punkte du gewinnst oder verlierst. Der Mittelwert einer Zeile ist der Erwartungswert des Zeichens.',
  'sheet.pay.mean': 'Mittelwert',
  'sheet.pay.3':
    'Sieh dir das Diagramm der Klasse an. Wo pendelt sich jede Linie ein? Vergleiche mit deiner Tabelle.',
  'sheet.pay.4':
    'Gib dem Gegner im Zufallslabor deine Mischung. Notiere jede Mischung und das Zeichen, das sie schlägt. Welche ist unschlagbar?',
  'sheet.pay.harder':
    'Schwieriger: Berechne den Erwartungswert jedes Zeichens gegen diese Mischung.',
  'answers.pay.1':
    'Stein lohnt sich am meisten. Schere am wenigsten, denn sie verliert 2 Punkte gegen Stein.',
  'answers.pay.3': 'Nahe den Erwartungswerten: Stein bei +1/3, Papier bei 0 und Schere bei −1/3.',
  'answers.pay.4':
    '1 Stein, 2 Papier und 1 Schere. Eine Mischung mit viel Stein verliert gegen Papier.',
  'answers.pay.harder':
    'Alle drei sind 0. In vier Runden verliert Stein zweimal 1 und gewinnt einmal 2. Papier gewinnt 1 und verliert 1. Schere verliert einmal 2 und gewinnt zweimal 1.',
  'sheet.fair.aim':
    'Ziel: die relative Häufigkeit der Siege mit der Wahrscheinlichkeit für einen Sieg vergleichen.',
  'sheet.fair.harder':
    'Schwieriger: Du spielst zwei Runden. Mit welcher Wahrscheinlichkeit gewinnst du beide?',
  'answers.fair.harder':
    '1/3 × 1/3 = 1/9, denn die erste Runde hat keinen Einfluss auf die zweite.',
  'sheet.mystery.aim': 'Ziel: mit relativen Häufigkeiten falsche Vermutungen ausschließen.',
  'sheet.mystery.harder':
    'Schwieriger: Mit welcher Wahrscheinlichkeit spielt ein fairer Computer in 3 Runden nie Papier? Reichen 3 Runden als Beleg?',
  'answers.mystery.harder':
    '2/3 × 2/3 × 2/3 = 8/27, also etwa 30 %. Das passiert oft durch Zufall, darum sind 3 Runden zu wenig.',
  'sheet.random.aim':
    'Ziel: prüfen, ob Menschen jedes Zeichen immer mit gleicher Wahrscheinlichkeit wählen.',
  'sheet.random.harder':
    'Schwieriger: Mit welcher Wahrscheinlichkeit wiederholt der Würfel den letzten Zug? Wie oft war das bei dir so?',
  'answers.random.harder':
    '1/3, also etwa 10-mal in 30 Zügen. Ausgedachte Züge wiederholen sich oft seltener.',
  'sheet.robot.aim': 'Ziel: eine Strategie als Algorithmus aufschreiben, testen und verbessern.',
  'sheet.robot.harder':
    'Schwieriger: Gibt es einen Algorithmus, den auf Dauer kein Roboter schlägt? Begründe.',
  'answers.robot.harder':
    'Ja: zufällig spielen, jedes Zeichen mit der Wahrscheinlichkeit 1/3. Er schlägt aber auch keinen Roboter.',
  'sheet.bug.aim': 'Ziel: ein Programm testen, den Fehler im Algorithmus finden und beheben.',
  'sheet.bug.harder':
    'Schwieriger: Welche Fehler zeigt schon eine Runde, und welche erst viele Runden? Warum?',
  'answers.bug.harder':
    'Eine Runde kann die Fehler 3 bis 6 zeigen. Die Fehler 1 und 2 ändern nur die Wahrscheinlichkeiten der Computerzüge und brauchen darum viele.',
  'sheet.pay.aim': 'Ziel: mit Wahrscheinlichkeiten den Erwartungswert jedes Zugs berechnen.',
};
