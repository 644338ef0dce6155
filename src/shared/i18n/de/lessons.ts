import { count, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'Der Datenträger ist voll',
  'cause.readOnly': 'Der Datenträger ist schreibgeschützt',
  'cause.denied': 'Die Berechtigung fehlt',
  'cause.missing': 'Die Datei oder der Ordner fehlt',
  'cause.notAFolder': 'Ein Teil des Pfads ist kein Ordner',
  'cause.inTheWay': 'Eine Datei ist im Weg',
  'cause.isAFolder': 'Es ist ein Ordner',
  'cause.busy': 'Ein anderes Programm greift darauf zu',
  'cause.noAnswer': 'das Laufwerk, das Netzwerk oder das Sync-Programm antwortet nicht',
  cannotWrite: '{path} lässt sich nicht schreiben: {cause}.',
  cannotRead: '{path} lässt sich nicht lesen: {cause}.',

  'lessons.unnamed': 'Stunde {id}',
  'lessons.ofDay': 'Stunde vom {moment, date, long}',
  'lessons.notSaving':
    'Runden werden nicht gespeichert: {cause}. Sobald das behoben ist, wird es nachgeholt, falls Roshambo noch läuft.',
  'lessons.newer':
    'Die Stundendatei {file} stammt aus einem neueren Roshambo. Sie bleibt unverändert und zählt nicht mit.',
  'lessons.damaged': `{label}: ${count('lines', 'beschädigte Zeile', 'beschädigte Zeilen')} übersprungen.`,
  'lessons.missing': 'Diese Stunde gibt es nicht mehr.',
  'lessons.started': '„{label}“ gestartet.',
  'lessons.renamed': 'In „{label}“ umbenannt.',
  'lessons.deleted': 'Die Stunde ist gelöscht.',
  'lessons.erased': 'Der Name wurde aus {rounds, plural, one {# Runde} other {# Runden}} gelöscht.',
  'lessons.exported': `${ROUNDS} exportiert nach {path}`,
  'lessons.mysteryRedrawn':
    'Eine neue Regel ist gelost. Starten Sie eine neue Stunde, damit die Daten getrennt bleiben.',

  'allowed.oneOf': 'einer der Werte {options}',
  'allowed.someOf': 'eine Liste mit mindestens einem der Werte {options}',
  'allowed.between': 'eine ganze Zahl von {least} bis {most}',
  'allowed.yesOrNo': 'true oder false',
  'allowed.path': 'ein Pfad',
  'allowed.pinHash': 'null oder ein Hash, wie ihn der Lehrerbereich speichert',

  'json.tooLarge': '{path} ist zu groß: Die Grenze ist {limit}.',
  'json.empty': '{path} ist leer.',
  'json.invalid': '{path}, Zeile {line}: kein gültiges JSON ({fault}).',
  'json.notAnObject': '{path} muss ein einzelnes Objekt in geschweiften Klammern enthalten.',
  'json.twice': '{path}: „{key}“ kommt zweimal vor. Behalten Sie einen Eintrag.',

  'settings.unknownKey': '{path}: unbekannter Schlüssel „{key}“. Erlaubte Schlüssel: {keys}.',
  'settings.wrongValue': '{path}: Erlaubt für „{key}“ ist {allowed}.',
  'settings.newer': '{path} stammt aus einem neueren Roshambo und bleibt unverändert.',
  'settings.rewritten':
    '{path} wurde gelöscht, während Roshambo lief. Die Einstellungen sind neu geschrieben, mitgelöschte Stunden nicht.',
  'settings.enterKiosk': 'Sie gelten für einen Kiosk: Wählen Sie „Kiosk starten“.',
  'settings.keptAs': 'Die beschädigte Datei bleibt als {path} erhalten.',
  'settings.restored': 'Es gelten die letzten intakten Einstellungen.',
  'settings.reset': 'Es gelten die Standardeinstellungen.',
  'settings.fixed': '„{key}“ ist in der --config-Datei festgelegt. Ändern Sie es dort.',
  'settings.saved': 'Einstellungen gespeichert in {path}',
  'settings.loaded': 'Einstellungen geladen aus {path}',

  'pin.locked': 'Dafür ist die Lehrer-PIN nötig.',
  'pin.wrong': 'Die PIN stimmt nicht.',
  'pin.wait': `Zu viele Fehlversuche. Bitte ${count('seconds', 'Sekunde', 'Sekunden')} warten.`,
  'pin.lost':
    'Die Einstellungen wurden samt PIN beschädigt. Im Handbuch steht, wie Sie die PIN zurücksetzen.',
  'pin.notSaved': 'Die PIN wurde nicht geändert.',
  'pin.set': 'Die PIN ist festgelegt.',

  'request.refused': 'Diese Anfrage wurde abgelehnt.',
  'request.failed': 'Etwas ist schiefgegangen. Mehr steht im Protokoll im Datenordner.',
  'files.saved': 'Gespeichert: {path}',
  'allowed.anyOf': 'eine Liste mit beliebigen der Werte {options}',
  'allowed.folder': 'null oder der Pfad eines Ordners',

  'lessons.notALesson': '{file} ist keine Stundendatei.',
  'lessons.copied': `${ROUNDS} kopiert nach {path}`,
  'lessons.mysteryUnplayed': 'In dieser Stunde hat noch niemand gegen den Rätselgegner gespielt.',
  'lessons.mysteryChanged': 'In dieser Stunde galt mehr als eine Regel.',

  'files.noFolder': 'Den Ordner {path} gibt es nicht.',
  'files.wouldDestroy':
    'Nichts wurde gespeichert: {path} ist eine Stunden- oder Einstellungsdatei von Roshambo. Wählen Sie einen anderen Namen.',
  'files.more': 'Und {files, plural, one {# weitere Datei} other {# weitere Dateien}}.',

  'import.done': `${count('fresh', 'neue Runde', 'neue Runden')} importiert. Schon vorhanden: {known, number}.`,
  'import.erased': `Ausgelassen, da früher gelöscht: ${ROUNDS}.`,
  'import.strangers': `${count('files', 'Datei ist keine Stunde', 'Dateien sind keine Stunden')}: {names}`,
  'import.tooMany':
    '{path} enthält mehr als {limit, number} Dateien. Wählen Sie den Ordner mit den Stunden.',

  'folder.gone': 'Der Klassenordner {path} fehlt. Ist sein Laufwerk verbunden?',
  'folder.silent': 'Der Klassenordner {path} antwortet nicht.',
  'folder.partial':
    'Der Klassenordner ließ sich nicht lesen. Runden anderer Computer können fehlen.',
  'folder.tooMany':
    '{path} enthält mehr als {limit, number} Dateien. Die übrigen werden nicht gelesen.',
  'folder.tooManyErasures':
    'Der Klassenordner enthält mehr als {limit, number} Löschungen. Dieser Computer beachtet keine weiteren. Legen Sie einen neuen Klassenordner an.',
  'folder.misplaced': '{path} gehört zu einer anderen Stunde.',
  'folder.setAside': 'Eine Datei oder ein Ordner war im Weg. Der neue Name ist {path}',
  'folder.separated':
    'Ihr Raum hat jetzt einen eigenen Ordner, {path}. Computer, die mit Ihrer Einstellungsdatei eingerichtet wurden, wechseln von selbst dorthin.',
  'folder.separatedAlone':
    'Dieser Computer verwendet jetzt {path}. Wählen Sie diesen Ordner auch auf den anderen Computern Ihres Raums.',
  'folder.madeSeparate':
    'Der Ordner {path} ist angelegt. Eine Konfigurationsdatei oder Startoption legt Ihren Klassenordner fest. Tragen Sie dort diesen Pfad ein.',

  'erase.which': 'Mehrere Kinder heißen {name}. Wählen Sie das richtige in der Liste der Kinder.',
  'erase.maybeElsewhere':
    'Auch ein Computer, der seinen Namen nicht genannt hat, hat eine Kopie. Er bietet das Löschen in seinem Lehrerbereich an.',
  'erase.folderLater':
    'Der Klassenordner wird bereinigt, sobald dieser Computer dort schreiben kann.',
  'erase.notChecked': 'In diesen Dateien kann der Name noch stehen:',
  'erase.unsure':
    'In {file} kann der Name noch stehen, in einem Titel oder einer unlesbaren Zeile.',
  'erase.kept': 'Alles bleibt auf diesem Computer.',
  'erase.doneHere': 'Auch von diesem Computer gelöscht.',
  'erase.onComputers':
    'Diese Computer haben noch eine Kopie: {computers}. Jeder bietet das Löschen in seinem Lehrerbereich an.',
  'erase.triesAgain': 'Roshambo versucht es beim nächsten Start erneut.',
  'erase.unfinished': 'Eine Löschung ist nicht abgeschlossen.',
  'erase.inRobot': 'Der Name steht noch im Roboter „{robot}“ eines anderen Kindes.',
  'erase.namesake':
    'Ein weiterer Eintrag heißt auch „{name}“. Wenn es dasselbe Kind ist, löschen Sie ihn ebenfalls.',
  'notes.damaged': '{path} ist beschädigt oder stammt nicht von Roshambo.',
  'pupils.merged': 'Beide sind jetzt ein Kind, mit allen Runden, Robotern und Sternen.',
  'pupils.parted': 'Es sind wieder getrennte Kinder.',
};
