// A busy room's history, as a class folder and the data folder of one of its 30 computers.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LESSONS, NOTES } from '../src/main/class-folder/layout';
import { pickOne } from '../src/main/game/random';
import { outcomeOf } from '../src/main/game/rules';
import { seededRandom } from '../src/main/game/seeded';
import { fileNameFor } from '../src/main/lessons/file-names';
import { headerFor, type StoredRound, toLine } from '../src/main/lessons/format';
import { type Note, toText } from '../src/main/notes/format';
import { freshId } from '../src/main/platform/entropy';
import { localDay } from '../src/main/platform/local-time';
import { SHAPES } from '../src/shared/domain';
import { RUNGS, WAYS_TO_WIN } from '../src/shared/robots';

const A_YEAR = { lessons: 200, classes: 14, robots: 600, erasures: 50 };
const [COMPUTERS, CLASS_SIZE, ROUNDS_A_PUPIL, RUNGS_BEATEN] = [30, 29, 30, 4];
const DAY_MS = 86_400_000;

export const ROUNDS_A_YEAR = A_YEAR.lessons * COMPUTERS * ROUNDS_A_PUPIL;

interface Pupil {
  id: string;
  name: string;
}

const random = seededRandom(1);
const times = <Item>(length: number, make: (place: number) => Item): Item[] =>
  Array.from({ length }, (_, place) => make(place));

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function notesOf(classes: Pupil[][], years: number): Note[] {
  const pupils = classes.flat();
  const fresh = (): { id: string; rev: number } => ({ id: freshId(), rev: 1 });
  return [
    ...classes.map((pupils, place): Note => ({
      ...fresh(),
      kind: 'class',
      value: { name: `Class ${place}`, pupils },
    })),
    ...times(A_YEAR.robots * years, (place): Note => {
      const rules = [
        { if: { lastOutcome: 'win' }, play: 'myLast' },
        { play: pickOne(SHAPES, random) },
      ];
      const value = { format: 'roshambo-robot', version: 1, name: `Robot ${place}`, rules };
      return { ...fresh(), kind: 'robot', value, owner: pupils[place % pupils.length]?.id };
    }),
    ...pupils.flatMap(({ id: owner }) =>
      RUNGS.slice(0, RUNGS_BEATEN).flatMap((rung) =>
        WAYS_TO_WIN.map((by): Note => ({ ...fresh(), kind: 'ladder', value: { rung, by }, owner })),
      ),
    ),
    ...times(A_YEAR.erasures * years, (): Note => ({
      ...fresh(),
      kind: 'erasure',
      value: { pupil: { salt: freshId(), digest: freshId(), generation: 0 } },
    })),
  ];
}

function matchOf({ id: pupil, name: player }: Pupil, day: string): StoredRound[] {
  const match = `m${freshId()}-1`;
  return times(ROUNDS_A_PUPIL, (place) => {
    const hands = { player: pickOne(SHAPES, random), opponent: pickOne(SHAPES, random) };
    return {
      time: `${day}T09:${10 + place}:00.000Z`,
      player,
      game: 'match',
      opponent: 'fair',
      match,
      pupil,
      offset: 0,
      playerShape: hands.player,
      opponentShape: hands.opponent,
      outcome: outcomeOf(hands),
      seeded: false,
      matchRound: place + 1,
      proof: `${hands.opponent}:${freshId()}${freshId()}`,
    };
  });
}

/** A year is 6,000 lesson files, 180,000 rounds and 3,900 notes. With no years, the folders are empty. */
export function writeSchoolYears(classFolder: string, dataFolder: string, years: number): void {
  for (const folder of [classFolder, dataFolder]) mkdirSync(folder, { recursive: true });
  const classes = times(A_YEAR.classes * years, (number) =>
    times(CLASS_SIZE, (seat) => ({ id: freshId(), name: `Pupil ${number}x${seat}` })),
  );

  notesOf(classes, years).forEach((note, place) => {
    const name = `${freshId()}.json`;
    write(join(classFolder, ...NOTES, name), toText(note));
    if (place % COMPUTERS === 0 && note.kind !== 'erasure')
      write(join(dataFolder, 'notes', name), toText(note));
  });

  for (let number = 0; number < A_YEAR.lessons * years; number += 1) {
    const day = localDay(Date.now() - (number + 2) * DAY_MS);
    const lesson = `${day}-${freshId().slice(0, 8)}`;
    for (let seat = 0; seat < COMPUTERS; seat += 1) {
      const pupil = classes[number % classes.length]?.[seat % CLASS_SIZE] as Pupil;
      const lines = [
        headerFor(lesson),
        { rev: 1, label: `Lesson ${number}`, started: 1 },
        ...matchOf(pupil, day),
      ];
      const [name, text] = [fileNameFor(lesson, freshId()), lines.map(toLine).join('')];
      write(join(classFolder, ...LESSONS, lesson, name), text);
      if (seat === 0) write(join(dataFolder, 'lessons', name), text);
    }
  }
}
