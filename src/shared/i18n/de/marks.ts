export const MARKS = {
  'teacher.pages.marks': 'Notenliste',
  'marks.title': 'Wer hat es verstanden?',
  'marks.about': 'Siege und Niederlagen sind Zufall und werden deshalb nie bewertet.',
  'marks.none': 'Starten Sie eine Stunde mit einer Klasse, dann erscheinen hier ihre Leistungen.',
  'marks.export': 'Als CSV speichern',
  'marks.saved': 'Die Notenliste wurde unter {path} gespeichert.',
  'marks.pupil': 'Kind',
  'marks.notListed': 'Nicht auf der Klassenliste',
  'marks.tookPart': 'Teilgenommen',
  'marks.absent': 'Nicht teilgenommen',
  'marks.score': '{right, number} von {of, number} richtig',
  'marks.right': 'Richtig',
  'marks.wrong': 'Falsch',
  'marks.fields.guess': 'Vermutung',
  'marks.fields.stars': 'Sterne',
  'marks.fields.bugs': 'Gefangene Fehler',
  'marks.fields.wrongTries': 'Fehlversuche',
  'marks.labelled': '{label}: {value}',

  'year.title': 'Die Klasse „{name}“ löschen?',
  'year.goes':
    'Die Klasse wird mit allen Stunden und Leistungen gelöscht. Das lässt sich nicht rückgängig machen. Stunden: {lessons, number}. Runden: {rounds, number}.',
  'year.leaving': 'Mit allen Daten gelöscht ({count, number}):',
  'year.staying':
    'Auch in einer anderen Klasse oder Stunde; sie verlieren nur die Stunden dieser Klasse:',
  'year.backup':
    'Sie können vorher eine Sicherung speichern. Sie enthält die Namen der Kinder und lässt sich auf einem Computer außerhalb dieses Raums importieren. Hier holt sie die Klasse nicht zurück.',
  'year.delete': 'Klasse löschen',
  'year.deleted':
    'Die Klasse „{name}“ wurde mit ihren Stunden und den Daten ihrer Kinder gelöscht.',

  'pupilFile.save': 'PDF für die Eltern speichern',
  'pupilFile.title': 'Was Roshambo über {name} speichert',
  'pupilFile.about':
    'Das ist alles, was am {moment, date, long} gespeichert war. Roshambo sendet nichts ins Internet.',
  'pupilFile.listedName': 'Von der Lehrkraft eingetragener Name',
  'pupilFile.typedName': 'Vom Kind eingegebener Name',
  'pupilFile.merged': 'Die Lehrkraft hat zwei Namen dieses Kindes zusammengeführt.',
  'pupilFile.allowed': 'Andere Kinder dürfen den eingegebenen Namen sehen.',
  'pupilFile.visit': 'Dieser Computer bietet den Namen beim Start an.',
  'pupilFile.entrant': 'Name in einem Turnier',
  'pupilFile.picture': 'Bild',
  'pupilFile.robot': 'Roboter',
  'pupilFile.deletedRobot': 'Gelöschter Roboter, der sich zurückholen lässt',
  'pupilFile.lastMatch': 'Zuletzt gewähltes Match: {opponent}, Länge {length, number}',
  'pupilFile.movedAway': 'Unter diesem Namen gespielt, aber für ein anderes Kind gewertet.',
  'pupilFile.rounds': 'Runden, der Zug des Kindes zuerst: {moves}',
};
