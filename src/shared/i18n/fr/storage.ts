import { ROUNDS } from './phrases';

export const STORAGE = {
  'cause.diskFault': 'le disque est plein ou défectueux',
  'cause.cannotOpen': 'il est impossible d’écrire dans le dossier de données',
  'cause.newerDatabase': 'les données proviennent d’une version plus récente de Roshambo',
  'cause.macPrivacy':
    'macOS ne l’a pas autorisé. Autorisez Roshambo dans Réglages Système → Confidentialité et sécurité → Fichiers et dossiers',
  'cause.damaged': 'le fichier est endommagé',
  'allowed.roomKey': 'null, ou une clé de salle telle que Roshambo l’enregistre',

  'store.setAside':
    'La base de données de cet ordinateur était endommagée, et Roshambo en a créé une nouvelle. Il récupère les manches de la salle dans le dossier de classe\u00a0; vous pouvez aussi importer une sauvegarde. Le fichier endommagé est conservé sous le nom {path} jusqu’à la prochaine suppression d’un élève ou d’une séance.',
  'store.unsaved':
    'Des manches ou des modifications n’ont pas été enregistrées sur cet ordinateur\u00a0: {cause}. Elles risquent d’être perdues si vous quittez maintenant.',
  'store.keepOpen': 'Laisser Roshambo ouvert',
  'store.quitAnyway': 'Quitter quand même',
  'store.upgrading': 'Mise à jour de vos séances pour cette version…',

  'files.roshambo': 'Sauvegarde Roshambo',
  'backup.saved': `Une sauvegarde de ${ROUNDS} a été enregistrée dans {path}. Elle contient des noms d’élèves\u00a0: gardez-la en lieu sûr.`,
  'backup.newer': 'La sauvegarde {path} provient d’une version plus récente de Roshambo.',
  'backup.cutShort': 'Il manque la fin de la sauvegarde {path}. Le reste a été importé.',
  'import.nothing':
    'Rien n’a été importé\u00a0: aucune sauvegarde ni aucun fichier de séance n’a pu être lu dans {path}.',
  'import.notSaved': 'L’importation n’a pas été enregistrée\u00a0: {cause}.',

  'folder.notALog':
    'Le fichier {path} est endommagé, ou n’appartient pas à cette salle. Il est ignoré.',
  'folder.newer':
    'Le fichier {path} provient d’une version plus récente de Roshambo. Mettez cet ordinateur à jour.',
  'folder.notDownloaded':
    'Le fichier {path} n’a pas été téléchargé. Réglez votre logiciel de synchronisation pour qu’il conserve le dossier de classe sur cet ordinateur.',
  'folder.losesFiles':
    'Ce que Roshambo écrit dans le dossier de classe {path} ne peut pas être relu.',
  'folder.cannotRemove':
    'Un ancien fichier n’a pas pu être supprimé du dossier de classe. {problem}',
  'folder.otherRoom':
    'Le dossier de classe {path} appartient à une autre salle. Cet ordinateur ne se synchronise donc pas avec lui.',
  'folder.codeReplaced':
    'Cette salle a un nouveau code enseignant. Chargez le nouveau fichier de paramètres de la salle, ou saisissez le nouveau code.',
  'folder.needsKey':
    'Le dossier de classe {path} ne peut pas être lu sans la clé de sa salle. Indiquez le fichier de paramètres de la salle avec --config, ou utilisez un ordinateur de cette salle.',
  'room.codeMade':
    'La salle a un nouveau code enseignant. Enregistrez à nouveau les paramètres, puis chargez-les sur l’ordinateur de chaque élève.',
  'room.needsTeachersComputer': 'Faites-le sur l’ordinateur d’un enseignant.',

  'erase.done':
    'Les données sont supprimées. Les autres ordinateurs de la salle les supprimeront à leur prochaine synchronisation.',
  'erase.inLesson': 'Le nom figure encore dans le nom ou la consigne de la séance « {label} ».',

  'flag.needs': '{flag} nécessite aussi {other}.',
};
