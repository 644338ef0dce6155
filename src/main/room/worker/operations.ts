import { inspect, listBelow, listLive, listLogs, listTop, looksUnchanged, read } from './reading';
import { append, create, remove, removeEmptyFolders } from './writing';

/**
 * All that is ever done to the share. Any of these can hang, which is why they have a process of
 * their own. Each takes the class folder first. None sees a key, or decides anything.
 */
export const OPERATIONS = {
  inspect,
  listTop,
  looksUnchanged,
  listBelow,
  listLive,
  listLogs,
  read,
  create,
  append,
  remove,
  removeEmptyFolders,
};
