import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notAList':
    '« {name} » est {kind}, que Roshambo ne peut pas lire comme une liste de classe. Chargez un fichier .xlsx, .ods ou CSV, ou copiez les noms et collez-les ici.',
  'classList.kind.pdf': 'un fichier PDF',
  'classList.kind.image': 'une image',
  'classList.kind.locked': 'un fichier protégé par un mot de passe',
  'classList.kind.document': 'un document de Word ou d’un autre traitement de texte',
  'classList.kind.slides': 'une présentation',
  'classList.kind.archive': 'une archive compressée, par exemple un fichier ZIP',
  'classList.kind.webPage': 'une page web (HTML)',
  'classList.kind.data': 'un fichier de données d’un autre logiciel (XML, JSON ou vCard)',
  'classList.kind.binary': 'un programme ou un autre fichier non textuel',
  'classList.empty': 'Le fichier « {name} » est vide.',
  'classList.damaged':
    '« {name} » est un classeur endommagé. Enregistrez-le à nouveau, ou copiez les noms et collez-les ici.',
  'classList.workbookTooLarge':
    '« {name} » est trop volumineux : il contient plus de {limit, number} Mo de données. Copiez les noms et collez-les ici.',
  'classList.tooManyRows': 'Une liste ne peut pas dépasser {limit, number} lignes.',
  'classList.pasteTooLong': 'Une liste collée ne peut pas dépasser {limit, number} caractères.',
  'classList.tooLong': 'Une classe ne peut pas dépasser {limit, number} élèves.',
  'classList.longName':
    'Le nom « {name} » dépasse {limit, number} caractères. Veuillez le raccourcir.',
  'classList.emptyName': 'Un élève n’a pas de nom. Saisissez-en un, ou retirez cet élève.',
  'classList.noPupils':
    'La classe n’a pas encore d’élèves. Chargez un fichier, collez les noms ou ajoutez un élève.',
  'classList.nameTaken':
    'Il existe déjà une classe nommée « {name} ». Choisissez un autre nom, ou modifiez cette classe.',
  'classList.linkedTwice':
    'La ligne « {name} » et une autre ligne sont associées au même élève. Modifiez l’une des deux.',
  'classList.classGone':
    'Vous déplacez un élève vers une classe qui a été supprimée. Choisissez une autre classe.',
  'classList.unsavedDiscarded':
    'Les modifications non enregistrées d’une classe ont été abandonnées, car un élève a été supprimé entre-temps.',
  'classList.saved': `La classe {name} a été enregistrée, avec ${PUPILS}.`,

  'classList.skipped.heading': 'En-tête',
  'classList.skipped.notAName': 'Pas un nom',
  'classList.skipped.noName': 'Sans nom',
  'classList.skipped.tooLong': 'Nom trop long',
  'classList.skipped.notAPupil': 'Pas un élève',
  'classList.skipped.left': 'N’est plus dans la classe',
  'classList.skipped.repeated': 'Figure deux fois',
  'classList.doubt.unusual': 'Est-ce un élève ?',
  'classList.doubt.sameName': 'Même nom qu’une autre ligne',
  'classList.doubt.sameId': 'Même identifiant ou e-mail qu’une autre ligne',
  'classList.doubt.garbled': 'Des lettres semblent incorrectes : vérifiez l’encodage',

  'teacher.classes.title': 'Listes de classe',
  'teacher.classes.about':
    'Avec une liste de classe, les élèves choisissent leur nom au lieu de le taper.',
  'teacher.classes.add': 'Ajouter une classe',
  'teacher.classes.edit': 'Modifier',
  'teacher.classes.size': PUPILS,
  'teacher.classes.name': 'Nom de la classe',
  'teacher.classes.paste': 'Collez les noms ici',
  'teacher.classes.load': 'Charger un fichier',
  'teacher.classes.save': 'Enregistrer la classe',
  'teacher.classes.discard': 'Abandonner les modifications',
  'teacher.classes.confirmDiscard':
    'Les modifications de cette classe ne sont pas enregistrées. Fermer sans enregistrer ?',
  'teacher.classes.restored': 'Vos modifications non enregistrées ont été conservées.',

  'teacher.classes.pasted': 'Liste collée',
  'teacher.classes.tick':
    'Cochez les lignes qui sont des élèves. Cochez ensuite les colonnes qui contiennent le nom, dans l’ordre voulu. Seuls les noms sont enregistrés.',
  'teacher.classes.checkColumns':
    'Roshambo a deviné quelles colonnes contiennent les noms. Veuillez les vérifier.',
  'teacher.classes.checkRows': 'Lignes à vérifier : {rows, number}',
  'teacher.classes.hiddenRows': 'Lignes masquées ou filtrées qui ont été ignorées : {rows, number}',
  'teacher.classes.rows': 'Toutes les lignes',
  'teacher.classes.column': 'Colonne {place, number}',
  'teacher.classes.moreRows': 'Afficher plus de lignes',
  'teacher.classes.reverse': 'Inverser le nom et le prénom',
  'teacher.classes.encoding': 'Encodage du texte',
  'teacher.classes.sheet': 'Feuille de calcul',
  'teacher.classes.onlyClass': 'Classe dans le fichier',
  'teacher.classes.allClasses': 'Toutes',

  'teacher.classes.pupils': 'Élèves de cette classe',
  'teacher.classes.addPupil': 'Ajouter un élève',
  'teacher.classes.pupilName': 'Nom de l’élève {place, number}',
  'teacher.classes.changes': '{label} ({pupils, number}) : {names}',
  'teacher.classes.new': 'Ajout',
  'teacher.classes.leaves': 'À retirer',
  'teacher.classes.was': 'Ancien nom : « {name} »',
  'teacher.classes.shownAs': 'Nom affiché : « {name} »',
  'teacher.classes.remove': 'Retirer',
  'teacher.classes.removePupil': 'Retirer {name}',
  'teacher.classes.keep': 'Garder',
  'teacher.classes.keepPupil': 'Garder {name}',
  'teacher.classes.removeMissing': 'Retirer les élèves qui ne sont pas dans la nouvelle liste',
  'teacher.classes.classOf': 'Classe de {name}',
  'teacher.classes.stays': 'Cette classe',
  'teacher.classes.moveTo': 'Déplacer vers {name}',
  'teacher.classes.link.who': 'Qui est {name} ?',
  'teacher.classes.link.check': 'Est-ce {name} ?',
  'teacher.classes.link.offers':
    'Nouveaux noms proches de celui d’un élève que Roshambo connaît déjà : {pupils, number}. Vérifiez ci-dessous s’il s’agit du même enfant.',
  'teacher.classes.link.nobody': 'Un nouvel élève',
  'teacher.classes.link.listed': '{name}, de cette classe',
  'teacher.classes.link.otherClass': '{name}, de la classe {className}',
  'teacher.classes.link.typed': 'L’élève qui a tapé « {name} » ({played})',
  'teacher.classes.link.former': '{name}, qui n’est plus dans la liste ({played})',
};
