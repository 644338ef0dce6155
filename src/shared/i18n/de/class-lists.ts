import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notText':
    '{path} ist keine Textdatei. Speichern Sie sie als CSV oder kopieren Sie die Namen hierher.',
  'classList.tooLong': 'Eine Klasse kann höchstens {limit, number} Kinder haben.',
  'classList.heading': 'Als Überschrift gelesen: {row}',
  'classList.noName': 'Ausgelassen, da ohne Namen: {row}',
  'classList.longName': 'Ausgelassen, da länger als {limit, number} Zeichen: {row}',
  'classList.numbered': 'Kinder mit gleichem Namen bekommen je eine Nummer.',
  'classList.saved': `{name} gespeichert: ${PUPILS}.`,

  'teacher.classes.title': 'Klassenlisten',
  'teacher.classes.about': 'Mit einer Liste wählen die Kinder ihren Namen, statt ihn zu tippen.',
  'teacher.classes.add': 'Neue Klasse',
  'teacher.classes.edit': 'Ändern',
  'teacher.classes.size': PUPILS,
  'teacher.classes.confirmDelete': 'Die Liste „{name}“ löschen? Die Runden bleiben.',
  'teacher.classes.name': 'Name der Klasse',
  'teacher.classes.paste': 'Namen hier einfügen',
  'teacher.classes.load': 'Datei laden',
  'teacher.classes.columns': 'Spalten für den Namen',
  'teacher.classes.save': 'Klasse speichern',
};
