import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notAList':
    '„{name}“ ist {kind}. Roshambo kann das nicht als Klassenliste lesen. Laden Sie eine .xlsx-, .ods- oder CSV-Datei, oder kopieren Sie die Namen und fügen Sie sie hier ein.',
  'classList.kind.pdf': 'eine PDF-Datei',
  'classList.kind.image': 'ein Bild',
  'classList.kind.locked': 'eine Datei mit Kennwort',
  'classList.kind.document': 'ein Dokument aus Word oder einer anderen Textverarbeitung',
  'classList.kind.slides': 'eine Präsentation',
  'classList.kind.archive': 'ein gepacktes Archiv (etwa ZIP)',
  'classList.kind.webPage': 'eine Webseite (HTML)',
  'classList.kind.data': 'eine Datendatei eines anderen Programms (XML, JSON oder vCard)',
  'classList.kind.binary': 'ein Programm oder eine andere Datei, die kein Text ist',
  'classList.empty': '„{name}“ ist leer.',
  'classList.damaged':
    '„{name}“ ist eine beschädigte Tabellendatei. Speichern Sie die Datei neu, oder kopieren Sie die Namen und fügen Sie sie hier ein.',
  'classList.workbookTooLarge':
    '„{name}“ ist zu groß: Die Datei enthält mehr als {limit, number} MB Daten. Kopieren Sie die Namen und fügen Sie sie hier ein.',
  'classList.tooManyRows': 'Eine Liste kann höchstens {limit, number} Zeilen haben.',
  'classList.pasteTooLong': 'Eine eingefügte Liste kann höchstens {limit, number} Zeichen haben.',
  'classList.tooLong': 'Eine Klasse kann höchstens {limit, number} Kinder haben.',
  'classList.longName':
    '„{name}“ ist länger als {limit, number} Zeichen. Bitte kürzen Sie den Namen.',
  'classList.emptyName':
    'Bei einem Kind fehlt der Name. Geben Sie ihn ein oder entfernen Sie das Kind.',
  'classList.noPupils':
    'Die Klasse ist noch leer. Laden Sie eine Datei, fügen Sie die Namen ein oder fügen Sie ein Kind hinzu.',
  'classList.nameTaken':
    'Es gibt schon eine Klasse „{name}“. Wählen Sie einen anderen Namen oder bearbeiten Sie die vorhandene Klasse.',
  'classList.linkedTwice':
    '„{name}“ und eine andere Zeile sind mit demselben Kind verknüpft. Ändern Sie eine der beiden Zeilen.',
  'classList.classGone':
    'Die Klasse, in die Sie ein Kind verschieben möchten, wurde gelöscht. Wählen Sie eine andere Klasse.',
  'classList.unsavedDiscarded':
    'Ihre nicht gespeicherten Änderungen an einer Klasse wurden verworfen, weil inzwischen ein Kind gelöscht wurde.',
  'classList.saved': `Die Klasse {name} wurde gespeichert (${PUPILS}).`,

  'classList.skipped.heading': 'Überschrift',
  'classList.skipped.notAName': 'Kein Name',
  'classList.skipped.noName': 'Name fehlt',
  'classList.skipped.tooLong': 'Name zu lang',
  'classList.skipped.notAPupil': 'Kein Kind der Klasse',
  'classList.skipped.left': 'Nicht mehr in der Klasse',
  'classList.skipped.repeated': 'Doppelt aufgeführt',
  'classList.doubt.unusual': 'Ist das ein Kind?',
  'classList.doubt.sameName': 'Gleicher Name in einer anderen Zeile',
  'classList.doubt.sameId': 'Gleiche ID oder E-Mail in einer anderen Zeile',
  'classList.doubt.garbled': 'Buchstaben sehen falsch aus: Kodierung prüfen',

  'teacher.classes.title': 'Klassenlisten',
  'teacher.classes.about':
    'Mit einer Klassenliste wählen die Kinder ihren Namen aus, statt ihn einzutippen.',
  'teacher.classes.add': 'Klasse hinzufügen',
  'teacher.classes.edit': 'Bearbeiten',
  'teacher.classes.size': PUPILS,
  'teacher.classes.name': 'Name der Klasse',
  'teacher.classes.paste': 'Namen hier einfügen',
  'teacher.classes.load': 'Datei laden',
  'teacher.classes.save': 'Klasse speichern',
  'teacher.classes.discard': 'Änderungen verwerfen',
  'teacher.classes.confirmDiscard':
    'Ihre Änderungen an dieser Klasse sind nicht gespeichert. Ohne Speichern schließen?',
  'teacher.classes.restored': 'Ihre nicht gespeicherten Änderungen sind noch da.',

  'teacher.classes.pasted': 'Eingefügte Liste',
  'teacher.classes.tick':
    'Wählen Sie die Zeilen aus, in denen Kinder stehen. Wählen Sie dann die Spalten mit dem Namen in der gewünschten Reihenfolge. Nur die Namen werden gespeichert.',
  'teacher.classes.checkColumns':
    'Roshambo hat geraten, in welchen Spalten die Namen stehen. Bitte prüfen Sie die Auswahl.',
  'teacher.classes.checkRows': 'Zu prüfende Zeilen: {rows, number}',
  'teacher.classes.hiddenRows':
    'Ausgelassene Zeilen, die ausgeblendet oder gefiltert sind: {rows, number}',
  'teacher.classes.rows': 'Alle Zeilen',
  'teacher.classes.column': 'Spalte {place, number}',
  'teacher.classes.moreRows': 'Weitere Zeilen anzeigen',
  'teacher.classes.reverse': 'Vor- und Nachname tauschen',
  'teacher.classes.encoding': 'Zeichenkodierung',
  'teacher.classes.sheet': 'Tabellenblatt',
  'teacher.classes.onlyClass': 'Klasse in der Datei',
  'teacher.classes.allClasses': 'Alle',

  'teacher.classes.pupils': 'Kinder dieser Klasse',
  'teacher.classes.addPupil': 'Kind hinzufügen',
  'teacher.classes.pupilName': 'Name von Kind {place, number}',
  'teacher.classes.changes': '{label} ({pupils, number}): {names}',
  'teacher.classes.new': 'Neu',
  'teacher.classes.leaves': 'Zu entfernen',
  'teacher.classes.was': 'Bisher „{name}“',
  'teacher.classes.shownAs': 'Erscheint als „{name}“',
  'teacher.classes.remove': 'Entfernen',
  'teacher.classes.removePupil': '{name} entfernen',
  'teacher.classes.keep': 'Behalten',
  'teacher.classes.keepPupil': '{name} behalten',
  'teacher.classes.removeMissing': 'Kinder entfernen, die nicht in der neuen Liste stehen',
  'teacher.classes.classOf': 'Klasse von {name}',
  'teacher.classes.stays': 'Diese Klasse',
  'teacher.classes.moveTo': 'In {name} verschieben',
  'teacher.classes.link.who': 'Wer ist {name}?',
  'teacher.classes.link.check': 'Ist das {name}?',
  'teacher.classes.link.offers':
    'Neue Namen, die dem eines bekannten Kindes ähneln: {pupils, number}. Prüfen Sie unten, ob es dasselbe Kind ist.',
  'teacher.classes.link.nobody': 'Ein neues Kind',
  'teacher.classes.link.listed': '{name} aus dieser Klasse',
  'teacher.classes.link.otherClass': '{name} aus {className}',
  'teacher.classes.link.typed': 'Das Kind, das „{name}“ eingetippt hat ({played})',
  'teacher.classes.link.former': '{name}, früher entfernt ({played})',
};
