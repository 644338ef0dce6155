/** The teacher’s sections, their own lessons, and the slides. */
export const TEACHING = {
  'teacher.sections.settings': 'Settings',
  'teacher.pages.charts': 'Charts',
  'teacher.pages.classes': 'Class lists',
  'teacher.pupils.search': 'Find a pupil',
  'teacher.pupils.noneFound': 'No pupil or class has that name.',
  // A verb: show this pupil.
  'teacher.pupils.open': 'Open',
} as const;
