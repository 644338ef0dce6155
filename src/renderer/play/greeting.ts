import type { Entry } from '../../shared/view';

/** Whether the greeting said this after `Hello`. */
export const followsHello = ({ line: { id } }: Entry): boolean =>
  ['playedBefore', 'welcomeBack'].includes(id) || id.startsWith('greeting.');
