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
} as const;
