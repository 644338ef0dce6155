export const TEACHING = {
  'teacher.sections.settings': 'Einstellungen',
  'teacher.pages.charts': 'Diagramme',
  'teacher.pages.classes': 'Klassenlisten',
  'teacher.pupils.search': 'Kind suchen',
  'teacher.pupils.noneFound': 'Kein Kind und keine Klasse hat diesen Namen.',
  'teacher.pupils.open': 'Öffnen',
  'slides.title': 'Folien',
  'slides.previous': 'Vorherige Folie',
  'slides.next': 'Nächste Folie',
  'slides.toOwnWindow': 'In eigenem Fenster',
  'slides.toThisWindow': 'In diesem Fenster',
  'slides.close': 'Folien schließen',
  'slides.league': 'Die Spitze der Liga',
  'slides.noLeague': 'Die Liga wurde noch nicht gespielt.',
  'lessons.end': 'Stunde beenden',
  'lessons.ended': '„{label}“ ist beendet.',
  'lessons.reopen': 'Fortsetzen',
  'lessons.reopened': '„{label}“ läuft wieder. Neue Runden zählen zu dieser Stunde.',
  'plans.instructions': 'Auftrag, den die Kinder sehen',
  'plans.save': 'Stunde speichern',
  'plans.saved':
    '„{label}“ ist gespeichert. Sie können die Stunde mit jeder Klasse wieder starten.',
  'plans.needsName': 'Geben Sie der Stunde einen Namen und speichern Sie sie dann.',
  'plans.nameTaken':
    'Es gibt schon eine gespeicherte Stunde „{label}“. Wählen Sie einen anderen Namen.',
  'plans.confirmDelete':
    'Die gespeicherte Stunde „{label}“ löschen? Die Ergebnisse der Klassen bleiben erhalten.',
  'groups.random.A': 'Ausdenken',
  'groups.random.B': 'Würfeln',
  'groups.tasks.A':
    'Deine Gruppe: Ausdenken. Denk dir jeden Zug selbst aus, so zufällig du kannst.',
  'groups.tasks.B': 'Deine Gruppe: Würfeln. 1 oder 2 ist Stein, 3 oder 4 Papier, 5 oder 6 Schere.',
};
