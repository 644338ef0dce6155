import { count, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'le disque est plein',
  'cause.readOnly': 'le disque est en lecture seule',
  'cause.denied': 'l’accès est refusé',
  'cause.missing': 'ce fichier ou dossier n’existe pas',
  'cause.notAFolder': 'une partie du chemin n’est pas un dossier',
  'cause.inTheWay': 'un fichier occupe la place',
  'cause.isAFolder': 'c’est un dossier',
  'cause.busy': 'un autre programme l’a ouvert',
  cannotWrite: 'Impossible d’écrire {path} : {cause}.',
  cannotRead: 'Impossible de lire {path} : {cause}.',

  'lessons.unnamed': 'Séance {id}',
  'lessons.ofDay': 'Séance du {moment, date, long}',
  'lessons.notSaving':
    'Les manches ne sont pas enregistrées : {cause}. Elles le seront une fois le problème réglé, si Roshambo est encore ouvert.',
  'lessons.newer':
    'Le fichier de séance {file} vient d’un Roshambo plus récent. Il est laissé intact et n’est pas compté.',
  'lessons.damaged': `{label}\u00a0: ${count('lines', 'ligne endommagée ignorée', 'lignes endommagées ignorées')}.`,
  'lessons.missing': 'Cette séance n’existe plus.',
  'lessons.started': 'Séance « {label} » lancée.',
  'lessons.renamed': 'Séance renommée en « {label} ».',
  'lessons.deleted': 'La séance est supprimée.',
  'lessons.erased': `Ce nom a été effacé de ${ROUNDS}.`,
  'lessons.exported': `${count('rounds', 'manche écrite', 'manches écrites')} dans {path}`,
  'lessons.mysteryRedrawn':
    'Une autre règle est tirée. Lancez une nouvelle séance pour ne pas mélanger les données.',

  'allowed.oneOf': 'une valeur parmi {options}',
  'allowed.someOf': 'une liste d’une ou plusieurs valeurs parmi {options}',
  'allowed.between': 'un nombre entier de {least} à {most}',
  'allowed.yesOrNo': 'true ou false',
  'allowed.path': 'un chemin',
  'allowed.pinHash': 'null, ou une empreinte telle que l’espace enseignant l’enregistre',

  'json.tooLarge': '{path} est trop gros : la limite est de {limit}.',
  'json.empty': '{path} est vide.',
  'json.invalid': '{path}, ligne {line} : JSON non valide ({fault}).',
  'json.notAnObject': '{path} doit contenir un seul objet, entre accolades.',
  'json.twice': '{path} : "{key}" figure deux fois. Gardez-en une.',

  'settings.unknownKey': '{path} : clé inconnue "{key}". Clés permises : {keys}.',
  'settings.wrongValue': '{path} : "{key}" doit être {allowed}.',
  'settings.newer': '{path} vient d’un Roshambo plus récent et est laissé intact.',
  'settings.rewritten':
    '{path} a été supprimé pendant que Roshambo tournait. Les réglages sont réécrits, mais pas les séances supprimées avec.',
  'settings.enterKiosk': 'Ils sont prévus pour un kiosque : choisissez « Passer en kiosque ».',
  'settings.keptAs': 'Le fichier endommagé est conservé sous {path}.',
  'settings.restored': 'Les derniers réglages valides sont utilisés.',
  'settings.reset': 'Les réglages par défaut sont utilisés.',
  'settings.fixed': '"{key}" est fixé par le fichier --config. Modifiez-le dans ce fichier.',
  'settings.saved': 'Réglages enregistrés dans {path}',
  'settings.loaded': 'Réglages chargés depuis {path}',

  'pin.locked': 'Il faut le PIN enseignant.',
  'pin.wrong': 'Ce n’est pas le bon PIN.',
  'pin.wait': `Trop d’essais incorrects. Attendez ${count('seconds', 'seconde')}.`,
  'pin.lost':
    'Les réglages ont été endommagés, et le PIN avec. Le manuel explique comment le réinitialiser.',
  'pin.notSaved': 'Le PIN n’a pas changé.',
  'pin.set': 'Le PIN est défini.',

  'request.refused': 'Cette demande a été refusée.',
  'request.failed': 'Une erreur s’est produite. Le journal du dossier de données en dit plus.',
  'files.saved': 'Enregistré : {path}',
  'allowed.anyOf': 'une liste de valeurs parmi {options}',
  'allowed.folder': 'null, ou le chemin d’un dossier',

  'lessons.notALesson': '{file} n’est pas un fichier de séance.',
  'lessons.copied': `${count('rounds', 'manche copiée', 'manches copiées')} dans {path}`,
  'lessons.mysteryUnplayed': 'Personne n’a encore affronté l’adversaire mystère dans cette séance.',
  'lessons.mysteryChanged': 'Plusieurs règles ont été jouées dans cette séance.',

  'files.noFolder': 'Le dossier {path} n’existe pas.',
  'files.wouldDestroy':
    'Rien n’a été enregistré : {path} est un fichier de séance ou de réglages de Roshambo. Choisissez un autre nom.',

  'import.done': `${count('fresh', 'nouvelle manche importée', 'nouvelles manches importées')}. Déjà là\u00a0: {known, number}.`,
  'import.erased': `Ce qui avait déjà été effacé est ignoré\u00a0: ${ROUNDS}.`,
  'import.strangers': `${count('files', 'fichier n’est pas une séance', 'fichiers ne sont pas des séances')}\u00a0: {names}`,
  'import.tooMany':
    '{path} contient plus de {limit, number} fichiers. Choisissez le dossier des séances.',

  'folder.gone': 'Le dossier de classe {path} est introuvable. Son disque est-il connecté ?',
  'folder.silent': 'Le dossier de classe {path} ne répond pas.',
  'folder.partial':
    'Le dossier de classe n’a pas pu être lu : il peut manquer des manches d’autres postes.',

  'erase.which':
    'Plusieurs élèves s’appellent {name}. Choisissez la bonne personne dans la liste des élèves.',
  'erase.elsewhere': `D’autres postes en gardent encore ${ROUNDS}. Chacun proposera l’effacement dans son espace enseignant.`,
  'erase.maybeElsewhere':
    'Tout autre poste qui en garde proposera de les effacer dans son espace enseignant.',
  'erase.folderLater': 'Le dossier de classe sera nettoyé dès que ce poste pourra y écrire.',
  'erase.notChecked': 'Le nom peut subsister dans ces fichiers :',
  'erase.unsure': 'Le nom peut subsister dans {file}, dans un titre ou une ligne illisible.',
  'erase.kept': 'Les manches restent sur ce poste.',
  'erase.doneHere': 'Effacé aussi de ce poste.',
};
