export const CODE = {
  'code.see': 'Code ansehen',
  'code.save': 'Programm speichern',
  'code.program': 'Das Programm',
  'code.variables': 'Variablen',
  'code.sealed': 'versiegelt',
  'code.back': 'Voriger Schritt',
  'code.forward': 'Nächster Schritt',
  'code.line': 'Zeile {line, number}',
  'code.stepOf': 'Schritt {step, number} von {steps, number}',
  'code.stricter':
    'Die App versteht Abkürzungen. Das Programm braucht das ganze englische Wort in Kleinbuchstaben.',
  'code.stricterDigits': 'Die App übergeht Leerzeichen. Das Programm braucht die Ziffer allein.',
  'code.step.import': 'Das Programm lädt seine Werkzeuge für Zufallszahlen.',
  'code.step.table': 'Das Programm merkt sich diese Wörter für später.',
  'code.step.set': 'Die Variable {name} ist jetzt {value}.',
  'code.step.input': 'Deine Antwort {value} kommt in die Variable {name}.',
  'code.step.random': 'Der Zufall legt {value} in die Variable {name}.',
  'code.step.sealed':
    'Die Variable {name} bekommt einen Zufallswert. Er bleibt versiegelt, bis du gewählt hast.',
  'code.step.wait': 'Das Programm wartet hier auf deine Antwort.',
  'code.step.print': 'Das Programm gibt aus: {text}',
  'code.step.true': 'Die Bedingung ist wahr, also laufen die eingerückten Zeilen.',
  'code.step.false': 'Die Bedingung ist falsch, also werden die eingerückten Zeilen übersprungen.',
  'code.step.refused':
    'Diese Zeile lehnt deine Antwort ab: Der Rest ist leer oder enthält nicht nur Ziffern.',
  'code.step.tooLong':
    'Python würde hier mit einem Fehler anhalten. Die Grenze für Ziffern ist {limit, number}.',
  'code.switch': 'Code ansehen und Fehlerjagd',
  'menu.places.code': 'Fehlerjagd',
  'menu.blurbs.code': 'Repariere sechs Programme.',
  'files.py': 'Python-Programm',
  'files.java': 'Java-Programm',
};
