import { ROUNDS } from './phrases';

export const STORAGE = {
  'cause.diskFault': 'Der Datenträger ist voll oder defekt',
  'cause.cannotOpen': 'In den Datenordner kann nicht geschrieben werden',
  'cause.newerDatabase': 'Die Daten stammen aus einer neueren Version von Roshambo',
  'cause.macPrivacy':
    'macOS hat es nicht erlaubt. Erlauben Sie Roshambo den Zugriff unter Systemeinstellungen → Datenschutz & Sicherheit → Dateien & Ordner',
  'cause.damaged': 'Die Datei ist beschädigt',
  'allowed.roomKey': 'null oder ein Raumschlüssel, wie ihn Roshambo speichert',

  'store.setAside':
    'Die Datenbank dieses Computers war beschädigt, deshalb hat Roshambo eine neue angelegt. Die Runden des Raums werden aus dem Klassenordner zurückgeholt. Sie können auch eine Sicherung importieren. Die beschädigte Datei bleibt als {path} erhalten, bis Sie das nächste Mal ein Kind oder eine Stunde löschen.',
  'store.unsaved':
    'Einige Runden oder Änderungen sind auf diesem Computer nicht gespeichert: {cause}. Sie können verloren gehen, wenn Sie Roshambo jetzt beenden.',
  'store.keepOpen': 'Roshambo geöffnet lassen',
  'store.quitAnyway': 'Trotzdem beenden',
  'store.upgrading': 'Ihre Stunden werden für diese Version aktualisiert …',

  'files.roshambo': 'Roshambo-Sicherung',
  'backup.saved': `Eine Sicherung mit ${ROUNDS} wurde unter {path} gespeichert. Sie enthält Namen von Kindern. Bewahren Sie sie sicher auf.`,
  'backup.newer': 'Die Sicherung {path} stammt aus einer neueren Version von Roshambo.',
  'backup.cutShort': 'Das Ende der Sicherung {path} fehlt. Der Rest wurde importiert.',
  'import.nothing':
    'Nichts wurde importiert: Unter {path} konnte keine Sicherung und keine Stundendatei gelesen werden.',
  'import.notSaved': 'Der Import wurde nicht gespeichert: {cause}.',

  'folder.notALog':
    '{path} ist beschädigt oder gehört nicht zu diesem Raum. Die Datei wird übersprungen.',
  'folder.newer':
    '{path} stammt aus einer neueren Version von Roshambo. Aktualisieren Sie Roshambo auf diesem Computer.',
  'folder.notDownloaded':
    '{path} wurde nicht heruntergeladen. Stellen Sie Ihr Synchronisierungsprogramm so ein, dass es den Klassenordner auf diesem Computer behält.',
  'folder.losesFiles':
    'Was Roshambo in den Klassenordner {path} schreibt, lässt sich nicht wieder lesen.',
  'folder.cannotRemove':
    'Eine alte Datei konnte nicht aus dem Klassenordner gelöscht werden. {problem}',
  'folder.otherRoom':
    'Der Klassenordner {path} gehört zu einem anderen Raum. Dieser Computer wird deshalb nicht damit synchronisiert.',
  'folder.codeReplaced':
    'Dieser Raum hat einen neuen Lehrercode. Laden Sie die neue Einstellungsdatei des Raums oder geben Sie den neuen Code ein.',
  'folder.needsKey':
    'Der Klassenordner {path} lässt sich ohne den Schlüssel seines Raums nicht lesen. Geben Sie die Einstellungsdatei des Raums mit --config an oder verwenden Sie einen Computer dieses Raums.',
  'room.codeMade':
    'Der Raum hat einen neuen Lehrercode. Speichern Sie die Einstellungen erneut und laden Sie sie auf jedem Computer der Kinder.',
  'room.needsTeachersComputer': 'Das geht nur auf einem Lehrercomputer.',

  'erase.done':
    'Gelöscht. Die anderen Computer des Raums folgen bei ihrer nächsten Synchronisierung.',
  'erase.inLesson': 'Der Name steht noch im Namen oder im Auftrag der Stunde „{label}“.',

  'flag.needs': 'Für {flag} muss auch {other} angegeben werden.',
};
