import { LIMITS } from '../../shared/domain';
import { type Message, message } from '../../shared/i18n';
import { namesFitting, readName, shownName } from '../../shared/names';
import type { Person } from './round';

/** Who is known in this lesson. */
export interface LessonPupils {
  listed: readonly (Person & { pupil: string })[];
  hasPlayed(name: string): boolean;
}

/** Answers a typed name. With no person, the lines say why, and the question stands. */
export function greet(
  text: string,
  ifEmpty: string,
  { listed, hasPlayed }: LessonPupils,
  pupil?: string | null,
): { person?: Person; lines: Message[] } {
  const typed = readName(text, ifEmpty);
  if (!typed) return { lines: [message('nameTooLong', { limit: LIMITS.name })] };

  const fitting = namesFitting(
    listed
      .filter((listing) => pupil === undefined || listing.pupil === pupil)
      .map(({ name }) => name),
    text,
  );
  if (fitting.length > 1) return { lines: [message('whichName')] };

  const person: Person = listed.find(({ name }) => name === fitting[0]) ?? { name: typed };
  const hello = message('hello', { name: shownName(person.name) });
  const seenBefore = !person.pupil && typed !== ifEmpty && hasPlayed(typed);
  return {
    person,
    lines: seenBefore ? [hello, message('playedBefore', { name: typed })] : [hello],
  };
}
