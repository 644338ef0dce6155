export const TEACHING = {
  'teacher.sections.settings': 'Paramètres',
  'teacher.pages.charts': 'Graphiques',
  'teacher.pages.classes': 'Listes de classe',
  'teacher.pupils.search': 'Chercher un élève',
  'teacher.pupils.noneFound': 'Aucun élève ni aucune classe ne porte ce nom.',
  'teacher.pupils.open': 'Ouvrir',
  'slides.title': 'Diapositives',
  'slides.previous': 'Diapositive précédente',
  'slides.next': 'Diapositive suivante',
  'slides.toOwnWindow': 'Dans une autre fenêtre',
  'slides.toThisWindow': 'Dans cette fenêtre',
  'slides.close': 'Fermer les diapositives',
  'slides.league': 'En tête du championnat',
  'slides.noLeague': 'Le championnat n’a pas encore été joué.',
  'lessons.end': 'Terminer la séance',
  'lessons.ended': 'La séance « {label} » est terminée.',
  'lessons.reopen': 'Rouvrir',
  'lessons.reopened':
    'La séance « {label} » est rouverte. Les nouvelles manches comptent pour cette séance.',
  'plans.instructions': 'Consigne affichée aux élèves',
  'plans.save': 'Enregistrer cette séance',
  'plans.saved':
    '« {label} » est enregistrée. Vous pouvez la relancer avec n’importe quelle classe.',
  'plans.needsName': 'Donnez un nom à la séance, puis enregistrez-la.',
  'plans.nameTaken':
    'Vous avez déjà une séance enregistrée nommée « {label} ». Choisissez un autre nom.',
  'plans.confirmDelete':
    'Supprimer la séance enregistrée « {label} » ? Les résultats des classes qui l’ont jouée sont conservés.',
  'groups.random.A': 'Coups inventés',
  'groups.random.B': 'Coups au dé',
  'groups.tasks.A': 'Ton groupe : Coups inventés. Invente chaque coup, le plus au hasard possible.',
  'groups.tasks.B':
    'Ton groupe : Coups au dé. Lance un dé : 1 ou 2 pour pierre, 3 ou 4 pour feuille, 5 ou 6 pour ciseaux.',
  'lessons.endMatches': 'Arrêter leurs matchs maintenant',
  'lessons.matchesEnded': 'Leurs matchs sont arrêtés. Les manches jouées sont conservées.',
};
