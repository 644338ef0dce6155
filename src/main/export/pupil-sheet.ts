import type { RuleSetId } from '../../shared/domain';
import { turned } from '../analysis/cells';
import { countRounds, type Matches, sidesOf } from '../analysis/matches';
import type { Pupil } from '../analysis/record';
import { outcomeOf } from '../game/rules';
import type { Lesson } from '../lessons/library';
import { compareText } from '../platform/order';
import { asText } from '../platform/spreadsheet';

const COLUMNS =
  'pupil,class,lessons,matches,rounds,wins,draws,losses,rock,paper,scissors,lizard,spock,rules'.split(
    ',',
  );
/** In the order of the columns. */
const NO_COUNTS = {
  lessons: 0,
  matches: 0,
  rounds: 0,
  win: 0,
  draw: 0,
  loss: 0,
  rock: 0,
  paper: 0,
  scissors: 0,
  lizard: 0,
  spock: 0,
};

interface Totals {
  pupil: Pupil;
  rules: RuleSetId;
  classes: Set<string>;
  lastLesson?: string;
  counts: typeof NO_COUNTS;
}

/** One row for each pupil and rule set. A round between friends counts for both, each from their own side. */
export class PupilSheet {
  rounds = 0;
  readonly #totals = new Map<string, Totals>();

  add({ id, facts: { className } }: Lesson, matches: Matches): void {
    this.rounds += countRounds(matches);
    for (const match of matches) {
      for (const [side, pupil] of sidesOf(match).entries()) {
        const { rules = 'standard' } = match;
        const key = `${pupil.id} ${rules}`;
        const totals: Totals = this.#totals.get(key) ?? {
          pupil,
          rules,
          classes: new Set(),
          counts: { ...NO_COUNTS },
        };
        this.#totals.set(key, totals);
        const { counts } = totals;
        if (className) totals.classes.add(className);
        if (totals.lastLesson !== id) counts.lessons += 1;
        totals.lastLesson = id;
        counts.matches += 1;
        counts.rounds += match.rounds.length;
        for (const hands of side === 0 ? match.rounds : match.rounds.map(turned)) {
          counts[outcomeOf(hands)] += 1;
          counts[hands.player] += 1;
        }
      }
    }
  }

  /** Each pupil's name, with their id where the name alone would not tell them apart. */
  labels(): Map<string, string> {
    const byId = new Map([...this.#totals.values()].map(({ pupil }) => [pupil.id, pupil]));
    const pupils = [...byId.values()];
    const namesakes = Map.groupBy(pupils, ({ name }) => name.toLowerCase());
    const labelOf = ({ id, name }: Pupil): string =>
      name && namesakes.get(name.toLowerCase())?.length === 1 ? name : `${name} [${id}]`.trim();
    return new Map(pupils.map((pupil) => [pupil.id, asText(labelOf(pupil))]));
  }

  rows(): unknown[][] {
    const labels = this.labels();
    const rows = [...this.#totals.values()].map(({ pupil, rules, classes, counts }) => [
      labels.get(pupil.id),
      asText([...classes].sort().join(' / ')),
      ...Object.values(counts),
      rules,
    ]);
    return [COLUMNS, ...rows.sort(([a], [b]) => compareText(String(a), String(b)))];
  }
}
