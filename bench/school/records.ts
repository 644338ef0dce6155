// A busy room's history. A year is 200 lessons of 30 matches, 180,000 rounds and 14 classes.
import { pickOne } from '../../src/main/game/random';
import { seededRandom } from '../../src/main/game/seeded';
import { freshId } from '../../src/main/platform/entropy';
import { localDay } from '../../src/main/platform/local-time';
import { type Draft, idFor } from '../../src/main/store/record';
import { SHAPES } from '../../src/shared/domain';
import { RUNGS, WAYS_TO_WIN } from '../../src/shared/robots';

const A_YEAR = { lessons: 200, classes: 14, robots: 600, deletions: 50 };
const [CLASS_SIZE, ROUNDS_A_PUPIL, RUNGS_BEATEN] = [30, 30, 4];
const DAY_MS = 86_400_000;

const random = seededRandom(1);
const times = <Item>(count: number, make: (place: number) => Item): Item[] =>
  Array.from({ length: Math.ceil(count) }, (_, place) => make(place));

export const roundsIn = (years: number): number =>
  Math.ceil(years * A_YEAR.lessons) * CLASS_SIZE * ROUNDS_A_PUPIL;

interface Pupil {
  id: string;
  name: string;
}

interface SchoolClass {
  id: string;
  name: string;
  pupils: Pupil[];
}

export interface PlayedLesson {
  id: string;
  facts: NonNullable<Draft<'lesson'>['value']>;
  matches: { id: string; pupil: Pupil; rounds: NonNullable<Draft<'round'>['value']>[] }[];
}

export const classesOf = (years: number): SchoolClass[] =>
  times(A_YEAR.classes * years, (number) => ({
    id: freshId(),
    name: `Class ${number}`,
    pupils: times(CLASS_SIZE, (seat) => ({ id: freshId(), name: `Pupil ${number}x${seat}` })),
  }));

function matchOf(pupil: Pupil, day: string): PlayedLesson['matches'][number] {
  const id = `m${freshId()}-1`;
  const rounds = times(ROUNDS_A_PUPIL, (place) => {
    const opponentShape = pickOne(SHAPES, random);
    return {
      match: id,
      matchRound: place + 1,
      time: `${day}T09:${10 + place}:00.000Z`,
      offset: 0,
      game: 'match',
      opponent: 'fair',
      playerShape: pickOne(SHAPES, random),
      opponentShape,
      seeded: false,
      proof: `${opponentShape}:${freshId()}${freshId()}`,
    } as const;
  });
  return { id, pupil, rounds };
}

/** One a day, up to the day before yesterday. */
export function* lessonsOf(classes: SchoolClass[], years: number): Generator<PlayedLesson> {
  for (let left = Math.ceil(A_YEAR.lessons * years); left > 0; left -= 1) {
    const day = localDay(Date.now() - (left + 1) * DAY_MS);
    const { id: classId, name: className, pupils } = classes[left % classes.length] as SchoolClass;
    yield {
      id: `${day}-${freshId().slice(0, 8)}`,
      facts: { label: `Lesson ${left}`, started: 1, classId, className },
      matches: pupils.map((pupil) => matchOf(pupil, day)),
    };
  }
}

export function recordsOfLesson({ id: lesson, facts, matches }: PlayedLesson): Draft[] {
  const played = matches.flatMap(({ id: match, pupil: { id: pupil, name }, rounds }): Draft[] => [
    {
      kind: 'side',
      id: idFor(match, pupil),
      pupil,
      lesson,
      value: { match, seat: 'player', name },
    },
    ...rounds.map((value): Draft => ({ kind: 'round', id: freshId(), lesson, value })),
  ]);
  return [{ kind: 'lesson', id: lesson, lesson, value: facts }, ...played];
}

/** The class, and each pupil with their stars and robots. */
export function recordsOfClass({ id: classId, name, pupils }: SchoolClass): Draft[] {
  const listed = pupils.flatMap(({ id: pupil, name }, order): Draft[] => [
    { kind: 'pupil', id: pupil, pupil, value: { name } },
    { kind: 'place', id: idFor(classId, pupil), pupil, value: { classId, order } },
    ...RUNGS.slice(0, RUNGS_BEATEN).flatMap((rung) =>
      WAYS_TO_WIN.map((by): Draft => ({ kind: 'star', id: freshId(), pupil, value: { rung, by } })),
    ),
  ]);
  const robots = times(A_YEAR.robots / A_YEAR.classes, (place): Draft => {
    const rules = [
      { if: { lastOutcome: 'win' }, play: 'myLast' },
      { play: pickOne(SHAPES, random) },
    ];
    const file = { format: 'roshambo-robot', version: 1, name: `Robot ${place}`, rules };
    return { kind: 'robot', id: freshId(), pupil: pupils[place % CLASS_SIZE]?.id, value: { file } };
  });
  return [{ kind: 'class', id: classId, value: { name } }, ...listed, ...robots];
}

export const deletionsOf = (years: number): Draft[] =>
  times(A_YEAR.deletions * years, () => ({
    kind: 'deletion',
    id: freshId(),
    value: { targets: [{ pupil: freshId() }], listed: [], reassigned: [] },
  }));
