import { count, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'Der Datenträger ist voll',
  'cause.readOnly': 'Der Datenträger ist schreibgeschützt',
  'cause.denied': 'Die Berechtigung fehlt',
  'cause.missing': 'Die Datei oder der Ordner wurde nicht gefunden',
  'cause.notAFolder': 'Ein Teil des Pfads ist kein Ordner',
  'cause.inTheWay': 'Es gibt schon eine Datei mit diesem Namen',
  'cause.isAFolder': 'Es ist ein Ordner',
  'cause.busy': 'Die Datei ist in einem anderen Programm geöffnet',
  'cause.noAnswer': 'Das Laufwerk, das Netzwerk oder das Synchronisierungsprogramm antwortet nicht',
  cannotWrite: '{path} kann nicht geschrieben werden: {cause}.',
  cannotRead: '{path} kann nicht gelesen werden: {cause}.',

  'lessons.unnamed': 'Stunde {id}',
  'lessons.ofDay': 'Stunde vom {moment, date, long}',
  'lessons.notSaving':
    'Die Runden werden gerade nicht gespeichert: {cause}. Lassen Sie Roshambo geöffnet. Sobald das Problem behoben ist, werden sie gespeichert.',
  'lessons.damaged': `{label}: ${count('lines', 'beschädigte Zeile', 'beschädigte Zeilen')} übersprungen.`,
  'lessons.missing': 'Diese Stunde gibt es nicht mehr.',
  'lessons.started': 'Die Stunde „{label}“ wurde gestartet.',
  'lessons.renamed': 'Die Stunde heißt jetzt „{label}“.',
  'lessons.deleted': 'Die Stunde wurde gelöscht.',
  'lessons.erased':
    'Der Name und {rounds, plural, one {# Runde} other {# Runden}} wurden gelöscht.',
  'lessons.exported': `${ROUNDS} in {path} gespeichert`,

  'allowed.oneOf': 'einer der Werte {options}',
  'allowed.someOf': 'eine Liste mit mindestens einem der Werte {options}',
  'allowed.between': 'eine ganze Zahl von {least} bis {most}',
  'allowed.yesOrNo': 'true oder false',
  'allowed.path': 'ein Pfad',
  'allowed.pinHash': 'null oder ein Hash, wie ihn der Lehrerbereich speichert',

  'json.tooLarge': '{path} ist zu groß. Erlaubt sind höchstens {limit}.',
  'json.empty': '{path} ist leer.',
  'json.invalid': '{path}, Zeile {line}: kein gültiges JSON ({fault}).',
  'json.notAnObject': '{path} muss ein einzelnes Objekt in geschweiften Klammern enthalten.',
  'json.twice': '{path}: „{key}“ kommt zweimal vor. Behalten Sie einen Eintrag.',

  'settings.unknownKey': '{path}: unbekannter Schlüssel „{key}“. Erlaubte Schlüssel: {keys}.',
  'settings.wrongValue': '{path}: Erlaubt für „{key}“ ist {allowed}.',
  'settings.newer':
    '{path} stammt aus einer neueren Version von Roshambo und wurde nicht geändert.',
  'settings.rewritten':
    '{path} wurde gelöscht, während Roshambo geöffnet war. Die Einstellungen wurden erneut gespeichert. Falls Stunden fehlen, importieren Sie eine Sicherung.',
  'settings.keptAs': 'Die beschädigte Datei bleibt als {path} erhalten.',
  'settings.restored': 'Roshambo verwendet die letzten Einstellungen, die funktioniert haben.',
  'settings.reset': 'Roshambo verwendet die Standardeinstellungen.',
  'settings.fixed': '„{key}“ ist in der --config-Datei festgelegt. Ändern Sie den Wert dort.',
  'settings.saved': 'Einstellungen gespeichert in {path}',
  'settings.loaded': 'Einstellungen geladen aus {path}',

  'pin.locked': 'Dafür ist die Lehrer-PIN nötig.',
  'pin.wrong': 'Die PIN stimmt nicht.',
  'pin.wait': `Zu viele Fehlversuche. Bitte ${count('seconds', 'Sekunde', 'Sekunden')} warten.`,
  'pin.lost':
    'Die Einstellungsdatei war beschädigt, und die PIN ist verloren gegangen. Im Handbuch steht, wie Sie die PIN zurücksetzen.',
  'pin.notSaved': 'Die PIN wurde nicht geändert.',
  'pin.set': 'Die PIN ist festgelegt.',

  'request.refused': 'Das kann Roshambo gerade nicht tun.',
  'request.failed':
    'Etwas ist schiefgegangen. Einzelheiten stehen in der Protokolldatei im Datenordner.',
  'files.saved': 'Gespeichert: {path}',
  'allowed.anyOf': 'eine Liste mit einer beliebigen Auswahl aus {options}',
  'allowed.folder': 'null oder der Pfad eines Ordners',

  'lessons.mysteryUnplayed': 'In dieser Stunde hat noch niemand gegen den Rätselgegner gespielt.',
  'lessons.mysteryChanged': 'Die Geheimregel wurde während dieser Stunde geändert.',

  'files.noFolder': 'Den Ordner {path} gibt es nicht.',
  'files.wouldDestroy':
    'Nichts wurde gespeichert: In {path} bewahrt Roshambo seine Daten oder Einstellungen auf. Wählen Sie einen anderen Namen.',
  'files.more': 'Und {files, plural, one {# weitere Datei} other {# weitere Dateien}}.',

  'import.done': `${count('fresh', 'neue Runde', 'neue Runden')} importiert. Schon vorhanden: {known, number}.`,
  'import.erased':
    '{rounds, plural, one {# früher gelöschte Runde wurde} other {# früher gelöschte Runden wurden}} übersprungen.',
  'import.strangers': `${count('files', 'Datei ist weder eine Sicherung noch eine Stundendatei', 'Dateien sind weder Sicherungen noch Stundendateien')}: {names}`,
  'import.tooMany':
    '{path} enthält mehr als {limit, number} Dateien. Wählen Sie den Ordner mit den Sicherungen oder Stunden.',

  'folder.gone': 'Der Klassenordner {path} wurde nicht gefunden. Ist das Laufwerk verbunden?',
  'folder.silent': 'Der Klassenordner {path} antwortet nicht.',
  'folder.partial':
    'Der Klassenordner konnte nicht gelesen werden. Daher fehlen möglicherweise Runden von anderen Computern.',
  'folder.tooMany':
    '{path} enthält mehr als {limit, number} Dateien. Die übrigen werden nicht gelesen.',

  'erase.which': 'Mehrere Kinder heißen {name}. Wählen Sie das richtige in der Liste der Kinder.',
  'erase.kept': 'Es wurde nichts gelöscht.',
  'erase.inRobot': 'Der Name steht noch im Roboter „{robot}“ eines anderen Kindes.',
  'erase.namesake':
    'Es gibt noch ein Kind namens „{name}“. Wenn es dasselbe Kind ist, löschen Sie auch diesen Eintrag.',
  'pupils.merged':
    'Die beiden Einträge wurden zusammengeführt, mit allen Runden, Robotern und Sternen.',
  'pupils.parted': 'Die Einträge sind wieder getrennt.',
};
