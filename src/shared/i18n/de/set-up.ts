export const SET_UP = {
  'setUp.teachers': 'Zuerst auf Ihrem Computer',
  'setUp.folder':
    'Wählen Sie einen Ordner, den jeder Computer öffnen kann, etwa auf einem Netzlaufwerk. Wer ihn öffnen kann, kann auch die Namen der Kinder lesen.',
  'setUp.pin': 'Legen Sie eine PIN fest. So kommen die Kinder nicht in den Lehrerbereich.',
  'setUp.save':
    'Speichern Sie die Einstellungen auf einem USB-Stick. Legen Sie die Datei nicht dort ab, wo Kinder sie öffnen können, denn aus ihr lässt sich die PIN ermitteln.',
  'setUp.pupils': 'Dann auf jedem Computer der Kinder',
  'setUp.open': 'Starten Sie Roshambo, öffnen Sie den Lehrerbereich und wählen Sie „Raum“.',
  'setUp.load': 'Laden Sie die Datei vom USB-Stick.',
  'setUp.lock':
    'Geben Sie die PIN ein. Der Computer wechselt in den Kioskmodus und ist bereit für die Kinder.',
  'setUp.done': 'Erledigt:',
  'setUp.typePin': 'Die Einstellungen sind geladen. Geben Sie zum Abschluss die PIN ein.',
  'setUp.otherPath':
    'Wenn der Klassenordner auf diesem Computer einen anderen Pfad hat, wählen Sie ihn hier aus.',
  'setUp.notNow': 'Nicht jetzt',
  'setUp.notInClassFolder':
    'Die Einstellungen wurden nicht gespeichert. Die Kinder können den Klassenordner öffnen und könnten aus der Datei die PIN ermitteln. Speichern Sie die Datei woanders, etwa auf einem USB-Stick.',
};
