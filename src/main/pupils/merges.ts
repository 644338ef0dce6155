import type { Draft } from '../store/record';
import type { Directory } from './directory';

/** The record that makes two pupils one, unless they are already. */
export function merging(directory: Directory, fromId: string, intoId: string): Draft[] {
  const from = directory.resolve(fromId);
  const into = directory.resolve(intoId);
  return from === into ? [] : [{ kind: 'merge', id: from, pupil: from, value: { into } }];
}

/** The records that part all who were merged into this pupil. */
export function parting(directory: Directory, id: string): Draft[] {
  return directory
    .idsOf(id)
    .slice(1)
    .map((alias) => ({ kind: 'merge', id: alias, pupil: alias, value: null }));
}
