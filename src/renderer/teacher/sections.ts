/** The four sections of the teacher's area, each with its pages. A section opens on its first. */
export const SECTIONS = [
  { id: 'lesson', pages: ['lesson'] },
  { id: 'results', pages: ['charts', 'marks', 'lessons'] },
  { id: 'pupils', pages: ['classes', 'robots'] },
  { id: 'settings', pages: ['room', 'games', 'look', 'kiosk', 'backups'] },
] as const;

export type PageId = (typeof SECTIONS)[number]['pages'][number];
