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
  'cause.noAnswer': 'le lecteur, le réseau ou le logiciel de synchronisation ne répond pas',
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
  'lessons.erased':
    'Ce nom est supprimé de {rounds, plural, one {# manche} many {# manches} other {# manches}}.',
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
  'files.more':
    'Et {files, plural, one {# autre fichier} many {# autres fichiers} other {# autres fichiers}}.',

  'import.done': `${count('fresh', 'nouvelle manche importée', 'nouvelles manches importées')}. Déjà là\u00a0: {known, number}.`,
  'import.erased': `Ce qui avait déjà été effacé est ignoré\u00a0: ${ROUNDS}.`,
  'import.strangers': `${count('files', 'fichier n’est pas une séance', 'fichiers ne sont pas des séances')}\u00a0: {names}`,
  'import.tooMany':
    '{path} contient plus de {limit, number} fichiers. Choisissez le dossier des séances.',

  'folder.gone': 'Le dossier de classe {path} est introuvable. Son disque est-il connecté ?',
  'folder.silent': 'Le dossier de classe {path} ne répond pas.',
  'folder.partial':
    'Le dossier de classe n’a pas pu être lu : il peut manquer des manches d’autres postes.',
  'folder.tooMany': '{path} contient plus de {limit, number} fichiers. Les autres ne sont pas lus.',
  'folder.tooManyErasures':
    'Le dossier de classe contient plus de {limit, number} suppressions. Ce poste ne suit pas les autres. Utilisez un nouveau dossier de classe.',
  'folder.misplaced': '{path} appartient à une autre séance.',
  'folder.setAside': 'Un fichier ou un dossier gênait. Il a été renommé en {path}',
  'folder.separated':
    'Votre salle a maintenant son propre dossier, {path}. Les postes configurés avec votre fichier de réglages y passent tout seuls.',
  'folder.separatedAlone':
    'Ce poste utilise maintenant {path}. Choisissez aussi ce dossier sur les autres postes de votre salle.',
  'folder.madeSeparate':
    'Le dossier {path} est créé. Un fichier de configuration ou une option de lancement fixe votre dossier de classe : indiquez-y ce chemin.',

  'erase.which':
    'Plusieurs élèves s’appellent {name}. Choisissez la bonne personne dans la liste des élèves.',
  'erase.maybeElsewhere':
    'Un poste qui n’a pas donné son nom en garde aussi une copie. Il proposera de la supprimer dans son espace enseignant.',
  'erase.folderLater': 'Le dossier de classe sera nettoyé dès que ce poste pourra y écrire.',
  'erase.notChecked': 'Le nom peut subsister dans ces fichiers :',
  'erase.unsure': 'Le nom peut subsister dans {file}, dans un titre ou une ligne illisible.',
  'erase.kept': 'Tout reste sur ce poste.',
  'erase.doneHere': 'Supprimé aussi de ce poste.',
  'erase.onComputers':
    'Ces postes en gardent encore une copie : {computers}. Chacun proposera de la supprimer dans son espace enseignant.',
  'erase.triesAgain': 'Roshambo réessaiera à son prochain démarrage.',
  'erase.unfinished': 'Une suppression n’est pas terminée.',
  'erase.inRobot': 'Le nom figure encore dans le robot « {robot} », d’un autre élève.',
  'erase.namesake':
    'Une autre fiche porte aussi le nom « {name} ». S’il s’agit du même enfant, supprimez-la aussi.',
  'notes.damaged': '{path} est endommagé ou n’a pas été écrit par Roshambo.',
  'pupils.merged':
    'Ils ne font plus qu’un élève, avec toutes leurs manches, leurs robots et leurs étoiles.',
  'pupils.parted': 'Ce sont de nouveau des élèves distincts.',
};
