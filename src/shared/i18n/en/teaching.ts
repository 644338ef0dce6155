/** The teacher’s sections, their own lessons, and the slides. */
export const TEACHING = {
  'teacher.sections.settings': 'Settings',
  'teacher.pages.charts': 'Charts',
  'teacher.pages.classes': 'Class lists',
  'teacher.pupils.search': 'Find a pupil',
  'teacher.pupils.noneFound': 'No pupil or class has that name.',
  // A verb: show this pupil.
  'teacher.pupils.open': 'Open',
  'slides.title': 'Slides',
  'slides.previous': 'Previous slide',
  'slides.next': 'Next slide',
  // Two buttons that say where the slides are to be shown.
  'slides.toOwnWindow': 'In their own window',
  'slides.toThisWindow': 'In this window',
  'slides.close': 'Close the slides',
  'slides.league': 'Top of the league',
  'slides.noLeague': 'The league has not been played yet.',
  'lessons.end': 'End the lesson',
  'lessons.ended': '“{label}” has ended.',
  // Make an earlier lesson the current one again, for pupils who were absent.
  'lessons.reopen': 'Reopen',
  'lessons.reopened': '“{label}” is open again. New rounds count for that lesson.',
  'plans.instructions': 'Instructions that pupils see',
  'plans.save': 'Save this lesson',
  'plans.saved': 'Saved “{label}”. You can start it again with any class.',
  'plans.needsName': 'Give the lesson a name, then save it.',
  'plans.nameTaken': 'You already have a saved lesson called “{label}”. Choose another name.',
  'plans.confirmDelete':
    'Delete the saved lesson “{label}”? The results of classes that have played it are kept.',
  // The two groups of “Can you be random?”, on a small tile of the register.
  'groups.random.A': 'Made-up moves',
  'groups.random.B': 'Dice moves',
  'groups.tasks.A':
    'Your group: Made-up moves. Make up each move yourself, as randomly as you can.',
  'groups.tasks.B':
    'Your group: Dice moves. Roll a die: 1 or 2 is rock, 3 or 4 paper, 5 or 6 scissors.',
  // Once the lesson has ended: stop the pupils who are still in a match.
  'lessons.endMatches': 'End their matches now',
  'lessons.matchesEnded': 'Their matches have ended. The rounds that they played are kept.',
} as const;
