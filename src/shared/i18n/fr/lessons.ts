import { count, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'le disque est plein',
  'cause.readOnly': 'le disque est en lecture seule',
  'cause.denied': 'l’accès est refusé',
  'cause.missing': 'ce fichier ou dossier n’existe pas',
  'cause.notAFolder': 'une partie du chemin n’est pas un dossier',
  'cause.inTheWay': 'un fichier porte déjà ce nom',
  'cause.isAFolder': 'c’est un dossier',
  'cause.busy': 'un autre programme l’a ouvert',
  'cause.noAnswer': 'le lecteur, le réseau ou le logiciel de synchronisation ne répond pas',
  cannotWrite: 'Impossible d’écrire {path} : {cause}.',
  cannotRead: 'Impossible de lire {path} : {cause}.',

  'lessons.unnamed': 'Séance {id}',
  'lessons.ofDay': 'Séance du {moment, date, long}',
  'lessons.notSaving':
    'Les manches ne sont pas enregistrées : {cause}. Laissez Roshambo ouvert, et elles le seront une fois le problème résolu.',
  'lessons.damaged': `{label}\u00a0: ${count('lines', 'ligne endommagée a été ignorée', 'lignes endommagées ont été ignorées')}.`,
  'lessons.missing': 'Cette séance n’existe plus.',
  'lessons.started': 'La séance « {label} » a commencé.',
  'lessons.renamed': 'La séance s’appelle maintenant « {label} ».',
  'lessons.deleted': 'La séance a été supprimée.',
  'lessons.erased': `Ce nom et ${ROUNDS} ont été supprimés.`,
  'lessons.exported': `${count('rounds', 'manche enregistrée', 'manches enregistrées')} dans {path}`,

  'allowed.oneOf': 'l’une de ces valeurs : {options}',
  'allowed.someOf': 'une liste d’au moins une de ces valeurs : {options}',
  'allowed.between': 'un nombre entier de {least} à {most}',
  'allowed.yesOrNo': 'true ou false',
  'allowed.path': 'un chemin',
  'allowed.pinHash': 'null, ou une empreinte telle que l’espace enseignant l’enregistre',

  'json.tooLarge': '{path} est trop volumineux : la limite est de {limit}.',
  'json.empty': '{path} est vide.',
  'json.invalid': '{path}, ligne {line} : JSON non valide ({fault}).',
  'json.notAnObject': '{path} doit contenir un seul objet, entre accolades.',
  'json.twice': '{path} : la clé "{key}" figure deux fois. N’en gardez qu’une.',

  'settings.unknownKey': '{path} : la clé "{key}" est inconnue. Clés autorisées : {keys}.',
  'settings.wrongValue': '{path} : "{key}" doit être {allowed}.',
  'settings.newer':
    '{path} provient d’une version plus récente de Roshambo et n’a pas été modifié.',
  'settings.rewritten':
    '{path} a été supprimé pendant que Roshambo était ouvert. Les paramètres ont été enregistrés à nouveau. S’il manque des séances, importez une sauvegarde.',
  'settings.keptAs': 'Le fichier endommagé est conservé sous le nom {path}.',
  'settings.restored': 'Roshambo utilise les derniers paramètres qui fonctionnaient.',
  'settings.reset': 'Roshambo utilise les paramètres par défaut.',
  'settings.fixed':
    'Le paramètre "{key}" est défini par le fichier --config. Modifiez-le dans ce fichier.',
  'settings.saved': 'Paramètres enregistrés dans {path}',
  'settings.loaded': 'Paramètres chargés depuis {path}',

  'pin.locked': 'Il faut le code PIN de l’enseignant pour faire cela.',
  'pin.wrong': 'Ce code PIN est incorrect.',
  'pin.wait': `Trop d’essais incorrects. Patientez ${count('seconds', 'seconde')}.`,
  'pin.lost':
    'Le fichier de paramètres a été endommagé, et le code PIN a été perdu. Le manuel explique comment le réinitialiser.',
  'pin.notSaved': 'Le code PIN n’a pas été modifié.',
  'pin.set': 'Le code PIN est enregistré.',

  'request.refused': 'Roshambo ne peut pas faire cela pour le moment.',
  'request.failed':
    'Une erreur s’est produite. Les détails sont dans le fichier journal du dossier de données.',
  'files.saved': 'Fichier enregistré : {path}',
  'allowed.anyOf': 'une liste de valeurs parmi celles-ci : {options}',
  'allowed.folder': 'null, ou le chemin d’un dossier',

  'lessons.mysteryUnplayed':
    'Personne n’a encore joué contre l’adversaire mystère pendant cette séance.',
  'lessons.mysteryChanged': 'La règle mystère a changé pendant cette séance.',

  'files.noFolder': 'Le dossier {path} n’existe pas.',
  'files.wouldDestroy':
    'Rien n’a été enregistré\u00a0: Roshambo conserve ses données ou ses paramètres dans {path}. Choisissez un autre nom.',
  'files.more': `Et ${count('files', 'autre fichier', 'autres fichiers')}.`,

  'import.done': `${count('fresh', 'nouvelle manche importée', 'nouvelles manches importées')}. Manches déjà présentes\u00a0: {known, number}.`,
  'import.erased': `${count('rounds', 'manche déjà supprimée a été ignorée', 'manches déjà supprimées ont été ignorées')}.`,
  'import.strangers': `${count('files', 'fichier n’est ni une sauvegarde ni un fichier de séance', 'fichiers ne sont ni des sauvegardes ni des fichiers de séance')}\u00a0: {names}`,
  'import.tooMany':
    '{path} contient plus de {limit, number} fichiers. Choisissez le dossier qui contient les sauvegardes ou les séances.',

  'folder.gone': 'Le dossier de classe {path} est introuvable. Son lecteur est-il connecté ?',
  'folder.silent': 'Le dossier de classe {path} ne répond pas.',
  'folder.partial':
    'Le dossier de classe n’a pas pu être lu : il manque peut-être des manches d’autres ordinateurs.',
  'folder.tooMany':
    '{path} contient plus de {limit, number} fichiers. Roshambo ignore les suivants.',

  'erase.which': 'Plusieurs élèves s’appellent {name}. Choisissez le bon dans la liste des élèves.',
  'erase.kept': 'Rien n’a été supprimé.',
  'erase.inRobot': 'Le nom figure encore dans le robot d’un autre élève, « {robot} ».',
  'erase.namesake':
    'Un autre élève s’appelle aussi « {name} ». S’il s’agit du même enfant, supprimez aussi cet élève.',
  'pupils.merged':
    'Les deux élèves n’en font plus qu’un, avec toutes leurs manches, leurs robots et leurs étoiles.',
  'pupils.parted': 'Ce sont de nouveau deux élèves distincts.',
};
