import { type Hands, SHAPES } from '../../shared/domain';
import { DAY_MS } from '../platform/local-time';
import { guestId } from '../pupils/guest-id';
import { idFor, type StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import { classRecords } from './class-records';
import { MAX_UPGRADED_REVISION } from './detect';
import type { Note } from './note-format';
import { revisionOf } from './revisions';
import { guestRecords, sideIdsFor } from './sides';

const SAVES_PER_DAY = 10_000;

function robotRecord({ id, rank, value, owner: pupil, generation }: Note<'robot'>): StoredRecord {
  // The note that removed a robot has neither its day nor its generation.
  if (!value) return { kind: 'robot', id, pupil, rev: MAX_UPGRADED_REVISION, value };
  const { day = '', classId, ...file } = value;
  // The revision now says how recent a robot is.
  const days = Math.max(0, Math.floor(Date.parse(day) / DAY_MS) || 0);
  const rev = revisionOf(generation, days * SAVES_PER_DAY + (rank % SAVES_PER_DAY));
  return { kind: 'robot', id, pupil, rev, value: { file, classId } };
}

/** Two digits stood for a round. */
function handsIn(digits: string): Hands[] {
  return (digits.match(/[012]{2}/g) ?? []).map(([player, opponent]) => ({
    player: SHAPES[Number(player)] ?? 'rock',
    opponent: SHAPES[Number(opponent)] ?? 'rock',
  }));
}

function knockoutRecords({ id: slot, rank, value }: Note<'knockout'>): StoredRecord[] {
  if (!value) return [];
  const { entrants, ties, id = idFor(slot, JSON.stringify(entrants)), ...rest } = value;
  const played = ties.map((tie) => ({ ...tie, played: handsIn(tie.played) }));
  const knockout = { ...rest, id, entrantCount: entrants.length, ties: played };
  return [
    ...entrants.flatMap(({ name, pupil: listed, generation }, place): StoredRecord[] => {
      if (name === '') return [];
      const pupil = listed ?? guestId(name);
      const rev = revisionOf(generation);
      return [
        { kind: 'entrant', id: `${id} ${place}`, pupil, rev, value: { name } },
        ...(listed ? [] : guestRecords(pupil, name, rev)),
      ];
    }),
    { kind: 'knockout', id: slot, rev: rank, value: knockout },
  ];
}

/** Of a note that is about one pupil. Its id is theirs, unless it has an owner. */
function pupilRecords(store: Store, note: Note): StoredRecord[] {
  const { id, owner: pupil = id, generation } = note;
  const common = { id, pupil, rev: revisionOf(generation, note.rank) };
  switch (note.kind) {
    case 'merge': {
      const { into, name } = note.value ?? {};
      if (into === undefined) return [{ kind: 'merge', ...common, value: null }];
      return [{ kind: 'merge', ...common, value: { into } }, ...guestRecords(into, name, 0)];
    }
    case 'move': {
      const { value } = note;
      return [
        ...sideIdsFor(store, id).map((side): StoredRecord => ({
          kind: 'move',
          ...common,
          id: side,
          value: value && { to: value.to },
        })),
        ...(value?.to ? guestRecords(value.to, value.name, revisionOf(value.generation)) : []),
      ];
    }
    case 'profile': {
      const { name, ...value } = note.value ?? {};
      return [
        { kind: 'profile', ...common, value },
        ...guestRecords(pupil, name, revisionOf(generation)),
      ];
    }
    case 'recent':
      if (!note.value) return [];
      return [
        { kind: 'visit', ...common, rev: revisionOf(generation, note.value.visit), value: {} },
        ...guestRecords(pupil, note.value.name, revisionOf(generation)),
      ];
    case 'guess': {
      if (!note.value) return [];
      const { lesson, kind } = note.value;
      return [{ kind: 'guess', ...common, id: idFor(lesson, pupil), lesson, value: { kind } }];
    }
    case 'allowedName':
      return [{ kind: 'allowedName', ...common, value: note.value }];
    case 'ladder':
      return [{ kind: 'star', ...common, value: note.value }];
    case 'bug':
      return [{ kind: 'bug', ...common, value: note.value }];
    default:
      return [];
  }
}

/** Erasures and their refusals are converted elsewhere, and the room's secret is dropped. */
export function noteRecords(store: Store, note: Note): StoredRecord[] {
  const { id, rank: rev } = note;
  switch (note.kind) {
    case 'class':
      return classRecords(store, note);
    case 'robot':
      return [robotRecord(note)];
    case 'allowedRobot':
      return [{ kind: 'allowedRobot', id, rev, value: note.value }];
    case 'knockout':
      return knockoutRecords(note);
    case 'groups':
      return Object.entries(note.value ?? {}).map(([pupil, group]) => ({
        kind: 'group',
        id: idFor(id, pupil),
        rev,
        pupil,
        lesson: id,
        value: { group },
      }));
    default:
      return pupilRecords(store, note);
  }
}
