import { OUTCOMES, SHAPES } from '../../shared/domain';
import { english, message } from '../../shared/i18n';
import { CELLS, turned } from '../analysis/cells';
import type { Pupil } from '../analysis/record';
import { wallClock } from '../platform/local-time';
import { asText, defused } from '../platform/spreadsheet';
import type { StoredRound } from '../lessons/format';
import { handsOf, keyOf, matchIdOf } from '../lessons/identity';
import { type LessonFile, ORIGINS } from '../lessons/lesson-file';
import { erasuresBy, type LessonInfo, type Reading } from '../lessons/library';
import { compareText } from '../lessons/merge';
import type { Notes } from '../notes/notes';

/** Some rows at a time, and how far along they are. */
type Rows = Generator<{ some: unknown[][]; done: number }, void>;

const ROUND_COLUMNS =
  'lesson,lesson_id,round,time,player,game,opponent,friend,player_shape,opponent_shape,outcome,seeded,proof,local_date,local_time,class,pupil,match,match_round';
const PUPIL_COLUMNS = 'pupil,class,lessons,matches,rounds,wins,draws,losses,rock,paper,scissors';
const ROWS_AT_A_TIME = 500;

/** Each pupil's name, with the start of their id where the name alone would not tell them apart. */
function pupilLabels({ matches }: Reading): Map<Pupil, string> {
  const pupils = new Set(
    matches.flatMap(({ pupil, friend }) => (friend ? [pupil, friend] : pupil)),
  );
  const uses = new Map<string, number>();
  for (const { name } of pupils)
    uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1);
  const labelOf = ({ id, name }: Pupil): string =>
    name && uses.get(name.toLowerCase()) === 1 ? name : `${name} [${id}]`.trim();
  return new Map([...pupils].map((pupil) => [pupil, asText(labelOf(pupil))]));
}

/** Reads a lesson's files again, for what results leave out, and takes each counted round once. */
function* roundsOf(
  { id: lesson }: LessonInfo,
  files: LessonFile[],
  owed: Map<string, Pupil[]>,
  notes: Notes,
): Generator<unknown, [StoredRound, Pupil][]> {
  const erasures = erasuresBy(notes);
  const rounds: [StoredRound, Pupil][] = [];
  const sources = new Set<LessonFile>();
  const trust = ({ origin }: LessonFile): number => ORIGINS.indexOf(origin);
  for (const file of files.sort((a, b) => trust(a) - trust(b) || compareText(a.path, b.path))) {
    yield* file.read((stored, rule) => {
      const round = erasures[file.origin].applyTo(stored, lesson);
      const pupil =
        round && owed.get(`${matchIdOf(round, rule)} ${keyOf(round)} ${handsOf(round)}`)?.pop();
      if (!pupil) return;
      rounds.push([round, pupil]);
      sources.add(file);
    });
  }
  // One file has its rounds in the order of play, which a clock that was put right would upset.
  if (sources.size === 1 && !rounds.some(([round]) => round.match)) return rounds;
  const place = ({ match = '', matchRound = 0, proof }: StoredRound): string =>
    `${match} ${`${matchRound}`.padStart(9)} ${proof}`;
  return rounds.sort(([a], [b]) => compareText(a.time, b.time) || compareText(place(a), place(b)));
}

export function* roundRows(reading: Reading, files: readonly LessonFile[], notes: Notes): Rows {
  yield { some: [ROUND_COLUMNS.split(',')], done: 0 };
  const { lessons, runs, matches } = reading;
  const labels = pupilLabels(reading);
  for (const [index, lesson] of lessons.entries()) {
    const done = index / lessons.length;
    const owed = new Map<string, Pupil[]>();
    runs.forEach(({ id, lesson: home, keys, hands }, place) => {
      const pupil = home === lesson.id && matches[place]?.pupil;
      if (!pupil) return;
      keys.forEach((key, round) => {
        const name = `${id} ${key} ${hands[round]}`;
        owed.set(name, [...(owed.get(name) ?? []), pupil]);
      });
    });

    const finding = roundsOf(
      lesson,
      files.filter((file) => file.lesson === lesson.id),
      owed,
      notes,
    );
    let step = finding.next();
    for (; !step.done; step = finding.next()) yield { some: [], done };

    // A sheet is the same in every language.
    const label = asText(
      lesson.label ?? english.text(message('lessons.unnamed', { id: lesson.id })),
    );
    const className = asText(lesson.className ?? '');
    const rows = step.value.map(([round, pupil], number) => {
      const [date = '', time = ''] = wallClock(Date.parse(round.time), round.offset).split('T');
      const { game, opponent, playerShape, opponentShape, outcome } = round;
      return [
        ...[label, defused(lesson.id), number + 1, defused(round.time), asText(round.player)],
        ...[game, opponent, asText(round.friend ?? ''), playerShape, opponentShape, outcome],
        ...[Number(round.seeded), defused(round.proof ?? ''), defused(date), time, className],
        ...[labels.get(pupil), asText(round.match ?? ''), round.matchRound],
      ];
    });
    for (let at = 0; at < rows.length; at += ROWS_AT_A_TIME) {
      yield { some: rows.slice(at, at + ROWS_AT_A_TIME), done };
    }
  }
}

interface Totals {
  classes: Set<string>;
  lessons: Set<string>;
  matches: number;
  /** For each of the nine pairs of shapes, from this pupil's side. */
  cells: number[];
}

/** One row a pupil. A round between friends counts for both, each from their own side. */
export function* pupilRows(reading: Reading): Rows {
  const classOf = new Map(reading.lessons.map(({ id, className }) => [id, className]));
  const totals = new Map<Pupil, Totals>();
  for (const { pupil, friend, lesson, hands } of reading.matches) {
    for (const [side, who] of [pupil, friend].entries()) {
      if (!who) continue;
      const total = totals.get(who) ?? {
        classes: new Set(),
        lessons: new Set(),
        matches: 0,
        cells: CELLS.map(() => 0),
      };
      totals.set(who, total);
      total.classes.add(classOf.get(lesson) ?? '');
      total.lessons.add(lesson);
      total.matches += 1;
      for (const pair of hands) {
        const cell = side === 0 ? pair : turned(pair);
        total.cells[cell] = (total.cells[cell] ?? 0) + 1;
      }
    }
  }
  const labels = pupilLabels(reading);
  const rows = [...totals].map(([pupil, { classes, lessons, matches, cells }]) => {
    const sum = (fits: (pair: (typeof CELLS)[number]) => boolean): number =>
      CELLS.reduce((count, pair, cell) => count + (fits(pair) ? (cells[cell] ?? 0) : 0), 0);
    return [
      ...[
        labels.get(pupil),
        asText([...classes].filter(Boolean).sort().join(' / ')),
        lessons.size,
        matches,
        sum(() => true),
      ],
      ...OUTCOMES.map((outcome) => sum((pair) => pair.outcome === outcome)),
      ...SHAPES.map((shape) => sum(({ hands }) => hands.player === shape)),
    ];
  });
  rows.sort(([a], [b]) => compareText(String(a), String(b)));
  yield { some: [PUPIL_COLUMNS.split(','), ...rows], done: 1 };
}
