export const SET_UP = {
  'setUp.teachers': 'D’abord, sur votre ordinateur',
  'setUp.folder':
    'Choisissez un dossier que tous les ordinateurs peuvent ouvrir, par exemple sur un lecteur réseau. Toute personne qui peut l’ouvrir peut y lire les noms des élèves.',
  'setUp.pin': 'Définissez un code PIN. Il empêche les élèves d’entrer dans l’espace enseignant.',
  'setUp.save':
    'Enregistrez les paramètres sur une clé USB. Ne laissez pas le fichier à la portée des élèves, car ils pourraient en déduire le code PIN.',
  'setUp.pupils': 'Ensuite, sur l’ordinateur de chaque élève',
  'setUp.open': 'Lancez Roshambo, ouvrez l’« Espace enseignant » et choisissez « Salle ».',
  'setUp.load': 'Chargez le fichier depuis la clé USB.',
  'setUp.lock': 'Saisissez le code PIN. L’ordinateur passe en mode kiosque, prêt pour les élèves.',
  'setUp.done': 'Fait :',
  'setUp.typePin': 'Les paramètres sont chargés. Saisissez le code PIN pour terminer.',
  'setUp.otherPath':
    'Si le dossier de classe a un autre chemin sur cet ordinateur, choisissez-le ici.',
  'setUp.notNow': 'Pas maintenant',
  'setUp.notInClassFolder':
    'Les paramètres n’ont pas été enregistrés. Les élèves peuvent ouvrir le dossier de classe, et pourraient déduire le code PIN du fichier. Enregistrez-le ailleurs, par exemple sur une clé USB.',
};
