import { shape } from './phrases';

export const CODE = {
  'code.see': 'Code ansehen',
  'code.save': 'Programm speichern',
  'code.program': 'Das Programm',
  'code.variables': 'Variablen',
  'code.sealed': 'versiegelt',
  'code.back': 'Vorheriger Schritt',
  'code.forward': 'Nächster Schritt',
  'code.line': 'Zeile {line, number}',
  'code.stepOf': 'Schritt {step, number} von {steps, number}',
  'code.stricter':
    'Die App versteht kurze Antworten, etwa p für Papier. Das Programm braucht das ganze englische Wort in Kleinbuchstaben.',
  'code.stricterDigits':
    'Die App ignoriert Leerzeichen vor und nach deiner Antwort. Das Programm braucht nur die Ziffer, ohne Leerzeichen.',
  'code.step.import': 'Das Programm lädt seine Werkzeuge für Zufallszahlen.',
  'code.step.table': 'Das Programm speichert diese Wörter, um sie später nachzuschlagen.',
  'code.step.set': 'Die Variable {name} hat jetzt den Wert {value}.',
  'code.step.input': 'Deine Antwort {value} wird in der Variablen {name} gespeichert.',
  'code.step.random': 'Der Zufallswert {value} wird in der Variablen {name} gespeichert.',
  'code.step.sealed':
    'Die Variable {name} bekommt einen Zufallswert. Er bleibt versiegelt, bis du gewählt hast.',
  'code.step.wait': 'Das Programm wartet hier auf deine Antwort.',
  'code.step.print': 'Das Programm gibt aus: {text}',
  'code.step.true':
    'Die Bedingung ist wahr, also werden die eingerückten Zeilen darunter ausgeführt.',
  'code.step.false':
    'Die Bedingung ist falsch, also werden die eingerückten Zeilen darunter übersprungen.',
  'code.step.refused':
    'Diese Zeile lehnt deine Antwort ab: Der Rest ist leer oder enthält nicht nur Ziffern.',
  'code.step.tooLong':
    'Python würde hier mit einem Fehler abbrechen. Es erlaubt höchstens {limit, number} Ziffern.',
  'code.switch': '„Code ansehen“ und „Fehlerjagd“',
  'code.off': 'Deine Lehrkraft hat die Programme und die Fehlerjagd ausgeschaltet.',
  'code.opened':
    'Das Programm ist geöffnet. Mit „Bild ab“ und „Bild auf“ gehst du es Schritt für Schritt durch.',
  'help.does.step': 'Das Programm Schritt für Schritt durchgehen, wenn „Code ansehen“ geöffnet ist',
  'code.robot.try': 'Spiel eine Runde. Dann leuchtet die Regel auf, die dein Roboter benutzt.',
  'code.robot.round': `Runde {round, number}: Du hast ${shape('mine')} gespielt, und {name} hat ${shape('theirs')} gespielt. {outcome, select, win {Du gewinnst!} loss {Dein Roboter gewinnt!} other {Unentschieden.}}`,
  'code.robot.restart': 'Neu anfangen',
  'task.heading': 'Aufgabenblätter zum Programmieren',
  'task.title': 'Schreibe ein Programm: {exercise}',
  'task.classic':
    'Der Computer wählt zufällig 1, 2 oder 3 für Stein, Papier oder Schere. Frage nach der Wahl des Spielers und gib aus, wer gewinnt und warum. Frage nach einem Unentschieden oder einer ungültigen Eingabe noch einmal.',
  'task.numbers':
    'Der Computer wählt zufällig 0, 1 oder 2 für Schere, Stein oder Papier. Frage nach der Zahl des Spielers und gib aus, wer gewinnt. Wiederhole das, bis der Spieler 3 eingibt.',
  'task.luck':
    'Wähle für den Spieler und für den Computer zufällig 0, 1 oder 2. Die Zahlen stehen für Stein, Papier und Schere. Gib aus, wer gewinnt, und frage, ob noch einmal gespielt werden soll.',
  'task.integer':
    'Frage nach einem Text und gib aus, ob er eine ganze Zahl ist. Eine ganze Zahl besteht aus einer oder mehreren Ziffern, vor denen höchstens ein + oder - steht. Leerzeichen dürfen davor und danach stehen, aber nicht mittendrin.',
  'task.sample': 'Ein Beispieldurchlauf',
  'task.cases': 'Testfälle',
  'task.howToTest':
    'Um einen Fall zu testen, setze seine Zahlen statt der Zufallszahlen in dein Programm ein.',
  'task.spaces': '␣ steht für ein Leerzeichen.',
  'task.numbersColumn': 'Zufallszahlen',
  'task.typed': 'Deine Eingabe',
  'task.nothing': '(nichts)',
  'task.prints': 'Erwartete Ausgabe',
  'task.passed': 'Stimmt es?',
  'task.hunt.how':
    'Schreibe zu jedem Fehler auf, was du beobachtet hast, welche Zeile falsch war und warum deine Korrektur funktioniert.',
  'task.hunt.bug': 'Fehler',
  'task.hunt.saw': 'Was ging schief?',
  'task.hunt.line': 'Zeile',
  'task.hunt.why': 'Warum funktioniert deine Korrektur?',
  'menu.places.code': 'Fehlerjagd',
  'menu.blurbs.code': 'Repariere sechs Programme.',
  'files.py': 'Python-Programm',
  'files.java': 'Java-Programm',
};
