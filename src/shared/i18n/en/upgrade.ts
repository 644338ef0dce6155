/** What a teacher is told about the files of earlier releases. */
export const UPGRADE = {
  'upgrade.notALesson': '{path} is not a lesson file.',
  'upgrade.damagedLines':
    '{path}: skipped {lines, plural, one {# damaged line} other {# damaged lines}}.',
  'upgrade.damagedNote': '{path} is damaged, or was not written by Roshambo.',
  'upgrade.tooManyDeletions':
    'The earlier files list more than {limit, number} deletions. Roshambo skipped the rest.',
  'upgrade.setAside': 'The files that Roshambo could not use are kept in {path}.',
} as const;
