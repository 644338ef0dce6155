import { hostname } from 'node:os';
import { ClassFolder } from '../class-folder/class-folder';
import type { SyncListener } from '../class-folder/sync';
import { CurrentLesson } from '../lessons/current';
import { decidingLines, factLinesOf, isDeclared } from '../lessons/facts';
import { LessonLibrary } from '../lessons/library';
import type { Storage } from '../lessons/storage';
import { LessonStore } from '../lessons/store';
import { Notes } from '../notes/notes';
import { digestOf } from '../platform/entropy';
import type { Setup } from '../class-folder/setup';
import type { LocalState } from '../settings/local-state';
import { expandPath } from '../settings/paths';
import type { StoredSettings } from '../settings/schema';
import type { Launch } from './launch';

/** Opens a data folder, and joins its parts to each other and to the class folder. */
export function openStorage(
  launch: Launch,
  state: LocalState,
  listener: SyncListener,
): Storage & { classFolder: ClassFolder } {
  const notes = new Notes(launch.folder);
  const store = new LessonStore(launch.folder);
  const library = new LessonLibrary(store, notes);
  const storage = {
    state,
    notes,
    store,
    library,
    current: new CurrentLesson(library, notes, state),
  };
  const classFolder = new ClassFolder(storage, launch.connect, listener);
  notes.onSaved = store.onSaved = (path) => classFolder.send(path);
  // So that a file says which lesson it is of, wherever it is taken.
  store.opening = (id) => {
    const pooled = library.pool?.today.filter(({ lesson }) => lesson === id) ?? [];
    return decidingLines(factLinesOf(pooled).filter(isDeclared));
  };
  return { ...storage, classFolder };
}

export const computerNameOf = ({ computerName = hostname() }: Launch): string =>
  computerName.slice(0, 100);

/** The flag outranks the setting. */
export function classFolderSetup(
  launch: Launch,
  { classFolder: chosen, storeNames, pinHash }: StoredSettings,
): Setup | undefined {
  const classFolder = launch.classFolder ?? (chosen && expandPath(chosen));
  if (!classFolder) return undefined;
  const computer = computerNameOf(launch);
  const room = pinHash && pinHash !== 'lost' ? digestOf(pinHash) : undefined;
  return { classFolder, dataFolder: launch.folder, storeNames, computer, room };
}
