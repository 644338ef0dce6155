export const SYSTEM = {
  'flag.misspelt':
    'L’option {given} est inconnue. Vouliez-vous dire {meant} ? Options possibles : {flags}.',
  'flag.takesNoValue': '{flag} ne prend pas de valeur.',
  'flag.badValue': '{flag} doit être {allowed}, et non {value}.',
  'flag.notAFolder': '--data-dir doit être un dossier, et {path} n’en est pas un.',

  'start.failed': 'Roshambo n’a pas pu démarrer.',
  'start.unexpected': 'Roshambo s’est arrêté après une erreur inattendue : {error}',
  'start.inUse':
    'Le dossier de données {path} est utilisé sur l’ordinateur {computer}. Fermez Roshambo sur cet ordinateur.',
  'start.noLock':
    'Roshambo ne peut pas vérifier s’il est déjà ouvert, car il ne peut créer de fichier de verrouillage ni dans {path} ni dans {spare}.',

  'files.save': 'Enregistrer',
  'files.open': 'Ouvrir',
  'files.chooseFolder': 'Choisir un dossier',
  'files.nothingChosen': 'Aucun fichier n’a été choisi.',
  'files.csv': 'Tableur (CSV)',
  'files.pdf': 'Document (PDF)',
  'files.json': 'Fichier Roshambo',

  'appMenu.game': '&Jeu',
  'appMenu.view': '&Affichage',
  'appMenu.help': 'Aid&e',
  'appMenu.about': 'À propos de Roshambo',
  'appMenu.quit': 'Quitter',
  'appMenu.resetZoom': 'Taille réelle',
  'appMenu.zoomIn': 'Zoom avant',
  'appMenu.zoomOut': 'Zoom arrière',
  'appMenu.togglefullscreen': 'Plein écran',
  'appMenu.hide': 'Masquer Roshambo',
  'appMenu.hideOthers': 'Masquer les autres',
  'appMenu.edit': 'Édition',
  'appMenu.undo': 'Annuler',
  'appMenu.redo': 'Rétablir',
  'appMenu.cut': 'Couper',
  'appMenu.copy': 'Copier',
  'appMenu.paste': 'Coller',
  'appMenu.selectAll': 'Tout sélectionner',
  'appMenu.window': 'Fenêtre',
  'appMenu.minimize': 'Réduire',
  'appMenu.close': 'Fermer',

  'about.versions': 'Electron {electron}, Chromium {chrome}, Node {node}',
  'about.copyright': 'Licence MIT. © Les auteurs de Roshambo',
};
