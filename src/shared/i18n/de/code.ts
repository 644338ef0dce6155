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
  'menu.places.code': 'Fehlerjagd',
  'menu.blurbs.code': 'Repariere sechs Programme.',
  'files.py': 'Python-Programm',
  'files.java': 'Java-Programm',
};
