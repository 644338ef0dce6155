import { fold } from '../../shared/folding';
import { digestOf } from '../platform/entropy';

const known = new Map<string, string>();

/** The name, if the id is the one that follows from it. */
export function nameIfTyped(id: string, name?: string): string | undefined {
  return name !== undefined && typedPupilId(name) === id ? name : undefined;
}

/** A pupil who is on no class list is known by their name, however it is typed. */
export function typedPupilId(name: string): string {
  const id = known.get(name) ?? digestOf(fold(name));
  known.set(name, id);
  return id;
}
