import { message } from '../../shared/i18n';
import type { Deletion, DeletionTarget } from '../store/deletions';
import type { StoredRecord } from '../store/record';
import type { Store } from '../store/store';
import { MAX_UPGRADED_REVISION } from './detect';
import type { Notes } from './note-files';
import type { Note } from './note-format';
import { revisionOf } from './revisions';
import { isEarlierSideId, sideIdsFor } from './sides';
import type { Source } from './source';

/** Each costs a hash for every pupil, and pupils could write to the class folder. */
const MAX_PROPOSALS = 2_000;
const ERASURE_REVISION = 1;

type Erasure = NonNullable<Note<'erasure'>['value']>;

function deletionOf({ lesson, pupil, aliases = [], moved = {} }: Erasure): Deletion {
  const targets: DeletionTarget[] = pupil
    ? [pupil, ...aliases].map(({ digest, salt, generation }) => ({
        pupil: digest,
        salt,
        lesson,
        upTo: revisionOf(generation, Infinity),
      }))
    : [{ lesson, upTo: MAX_UPGRADED_REVISION }];
  const sides = Object.entries(moved);
  return {
    targets,
    listed: sides.flatMap(([id, owner]) =>
      (owner ? ['move'] : ['move', 'side']).map((kind) => ({
        kind,
        id,
        rev: MAX_UPGRADED_REVISION,
      })),
    ),
    reassigned: sides.flatMap(([side, owner]) => (owner ? { side, to: owner.id } : [])),
  };
}

const closedProposal = (id: string): StoredRecord => ({
  kind: 'proposedDeletion',
  id,
  rev: MAX_UPGRADED_REVISION,
  value: null,
});

/** This computer's own erasures become deletions, and all others proposals. */
export function erasureRecords(store: Store, notes: Notes, source: Source): StoredRecord[] {
  const isOwn = source.origin === 'own';
  const own = isOwn ? [...notes.of('erasure')] : [];
  const refused = [...notes.of('kept')];
  const settled = new Set([...own, ...refused].map(({ id }) => id));
  const others = [...notes.heard.values(), ...(isOwn ? [] : notes.of('erasure'))].filter(
    ({ id }) => !settled.has(id) && !store.get('deletion', id),
  );
  if (others.length > MAX_PROPOSALS && !isOwn) {
    source.problems.push(message('upgrade.tooManyDeletions', { limit: MAX_PROPOSALS }));
    // The notes that were skipped must not be removed.
    source.taken.length = 0;
  }

  const recordsOf = (kind: 'deletion' | 'proposedDeletion', some: typeof own): StoredRecord[] =>
    some.flatMap(({ id, value }) =>
      value ? { kind, id, rev: ERASURE_REVISION, value: deletionOf(value) } : [],
    );
  return [
    ...recordsOf('deletion', own),
    // The removed record stays in the store, so the same erasure is never proposed again.
    ...[...refused, ...own.filter(({ id }) => store.get('proposedDeletion', id))].map(({ id }) =>
      closedProposal(id),
    ),
    ...recordsOf('proposedDeletion', isOwn ? others : others.slice(0, MAX_PROPOSALS)),
  ];
}

/** The proposals that list sides, each now also naming those that were stored under longer ids. */
export function proposalsWithAllSides(store: Store): StoredRecord[] {
  const idsFor = (id: string): string[] => (isEarlierSideId(id) ? sideIdsFor(store, id) : []);
  return store
    .all('proposedDeletion')
    .filter(({ value }) => value.listed.length > 0)
    .map((proposal) => {
      const { targets, listed, reassigned } = proposal.value;
      const value = {
        targets,
        listed: listed.flatMap((each) => idsFor(each.id).map((id) => ({ ...each, id }))),
        reassigned: reassigned.flatMap(({ side, to }) =>
          idsFor(side).map((id) => ({ side: id, to })),
        ),
      };
      return { ...proposal, value };
    });
}

/**
 * Only for a scratch copy that is being exported. Earlier releases left out of an export whatever
 * any computer had erased, unless this computer's teacher had refused that.
 */
export function applyProposedDeletions(store: Store): void {
  store.add(store.all('proposedDeletion').map((proposal) => ({ ...proposal, kind: 'deletion' })));
}
