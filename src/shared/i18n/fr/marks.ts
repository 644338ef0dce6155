export const MARKS = {
  'teacher.pages.marks': 'Relevé de notes',
  'marks.title': 'Qui a compris ?',
  'marks.about':
    'Les victoires et les défaites tiennent au hasard. Elles ne comptent jamais dans une note.',
  'marks.none': 'Commencez une séance avec une classe, et ses notes apparaîtront ici.',
  'marks.export': 'Enregistrer en CSV',
  'marks.saved': 'Le relevé de notes a été enregistré dans {path}.',
  'marks.pupil': 'Élève',
  'marks.notListed': 'Hors de la liste de classe',
  'marks.tookPart': 'A participé',
  'marks.absent': 'N’a pas participé',
  'marks.score': 'Justes : {right, number} sur {of, number}',
  'marks.right': 'Juste',
  'marks.wrong': 'Faux',
  'marks.fields.guess': 'Hypothèse',
  'marks.fields.stars': 'Étoiles',
  'marks.fields.bugs': 'Bugs attrapés',
  'marks.fields.wrongTries': 'Essais ratés',
  'marks.labelled': '{label} : {value}',

  'year.title': 'Supprimer la classe « {name} » ?',
  'year.goes':
    'La classe sera supprimée avec toutes ses séances et ses notes, sans retour possible. Séances : {lessons, number}. Manches : {rounds, number}.',
  'year.leaving': 'Élèves supprimés avec toutes leurs données ({count, number}) :',
  'year.staying':
    'Élèves aussi dans une autre classe ou séance, qui ne perdent que les séances de cette classe :',
  'year.backup':
    'Vous pouvez d’abord enregistrer une sauvegarde. Elle garde les noms des élèves. Elle peut être importée sur un ordinateur hors de cette salle, mais ne fera pas revenir la classe ici.',
  'year.delete': 'Supprimer la classe',
  'year.deleted':
    'La classe « {name} » a été supprimée, avec ses séances et les données de ses élèves.',

  'pupilFile.save': 'Enregistrer un PDF pour les parents',
  'pupilFile.title': 'Ce que Roshambo conserve sur {name}',
  'pupilFile.about':
    'Voici tout ce qui était conservé le {moment, date, long}. Roshambo n’envoie rien sur Internet.',
  'pupilFile.listedName': 'Nom donné par l’enseignant',
  'pupilFile.typedName': 'Nom saisi par l’élève',
  'pupilFile.merged': 'L’enseignant a fusionné deux noms de cet élève.',
  'pupilFile.allowed': 'Les autres élèves peuvent voir le nom saisi.',
  'pupilFile.visit': 'Cet ordinateur propose ce nom au démarrage.',
  'pupilFile.entrant': 'Nom dans un tournoi',
  'pupilFile.picture': 'Image',
  'pupilFile.robot': 'Robot',
  'pupilFile.deletedRobot': 'Robot supprimé et récupérable',
  'pupilFile.lastMatch': 'Dernier match choisi : {opponent}, longueur {length, number}',
  'pupilFile.movedAway': 'Joué sous ce nom, mais compté pour un autre élève.',
  'pupilFile.rounds': 'Manches, avec le coup de l’élève en premier : {moves}',
};
