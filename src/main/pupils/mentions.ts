import { fold } from '../../shared/folding';
import { type Message, message } from '../../shared/i18n';
import { lessonName } from '../../shared/phrases';
import type { Store } from '../store/store';

const wordsOf = (text: string): string =>
  ` ${fold(text)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()} `;

/** As whole words, in a script that has them. */
function mentions(text: unknown, names: readonly string[]): text is string {
  if (typeof text !== 'string') return false;
  return names.some((name) =>
    /^[ -~]+$/.test(name) ? wordsOf(text).includes(wordsOf(name)) : fold(text).includes(fold(name)),
  );
}

/** The teacher can't reach a deleted robot, so one that mentions a deleted child goes for good. */
export function dropDeletedRobotsNaming(store: Store, names: readonly string[]): void {
  const robots = store.all('deletedRobot').filter(({ value }) => mentions(value.file.name, names));
  store.write(...robots.map((robot) => ({ ...robot, value: null })));
}

/** Other children's robots, and lessons, that mention a child who has been deleted. */
export function mentionsOf(store: Store, names: readonly string[]): Message[] {
  const isMention = (text: unknown): text is string => mentions(text, names);
  const robots = store.all('robot').map(({ value }) => value.file.name);
  const labels = [...store.all('lesson'), ...store.all('savedLesson')]
    .filter(({ value }) => isMention(value.label) || isMention(value.instructions))
    .map(({ id, value }) => lessonName({ id, ...value }));
  return [
    ...robots.filter(isMention).map((robot) => message('erase.inRobot', { robot })),
    ...labels.map((label) => message('erase.inLesson', { label })),
  ];
}
