import { type BugAnswer, type BugId, BUGS } from '../../../shared/bug-hunt';
import working from '../programs/bug_hunt.py?raw';
import { BUG_BY_ID, withVersion } from './bugs';

function answerTo(id: BugId): BugAnswer {
  const bug = BUG_BY_ID[id];
  const { lines } = withVersion(working, bug, bug.broken);
  return { lines, fix: bug.right, code: bug.fixes[bug.right].code.join('\n') };
}

export function bugAnswers(): Record<BugId, BugAnswer> {
  return Object.fromEntries(BUGS.map((id) => [id, answerTo(id)])) as Record<BugId, BugAnswer>;
}
