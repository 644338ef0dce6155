import { fold } from '../../shared/folding';
import { digestOf } from '../platform/entropy';

/** A pupil who is on no class list is known by their name, however it is typed. */
export const guestId = (name: string): string => digestOf(fold(name));

export const idOf = ({ name, pupil }: { name: string; pupil?: string }): string =>
  pupil ?? guestId(name);
