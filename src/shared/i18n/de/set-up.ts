export const SET_UP = {
  'setUp.teachers': 'Zuerst auf Ihrem Computer',
  'setUp.folder':
    'Wählen Sie einen Ordner, den jeder Computer öffnen kann, etwa auf einem Netzlaufwerk. Was Roshambo dort speichert, können die Kinder nicht lesen.',
  'setUp.pin': 'Legen Sie eine PIN fest. So kommen die Kinder nicht in den Lehrerbereich.',
  'setUp.save':
    'Speichern Sie die Einstellungen auf einem USB-Stick. Halten Sie die Datei von den Kindern fern: Mit ihr lässt sich der Klassenordner lesen und die PIN ermitteln.',
  'setUp.pupils': 'Dann auf jedem Computer der Kinder',
  'setUp.open':
    'Starten Sie Roshambo, öffnen Sie den Lehrerbereich und wählen Sie „Einstellungen“ → „Raum“.',
  'setUp.load': 'Laden Sie die Datei vom USB-Stick.',
  'setUp.lock':
    'Geben Sie die PIN ein. Der Computer wechselt in den Kioskmodus und ist bereit für die Kinder.',
  'setUp.done': 'Erledigt:',
  'setUp.typePin': 'Die Einstellungen sind geladen. Geben Sie zum Abschluss die PIN ein.',
  'setUp.otherPath':
    'Wenn der Klassenordner auf diesem Computer einen anderen Pfad hat, wählen Sie ihn hier aus.',
  'setUp.notNow': 'Nicht jetzt',
  'setUp.notInClassFolder':
    'Es wurde nichts gespeichert. Die Kinder können den Klassenordner öffnen und dürfen diese Datei nicht bekommen. Speichern Sie sie woanders, etwa auf einem USB-Stick.',
  'setUp.needsKey':
    'Der Klassenordner ist jetzt verschlüsselt, und dieser Computer hat noch keinen Schlüssel. Bis dahin bleiben seine Runden hier. Nichts geht verloren.',
  'setUp.needsKey.steps':
    'Richten Sie den Raum auf dem Computer der Lehrkraft ein und laden Sie dann die neuen Einstellungen auf jedem Computer der Kinder.',
  'setUp.again': 'Raum einrichten',
  'setUp.classFolder': 'Klassenordner',
  'setUp.isPupils': 'Dies ist ein Computer der Kinder',
  'setUp.code': 'Lehrercode',
  'setUp.code.ask':
    'Geben Sie den Lehrercode ein, um hier Stunden und Kinder zu verwalten. Er wird vergessen, sobald der Lehrerbereich geschlossen wird.',
  'setUp.code.remember': 'Code merken und diesen Computer zu einem Computer der Lehrkraft machen',
  'setUp.code.keep':
    'Notieren oder drucken Sie diesen Code und bewahren Sie ihn so auf, dass die Kinder ihn nicht sehen.',
  'setUp.code.about':
    'Um diesen Raum von einem neuen Laptop oder dem einer anderen Lehrkraft aus zu nutzen, wählen Sie dort denselben Ordner und geben Sie den Lehrercode ein.',
  'setUp.code.print': 'Zum Drucken als PDF speichern',
  'setUp.code.show': 'Code anzeigen',
  'setUp.code.new': 'Neuen Code erstellen',
  'setUp.code.confirmNew':
    'Der alte Code und die alte Einstellungsdatei funktionieren dann nicht mehr. Sie müssen die Einstellungen danach erneut speichern und auf jedem Computer der Kinder laden. Es gehen keine Runden verloren.',
  'setUp.otherRoom': 'In diesem Ordner gibt es schon einen Raum',
  'setUp.otherRoom.about':
    'Geben Sie den Lehrercode dieses Raums ein, um dies zu einem Computer der Lehrkraft zu machen. Laden Sie auf einem Computer der Kinder stattdessen die Einstellungsdatei des Raums.',
  'setUp.otherRoom.choose': 'Anderen Ordner wählen',
  'setUp.joined': 'Dies ist jetzt ein Computer der Lehrkraft in diesem Raum.',
};
