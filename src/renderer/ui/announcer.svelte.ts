/** What a screen reader is to say next. The frame holds the one live region that speaks it. */
export const announcer = $state<{ news?: { text: string } }>({});

export function announce(...sentences: string[]): void {
  announcer.news = { text: sentences.join('\n') };
}
