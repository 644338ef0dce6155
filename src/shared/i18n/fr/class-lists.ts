import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notText':
    '{path} n’est pas un fichier texte. Enregistrez-le en CSV, ou copiez les noms et collez-les ici.',
  'classList.tooLong': 'Une classe peut compter {limit, number} élèves au plus.',
  'classList.heading': 'Ligne prise pour un en-tête : {row}',
  'classList.noName': 'Ligne ignorée, car sans nom : {row}',
  'classList.longName': 'Ligne ignorée, car elle dépasse {limit, number} caractères : {row}',
  'classList.numbered': 'Les élèves de même nom ont chacun un numéro.',
  'classList.saved': `Classe {name} enregistrée, avec ${PUPILS}.`,

  'teacher.classes.title': 'Listes de classe',
  'teacher.classes.about': 'Avec une liste, les élèves choisissent leur nom au lieu de le taper.',
  'teacher.classes.add': 'Ajouter une classe',
  'teacher.classes.edit': 'Modifier',
  'teacher.classes.size': PUPILS,
  'teacher.classes.confirmDelete': 'Supprimer la liste « {name} » ? Ses manches sont conservées.',
  'teacher.classes.name': 'Nom de la classe',
  'teacher.classes.paste': 'Collez les noms ici',
  'teacher.classes.load': 'Ouvrir un fichier',
  'teacher.classes.columns': 'Colonnes qui forment le nom',
  'teacher.classes.save': 'Enregistrer la classe',
};
