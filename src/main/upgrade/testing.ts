import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { emptyFolder } from '../app/testing';
import { put } from '../lessons/testing';
import { digestOf } from '../platform/entropy';
import { filesBelow } from '../platform/folders';
import { NEVER_YIELD } from '../platform/job';
import { readStart } from '../platform/text-file';
import { guestId } from '../pupils/guest-id';
import { isRecord, textOf } from '../store/record';
import { Store } from '../store/store';
import { takeInEarlierFiles, upgradeDataFolder } from '.';

export const LESSON = '2026-09-14-debd6b7e';

export function folderWith(files = {}, folder = emptyFolder()) {
  for (const [name, content] of Object.entries(files)) put(join(folder, name), content);
  return folder;
}

export function storeIn(folder = folderWith(), options = undefined) {
  const store = new Store(folder, options);
  onTestFinished(() => store.database.close());
  return store;
}

export async function upgraded(folder) {
  const store = storeIn(folder);
  return { folder, store, ...(await upgradeDataFolder(folder, store, NEVER_YIELD)) };
}

export const pathsIn = (folder) =>
  filesBelow(folder)
    .map((path) => relative(folder, path).replaceAll('\\', '/'))
    .sort();

export function takeIn(store, folder, from = 'import') {
  const read = async (path, maxBytes) => readStart(join(folder, path), maxBytes);
  return takeInEarlierFiles({ paths: pathsIn(folder), read }, store, NEVER_YIELD, { from });
}

/** Every record, each checked as one from outside is. */
export function contentOf(store) {
  const records = [...store.batches()].flatMap((batch) => batch.records);
  const invalid = records.find((record) => !isRecord(record));
  if (invalid) throw new Error(`Not a valid record: ${textOf(invalid)}`);
  return [...new Set(records.map(textOf))].sort();
}

/** Each round as "player's name and shape, opponent's name and shape". */
export function playsIn(store) {
  return store
    .all('round')
    .map(({ lesson, value }) => {
      const names = (seat) =>
        store
          .ofMatch('side', lesson, value.match)
          .filter((side) => side.value.seat === seat)
          .map((side) => side.value.name || '?');
      const parts = [names('player'), value.playerShape, names('opponent'), value.opponentShape];
      return parts.flat().join(' ');
    })
    .sort();
}

export const round = (fields = {}) => ({
  time: '2026-09-14T08:00:00.000Z',
  player: 'Ada',
  game: 'match',
  opponent: 'fair',
  playerShape: 'rock',
  opponentShape: 'paper',
  outcome: 'loss',
  seeded: false,
  match: 'm1',
  matchRound: 1,
  ...fields,
});

export const firstVersionRound = (fields = {}) =>
  round({ match: undefined, matchRound: undefined, ...fields });

const linesOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

export const lessonFile = (lines, lesson = LESSON) =>
  linesOf([{ format: 'roshambo-lesson', version: 2, lesson }, ...lines]);

export const firstVersionFile = (lines) =>
  linesOf([{ format: 'roshambo-lesson', version: 1 }, ...lines]);

export const note = (kind, id, value, fields = {}) =>
  JSON.stringify({ format: 'roshambo-note', version: 1, kind, id, rev: 1, value, ...fields });

export const checked = (text) => JSON.stringify({ ...JSON.parse(text), check: digestOf(text) });

export const erasureOf = (name, terms = {}, generation = 0) =>
  note('erasure', `erased-${guestId(name)}`, {
    pupil: { salt: 'salt', digest: digestOf(`salt${guestId(name)}`), generation },
    ...terms,
  });
