import {
  findLessons,
  inspect,
  isFolder,
  list,
  listFiles,
  readLessonFiles,
  readNotes,
  readPresence,
} from './reading';
import { isPlainCopy, remove, removeUnfinished, scrub, write, writeCopy } from './writing';

/** All that is ever done to the share. Any of these can hang, which is why they have a process of their own. */
export const OPERATIONS = {
  inspect,
  isFolder,
  list,
  listFiles,
  findLessons,
  readLessonFiles,
  readNotes,
  readPresence,
  write,
  writeCopy,
  isPlainCopy,
  remove,
  removeUnfinished,
  scrub,
};
