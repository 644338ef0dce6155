// Roshambo writes only in `roshambo-class`, inside the folder that the teacher chose.
export const LESSONS = ['roshambo-class', 'lessons'] as const;
export const NOTES = ['roshambo-class', 'notes'] as const;
export const PRESENT = ['roshambo-class', 'present'] as const;

export const FOLDER_LIMITS = {
  notes: 100_000,
  filesInLesson: 2_000,
  factsInFile: 1_000,
  computers: 500,
} as const;

/**
 * How long to wait before listing so many entries again when no computer has announced news. It
 * keeps an idle computer's traffic the same, however many years the folder holds.
 */
export const restAfter = (entries: number): number => Math.max(2_000, entries * 50);
