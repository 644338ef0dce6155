import { type Message, message } from '../../../shared/i18n';

/** How each kind of line in programs/bug_hunt.py begins. The first that fits counts. */
const ROLES = [
  ['import', 'import'],
  ['shapes =', 'shapes'],
  ['while', 'loop'],
  ['computer =', 'pick'],
  ['choice =', 'input'],
  ['if choice == "rock" or', 'check'],
  ['if choice == computer', 'tie'],
  ['if', 'win'],
  ['elif', 'win'],
  ['else', 'else'],
  ['continue', 'continue'],
  ['print', 'print'],
] as const;

/** What a line is for. Gives nothing for an empty line. */
export function roleOf(line: string): Message | undefined {
  const role = ROLES.find(([start]) => line.trimStart().startsWith(start));
  return role && message(`hunt.lines.${role[1]}`);
}
