import { LIMITS } from '../../shared/domain';
import { type Message, message } from '../../shared/i18n';
import { namesFitting, readName, shownName } from '../../shared/names';
import type { Person } from './round';

/** Who is known in this lesson. */
export interface LessonPupils {
  /** Its class. */
  listed: readonly Person[];
  /** Whether nobody else may play. */
  listedOnly?: boolean;
  /** From every class: the pupil of this id, or else those whose whole name this is. */
  find(name: string, pupil?: string): Person[];
  /** Adds what is remembered of them, and what there is to say besides hello. */
  recognise(person: Person): { person: Person; lines: Message[] };
}

function pupilsMeant(text: string, chosen: string | undefined, pupils: LessonPupils): Person[] {
  const names = chosen
    ? []
    : namesFitting(
        pupils.listed.map(({ name }) => name),
        text,
      );
  const inClass = pupils.listed.filter(({ name }) => names.includes(name));
  return inClass.length > 0 ? inClass : pupils.find(text, chosen);
}

/**
 * Answers a name. `chosen` is the id of a pupil who was picked from a list, or null for the name
 * just as it was typed. With no person, the lines say why, and the question stands.
 */
export function greet(
  text: string,
  ifEmpty: string,
  pupils: LessonPupils,
  chosen?: string | null,
): { person?: Person; lines: Message[] } {
  const typed = readName(text, ifEmpty);
  if (!typed) return { lines: [message('nameTooLong', { limit: LIMITS.name })] };

  const [meant = { name: typed }, another] =
    chosen === null ? [] : pupilsMeant(text, chosen, pupils);
  if (another) return { lines: [message('whichName')] };
  if (pupils.listedOnly && !pupils.listed.some(({ pupil }) => pupil === meant.pupil))
    return { lines: [message('room.notListed')] };
  const isUnnamed = !meant.pupil && typed === ifEmpty;
  const { person, lines } = isUnnamed ? { person: meant, lines: [] } : pupils.recognise(meant);
  return { person, lines: [message('hello', { name: shownName(person.name) }), ...lines] };
}
