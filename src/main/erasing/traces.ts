import { fold } from '../../shared/folding';
import { type Message, message } from '../../shared/i18n';
import { readLessonText } from '../lessons/file';
import { isHeader, isRound, parseLine } from '../lessons/format';
import type { Storage } from '../lessons/storage';
import { tryReading } from '../platform/errors';
import type { Pause } from '../platform/job';

const wordsOf = (text: string): string =>
  ` ${fold(text)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()} `;

/** As whole words, in a script that has them. */
function mentions(text: string, name: string): boolean {
  return /^[ -~]+$/.test(name)
    ? wordsOf(text).includes(wordsOf(name))
    : fold(text).includes(fold(name));
}

/** A file saved in the wrong code page garbles every letter but the plain ones. */
function isGarbled(other: string, name: string): boolean {
  const plainPart = (text: string): string => fold(text).replace(/[^ -~]+/g, '?');
  return /\ufffd|[À-ÿ]{3}|Ã[^ -~]/.test(other) && plainPart(other) === plainPart(name);
}

/** Whether a line that was left may still be about a child of this name. */
function mayName(line: string, name: string): boolean {
  const entry = parseLine(line);
  if (isHeader(entry)) return false;
  if (isRound(entry))
    return [entry.player, entry.friend ?? ''].some((other) => isGarbled(other, name));
  if (entry) return mentions(`${entry.label ?? ''} ${entry.className ?? ''}`, name);
  const [, cutShort = ''] = /"(?:player|friend)":"([^"]+)$/.exec(line) ?? [];
  return (
    mentions(line.replaceAll('\0', '').replace(/"\w+"\s*:/g, ' '), name) ||
    (cutShort !== '' && fold(name).startsWith(fold(cutShort.replace(/[^ -~]+$/, ''))))
  );
}

/** Where a name may still stand after its erasure: in a damaged or garbled line, or a lesson's name. */
export async function tracesInFiles(
  { store }: Storage,
  names: readonly string[],
  lesson: string | undefined,
  pause: Pause,
): Promise<Message[]> {
  const { byLesson } = store.list();
  const traces: Message[] = [];
  for (const path of lesson === undefined
    ? [...byLesson.values()].flat()
    : (byLesson.get(lesson) ?? [])) {
    await pause(() => ({ done: 1 }));
    const lines = tryReading(path, () => readLessonText(path, 'own'))?.split(/[\r\n]+/) ?? [];
    if (names.some((name) => lines.some((line) => mayName(line.trim(), name))))
      traces.push(message('erase.unsure', { file: path }));
  }
  return traces;
}

/** Other children's robots that are called after this one. */
export function tracesInRobots({ notes }: Storage, names: readonly string[]): Message[] {
  return notes.latest('robot').flatMap((note) => {
    const { name: robot } = note.value;
    if (typeof robot !== 'string' || !names.some((name) => mentions(robot, name))) return [];
    return notes.unlessErased(note) ? message('erase.inRobot', { robot }) : [];
  });
}
