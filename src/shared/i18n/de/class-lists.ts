import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notAList':
    '„{name}“ ist {kind} und lässt sich nicht als Klassenliste lesen. Laden Sie eine .xlsx- oder CSV-Datei oder kopieren Sie die Namen hierher.',
  'classList.kind.pdf': 'eine PDF-Datei',
  'classList.kind.image': 'ein Bild',
  'classList.kind.oldOffice':
    'eine alte (.xls, .doc) oder kennwortgeschützte Excel- oder Word-Datei',
  'classList.kind.document': 'ein Dokument aus Word oder einer anderen Textverarbeitung',
  'classList.kind.slides': 'eine Präsentation',
  'classList.kind.otherSpreadsheet':
    'eine Tabelle in einem anderen Format (.ods, .numbers oder .xlsb)',
  'classList.kind.archive': 'ein gepacktes Archiv (etwa ZIP)',
  'classList.kind.webPage': 'eine Webseite (HTML)',
  'classList.kind.data': 'eine Datendatei eines anderen Programms (XML, JSON oder vCard)',
  'classList.kind.binary': 'ein Programm oder eine andere Datei ohne Text',
  'classList.empty': '„{name}“ ist leer.',
  'classList.damaged':
    '„{name}“ ist eine beschädigte Excel-Datei. Speichern Sie sie neu oder kopieren Sie die Namen hierher.',
  'classList.workbookTooLarge':
    'Entpackt ist „{name}“ größer als die erlaubten {limit, number} MB. Kopieren Sie die Namen hierher.',
  'classList.tooManyCells':
    'Die Blätter von „{name}“ umfassen mehr als {limit, number} Zellen. Kopieren Sie die Namen hierher.',
  'classList.tooManyRows': 'Eine Liste kann höchstens {limit, number} Zeilen haben.',
  'classList.pasteTooLong': 'Eine eingefügte Liste kann höchstens {limit, number} Zeichen haben.',
  'classList.tooLong': 'Eine Klasse kann höchstens {limit, number} Kinder haben.',
  'classList.longName':
    '„{name}“ ist länger als {limit, number} Zeichen. Bitte kürzen Sie den Namen.',
  'classList.emptyName':
    'Ein Kind hat keinen Namen. Geben Sie einen ein oder entfernen Sie das Kind.',
  'classList.noPupils':
    'Die Klasse ist noch leer. Laden Sie eine Datei, fügen Sie die Namen ein oder fügen Sie ein Kind hinzu.',
  'classList.nameTaken':
    'Es gibt schon eine Klasse „{name}“. Wählen Sie einen anderen Namen oder ändern Sie jene Klasse.',
  'classList.linkedTwice': '„{name}“ ist mit demselben Kind verknüpft wie eine andere Zeile.',
  'classList.classGone':
    'Eine Klasse, in die ein Kind wechseln soll, wurde gelöscht. Wählen Sie eine andere.',
  'classList.saved': `{name} gespeichert: ${PUPILS}.`,

  'classList.skipped.heading': 'Überschrift',
  'classList.skipped.notAName': 'Kein Name',
  'classList.skipped.noName': 'Ohne Namen',
  'classList.skipped.tooLong': 'Name zu lang',
  'classList.skipped.notAPupil': 'Kein Kind der Klasse',
  'classList.skipped.left': 'Abgemeldet',
  'classList.skipped.repeated': 'Doppelt',
  'classList.doubt.unusual': 'Ist das ein Kind?',
  'classList.doubt.sameName': 'Name wie in anderer Zeile',
  'classList.doubt.sameId': 'ID oder E-Mail wie in anderer Zeile',
  'classList.doubt.garbled': 'Kodierung prüfen',

  'teacher.classes.title': 'Klassenlisten',
  'teacher.classes.about': 'Mit einer Liste wählen die Kinder ihren Namen, statt ihn zu tippen.',
  'teacher.classes.add': 'Neue Klasse',
  'teacher.classes.edit': 'Ändern',
  'teacher.classes.size': PUPILS,
  'teacher.classes.confirmDelete': 'Die Liste „{name}“ löschen? Die Runden bleiben.',
  'teacher.classes.name': 'Name der Klasse',
  'teacher.classes.paste': 'Namen hier einfügen',
  'teacher.classes.load': 'Datei laden',
  'teacher.classes.save': 'Klasse speichern',
  'teacher.classes.discard': 'Änderungen verwerfen',
  'teacher.classes.confirmDiscard':
    'Ihre Änderungen an dieser Klasse sind nicht gespeichert. Ohne Speichern schließen?',

  'teacher.classes.pasted': 'Eingefügte Liste',
  'teacher.classes.tick':
    'Wählen Sie die Zeilen der Kinder und der Reihe nach die Spalten für den Namen. Nur die Namen werden gespeichert.',
  'teacher.classes.checkColumns': 'Die Spalten für den Namen sind geraten. Bitte prüfen Sie sie.',
  'teacher.classes.checkRows': 'Markierte Zeilen zum Prüfen: {rows, number}',
  'teacher.classes.rows': 'Alle Zeilen',
  'teacher.classes.column': 'Spalte {place, number}',
  'teacher.classes.moreRows': 'Mehr Zeilen zeigen',
  'teacher.classes.reverse': 'Namensteile tauschen',
  'teacher.classes.encoding': 'Kodierung',
  'teacher.classes.sheet': 'Blatt',
  'teacher.classes.onlyClass': 'Klasse in der Datei',
  'teacher.classes.allClasses': 'Alle',

  'teacher.classes.pupils': 'Kinder dieser Klasse',
  'teacher.classes.addPupil': 'Kind hinzufügen',
  'teacher.classes.pupilName': 'Name von Kind {place, number}',
  'teacher.classes.changes': '{label} ({pupils, number}): {names}',
  'teacher.classes.new': 'Neu',
  'teacher.classes.leaves': 'Nicht mehr dabei',
  'teacher.classes.was': 'Bisher „{name}“',
  'teacher.classes.shownAs': 'Erscheint als „{name}“',
  'teacher.classes.remove': 'Entfernen',
  'teacher.classes.removePupil': '{name} entfernen',
  'teacher.classes.keep': 'Behalten',
  'teacher.classes.keepPupil': '{name} behalten',
  'teacher.classes.removeMissing': 'Kinder entfernen, die nicht in der neuen Liste stehen',
  'teacher.classes.classOf': 'Klasse von {name}',
  'teacher.classes.stays': 'Diese Klasse',
  'teacher.classes.moveTo': 'Nach {name} verschieben',
  'teacher.classes.link.who': 'Wer ist {name}?',
  'teacher.classes.link.check': 'Schon bekannt?',
  'teacher.classes.link.offers':
    'Neue Namen, die zu bekannten Kindern passen: {pupils, number}. Verknüpfen Sie sie unten, damit ihre Runden bei ihnen bleiben.',
  'teacher.classes.link.nobody': 'Ein neues Kind',
  'teacher.classes.link.listed': '{name} aus dieser Klasse',
  'teacher.classes.link.otherClass': '{name} aus {className}',
  'teacher.classes.link.typed': 'Das Kind, das „{name}“ getippt hat ({played})',
  'teacher.classes.link.former': '{name}, früher entfernt ({played})',
};
