export const BUG_HUNT = {
  'room.lessons.bug.title': 'Finde den Fehler',
  'room.lessons.bug.blurb':
    'Die Kinder testen sechs kaputte Programme, finden jeden Fehler und korrigieren ihn.',

  'hunt.invite':
    'Sechs Spiele sind kaputt, und in jedem versteckt sich ein Fehler. Kannst du alle fangen?',
  'hunt.count': 'Du hast {caught, number} von {bugs, number} Fehlern gefangen.',
  'hunt.allCaught': 'Du hast alle sechs Fehler gefangen. Du bist ein echter Profi!',
  'hunt.isCaught': 'Gefangen!',
  'hunt.title': 'Fehler {number, number}: {name}',
  'hunt.all': 'Alle Fehler',
  'hunt.next': 'Nächster Fehler',
  'hunt.test': 'Spiel testen',
  'hunt.banana': 'Banane',
  'hunt.run': '{rounds, number}-mal ausführen',
  'hunt.ran': 'Das Spiel wurde {rounds, number}-mal ausgeführt.',
  'hunt.output': 'Ausgabe des Programms',
  'hunt.grid': 'Was das Spiel gemeldet hat',
  'hunt.you': 'Du',
  'hunt.computer': 'Computer',
  'hunt.bars': 'Die Züge des Computers',
  'hunt.pickCount': '{shape}: {count, number}.',
  'hunt.endings.win': 'Gewonnen',
  'hunt.endings.loss': 'Verloren',
  'hunt.endings.draw': 'Noch mal',
  'hunt.endings.refused': 'Ungültig',
  'hunt.endings.stopped': 'Es stoppt',
  'hunt.untested': 'Nicht getestet',
  'hunt.wrong': 'Falsch!',
  'hunt.pickLine': 'In welcher Zeile steckt der Fehler?',
  'hunt.point': 'Der Fehler ist in Zeile {line, number}',
  'hunt.cleared': 'Hier ist kein Fehler',
  'hunt.testFirst': 'Teste zuerst das Spiel. Was sieht falsch aus?',
  'hunt.findLine': 'Was sieht falsch aus? Wähle die Zeile, an der es liegt.',
  'hunt.notThere': 'Zeile {line, number} ist in Ordnung. {role}',
  'hunt.clue': 'Tipp: {clue}',
  'hunt.lookIn': 'Sieh dir die Zeilen {first, number} bis {last, number} an.',
  'hunt.lookAt': 'Sieh dir Zeile {line, number} an.',
  'hunt.found': 'Du hast den Fehler gefunden!',
  'hunt.whichFix': 'Welche Korrektur hilft?',
  'hunt.chooseFix': 'Korrektur wählen',
  'hunt.otherFix': 'Andere Korrektur probieren',
  'hunt.failedFix': 'Das hast du schon probiert.',
  'hunt.fixed': 'Deine Korrektur steht jetzt im Programm.',
  'hunt.testFix': 'Klappt es? Führe das Spiel tausendmal aus, dann weißt du es.',
  'hunt.failed': 'Das Spiel ist immer noch kaputt.',
  'hunt.caught': 'Du hast den Fehler gefangen!',
  'hunt.help':
    'Teste das kaputte Spiel, finde die Zeile mit dem Fehler, wähle eine Korrektur und führe das Spiel noch mal aus.',
  'help.does.test': 'Stein, Papier, Schere oder Banane spielen',
  'help.does.line': 'Eine Zeile des Programms wählen',

  'hunt.lines.import': 'Sie lädt die Werkzeuge für Zufallszahlen.',
  'hunt.lines.shapes': 'Sie listet die Zeichen mit den Nummern 0, 1 und 2 auf.',
  'hunt.lines.loop': 'Sie wiederholt die eingerückten Zeilen, einmal pro Runde.',
  'hunt.lines.pick': 'Sie wählt in jeder Runde irgendeines der drei Zeichen.',
  'hunt.lines.input': 'Sie speichert deine Antwort genau so, wie du sie eingetippt hast.',
  'hunt.lines.check': 'Sie lässt nur Stein, Papier und Schere durch.',
  'hunt.lines.tie': 'Sie prüft, ob beide Zeichen gleich sind.',
  'hunt.lines.win': 'Sie prüft ein Paar von Zeichen, bei dem du wirklich gewinnst.',
  'hunt.lines.else': 'Die Zeilen darunter werden ausgeführt, wenn keine Bedingung davor wahr ist.',
  'hunt.lines.continue': 'Sie springt zurück zum Anfang der Schleife.',
  'hunt.lines.print': 'Sie gibt nur Text aus. Eine andere Zeile entscheidet, wann sie dran ist.',

  'hunt.bugs.range.name': 'Knirps',
  'hunt.bugs.range.report': '„Ich spiele immer Stein und verliere nie!“',
  'hunt.bugs.range.clue': 'Ein Balken bleibt leer. Welche Zeile wählt das Zeichen des Computers?',
  'hunt.bugs.range.fixes':
    '{fix, select, a {Nummer 1 oder 2 wählen.} b {Nummer 0, 1 oder 2 wählen.} other {Immer Nummer 2 wählen.}}',
  'hunt.bugs.range.a':
    'Papier ist wieder da, aber jetzt fehlt Schere. Eine Liste beginnt bei Nummer 0.',
  'hunt.bugs.range.b': 'Papier ist Nummer 2 in der Liste, und die Zufallszahlen gingen nur bis 1.',
  'hunt.bugs.range.c': 'Von 2 bis 2 gibt es nur eine Zahl, also spielt der Computer immer Papier.',

  'hunt.bugs.once.name': 'Schlafmütze',
  'hunt.bugs.once.report': '„Nach einer Runde weiß ich, wie ich jedes Mal gewinne.“',
  'hunt.bugs.once.clue': 'Nur ein Balken wächst. Wie oft wählt der Computer?',
  'hunt.bugs.once.fixes':
    '{fix, select, a {Zweimal wählen, dann die Runden starten.} b {Anders wählen, dann die Runden starten.} other {Eine Runde starten, dann wählen.}}',
  'hunt.bugs.once.a':
    'Die zweite Wahl ersetzt die erste. Beide passieren immer noch vor der Schleife.',
  'hunt.bugs.once.b':
    'So kann man auch wählen, aber die Zeile wird immer noch nur einmal ausgeführt.',
  'hunt.bugs.once.c':
    'Vor der Schleife wird eine Zeile einmal ausgeführt, in der Schleife in jeder Runde.',

  'hunt.bugs.winner.name': 'Dreher',
  'hunt.bugs.winner.report':
    '„Die Runde hätte ich gewinnen müssen. Da steht aber, ich habe verloren!“',
  'hunt.bugs.winner.clue': 'Sieh dir Stein und Papier in der Tabelle an. Was müsste gewinnen?',
  'hunt.bugs.winner.fixes':
    '{fix, select, a {Du gewinnst, wenn du Papier hast und der Computer Stein.} b {Du gewinnst, wenn du Papier hast und der Computer Schere.} other {Du gewinnst, wenn du Papier hast oder der Computer Stein.}}',
  'hunt.bugs.winner.a':
    'Die beiden Zeichen waren vertauscht. Du gewinnst, wenn dein Papier den Stein einwickelt.',
  'hunt.bugs.winner.b':
    'Jetzt gewinnt dein Papier gegen Schere, und gegen Stein verliert es immer noch.',
  'hunt.bugs.winner.c':
    'Bei „or“ reicht es, wenn eine Hälfte wahr ist. Für einen Sieg müssen beide wahr sein: Nimm „and“.',

  'hunt.bugs.anything.name': 'Vielfraß',
  'hunt.bugs.anything.report': '„Ich habe Quatsch eingetippt, und das Spiel ging einfach weiter.“',
  'hunt.bugs.anything.clue': 'Eine Banane ist kein Zeichen. Welche Zeile müsste sie ablehnen?',
  'hunt.bugs.anything.fixes':
    '{fix, select, a {Die drei Zeichen einklammern und einmal vergleichen.} b {Dreimal vergleichen. Alle drei müssen passen.} other {Dreimal vergleichen. Eins muss passen.}}',
  'hunt.bugs.anything.a':
    'Python macht aus dem Teil in Klammern "rock", also ist nur Stein gültig.',
  'hunt.bugs.anything.b':
    'Keine Antwort kann alle drei Zeichen zugleich sein, also ist nichts gültig.',
  'hunt.bugs.anything.c':
    'Für sich allein gilt "paper" immer als wahr. Jeder Teil braucht sein eigenes ==.',

  'hunt.bugs.spelling.name': 'Tippteufel',
  'hunt.bugs.spelling.report': '„Gegen ein Zeichen kann ich nie gewinnen.“',
  'hunt.bugs.spelling.clue': 'Lies die Zeichen des Computers Buchstabe für Buchstabe.',
  'hunt.bugs.spelling.fixes':
    '{fix, select, a {Das fehlende s ergänzen und groß anfangen.} b {Das fehlende s ergänzen.} other {Das fehlende s ergänzen und das letzte s entfernen.}}',
  'hunt.bugs.spelling.a': 'Für Python ist "Scissors" mit großem S nicht dasselbe wie "scissors".',
  'hunt.bugs.spelling.b': 'Zwei Texte sind nur gleich, wenn jeder Buchstabe gleich ist.',
  'hunt.bugs.spelling.c': 'In den anderen Zeilen steht "scissors", mit einem s am Ende.',

  'hunt.bugs.tie.name': 'Hektiker',
  'hunt.bugs.tie.report': '„Wir hatten beide Papier. Wieso habe ich verloren?“',
  'hunt.bugs.tie.clue': 'Das Spiel erkennt ein Unentschieden. Was müsste es danach tun?',
  'hunt.bugs.tie.fixes':
    '{fix, select, a {Nach einem Unentschieden zum Anfang der Schleife springen.} b {Nach einem Unentschieden die Schleife verlassen.} other {Nach einem Unentschieden in der nächsten Zeile weitermachen.}}',
  'hunt.bugs.tie.a':
    '„continue“ springt zum Anfang der Schleife zurück. Nach einem Unentschieden wird also neu gespielt.',
  'hunt.bugs.tie.b':
    '„break“ verlässt die Schleife. Das erste Unentschieden beendet also das ganze Spiel.',
  'hunt.bugs.tie.c':
    '„pass“ tut nichts. Nach einem Unentschieden kommt also immer noch „You lose!“.',
};
