import type { ResultsQuery } from '../../shared/results';
import type { League } from '../../shared/robots';

export interface Showing {
  /** With none, the slides are those of the current lesson. */
  query?: ResultsQuery;
  slide?: string;
  showsNames?: boolean;
  /** Missing until the teacher has chosen, or a second display has been found. */
  wantsOwnWindow?: boolean;
  /** Set by whatever has opened that window. */
  isInOwnWindow?: boolean;
}

/** What the teacher is showing the class. It stays up when their area locks. */
export class SlideShow {
  showing?: Showing;
  /** The one that the teacher played last, and in which lesson. */
  league?: { lesson: string; played: League };

  get place(): 'here' | 'ownWindow' | undefined {
    return this.showing && (this.showing.isInOwnWindow ? 'ownWindow' : 'here');
  }

  /** Slides that are up already stay in their window. */
  open(query?: ResultsQuery, slide?: string): void {
    this.showing = { ...this.showing, query, slide, showsNames: false };
  }

  change(change: Showing): void {
    this.showing &&= { ...this.showing, ...change };
  }

  /** A later slide of a new lesson may give its answers away. */
  beginAgain(): void {
    if (this.showing) this.open();
  }

  close(): void {
    this.showing = undefined;
  }
}
