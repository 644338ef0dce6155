export const SET_UP = {
  'setUp.teachers': 'D’abord, sur votre ordinateur',
  'setUp.folder':
    'Choisissez un dossier que tous les ordinateurs peuvent ouvrir, par exemple sur un lecteur réseau. Les élèves ne peuvent pas lire ce que Roshambo y enregistre.',
  'setUp.pin': 'Définissez un code PIN. Il empêche les élèves d’entrer dans l’espace enseignant.',
  'setUp.save':
    'Enregistrez les paramètres sur une clé USB. Gardez le fichier hors de portée des élèves\u00a0: il leur permettrait de lire le dossier de classe et de retrouver le code PIN.',
  'setUp.pupils': 'Ensuite, sur l’ordinateur de chaque élève',
  'setUp.open':
    'Lancez Roshambo, ouvrez l’« Espace enseignant » et choisissez « Paramètres » → « Salle ».',
  'setUp.load': 'Chargez le fichier depuis la clé USB.',
  'setUp.lock': 'Saisissez le code PIN. L’ordinateur passe en mode kiosque, prêt pour les élèves.',
  'setUp.done': 'Fait :',
  'setUp.typePin': 'Les paramètres sont chargés. Saisissez le code PIN pour terminer.',
  'setUp.otherPath':
    'Si le dossier de classe a un autre chemin sur cet ordinateur, choisissez-le ici.',
  'setUp.notNow': 'Pas maintenant',
  'setUp.notInClassFolder':
    'Rien n’a été enregistré. Les élèves peuvent ouvrir le dossier de classe et ne doivent pas obtenir ce fichier. Enregistrez-le ailleurs, par exemple sur une clé USB.',
  'setUp.needsKey':
    'Le dossier de classe est désormais privé, et cet ordinateur n’en a pas encore la clé. En attendant, ses manches restent ici. Rien n’est perdu.',
  'setUp.needsKey.steps':
    'Configurez la salle sur l’ordinateur de l’enseignant, puis chargez les nouveaux paramètres sur l’ordinateur de chaque élève.',
  'setUp.again': 'Configurer la salle',
  'setUp.classFolder': 'Dossier de classe',
  'setUp.isPupils': 'Cet ordinateur est celui d’un élève',
  'setUp.code': 'Code enseignant',
  'setUp.code.ask':
    'Pour gérer ici les séances et les élèves, tapez le code enseignant. Il est oublié à la fermeture de l’espace enseignant.',
  'setUp.code.remember': 'Mémoriser le code et faire de cet ordinateur un ordinateur d’enseignant',
  'setUp.code.keep': 'Notez ou imprimez ce code, et gardez-le à l’abri du regard des élèves.',
  'setUp.code.about':
    'Pour utiliser cette salle depuis un nouvel ordinateur ou celui d’un collègue, choisissez-y le même dossier et tapez le code enseignant.',
  'setUp.code.print': 'Enregistrer en PDF pour l’imprimer',
  'setUp.code.show': 'Afficher le code',
  'setUp.code.new': 'Créer un nouveau code',
  'setUp.code.confirmNew':
    'L’ancien code et l’ancien fichier de paramètres ne fonctionneront plus. Il faudra ensuite enregistrer de nouveau les paramètres et les charger sur l’ordinateur de chaque élève. Aucune manche n’est perdue.',
  'setUp.otherRoom': 'Ce dossier contient déjà une salle',
  'setUp.otherRoom.about':
    'Pour faire de cet ordinateur un ordinateur d’enseignant de cette salle, tapez son code enseignant. Sur l’ordinateur d’un élève, chargez plutôt le fichier de paramètres de la salle.',
  'setUp.otherRoom.choose': 'Choisir un autre dossier',
  'setUp.joined': 'Cet ordinateur est maintenant un ordinateur d’enseignant de la salle.',
};
