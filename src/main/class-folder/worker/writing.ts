import { appendFileSync, lstatSync, readFileSync, renameSync, rmSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { Message } from '../../../shared/i18n';
import { scrubbedText } from '../../erasing/scrub';
import { Erasures } from '../../notes/erasures';
import type { Note } from '../../notes/format';
import { isUnfinished, replaceFile } from '../../platform/atomic-file';
import { freshId } from '../../platform/entropy';
import { cannot, tryReading, writing } from '../../platform/errors';
import { ensureFolder, isClutter, namesIn } from '../../platform/folders';
import { readPooledFile } from './reading';

const statsOf = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

/**
 * Makes the folders on the way to a file. A file where a folder must be, or the reverse, would stop
 * the whole room, so it is given another name. A link is refused, and never written through.
 */
function clearWayTo(
  classFolder: string,
  parts: readonly string[],
): { path: string; setAside: string[] } {
  const setAside: string[] = [];
  let path = classFolder;
  for (const [place, name] of parts.entries()) {
    const [parent, isLast] = [path, place === parts.length - 1];
    path = join(parent, name);
    writing(path, () => {
      const stats = statsOf(path);
      if (isLast ? stats?.isDirectory() : stats?.isFile()) {
        const aside = `${path}.in-the-way-${freshId().slice(0, 4)}`;
        renameSync(path, aside);
        setAside.push(aside);
      }
      if (!isLast) ensureFolder(parent, name);
    });
  }
  return { path, setAside };
}

/** Gives the new paths of whatever was in the way. */
export function write(classFolder: string, parts: readonly string[], text: string): string[] {
  const { path, setAside } = clearWayTo(classFolder, parts);
  writing(path, () => replaceFile(path, text));
  return setAside;
}

export function remove(path: string): void {
  writing(path, () => rmSync(path, { force: true }));
}

const afterHeader = (bytes: Buffer): Buffer => bytes.subarray(bytes.indexOf('\n') + 1);

/** All of a lesson's copy but its header, which names a computer. Nothing if it is not the start of `wanted`. */
function copiedPartOf(path: string, wanted: Buffer): Buffer | undefined {
  const LONGEST_HEADER = 1_024;
  const stats = statsOf(path);
  if (!stats?.isFile() || stats.size > wanted.length + LONGEST_HEADER) return undefined;
  const bytes = readFileSync(path);
  const part = afterHeader(bytes);
  const start = wanted
    .subarray(0, wanted.indexOf('\n') - 1)
    .toString()
    .replace(/,"computer":.*/, '');
  const hasHeader =
    part.length < bytes.length && bytes.toString('utf8', 0, LONGEST_HEADER).startsWith(start);
  return hasHeader && afterHeader(wanted).subarray(0, part.length).equals(part) ? part : undefined;
}

/** Whether the copy says just what this computer's own file does. It spares parsing years of them. */
export function isPlainCopy(ownPath: string, copyPath: string): boolean {
  const compare = (): boolean => {
    const own = readFileSync(ownPath);
    return copiedPartOf(copyPath, own)?.length === afterHeader(own).length;
  };
  return tryReading(copyPath, compare) ?? false;
}

/** Makes a lesson's copy hold this text, by adding to it where it can. */
export function writeCopy(classFolder: string, parts: readonly string[], text: string): string[] {
  const path = join(classFolder, ...parts);
  const wanted = Buffer.from(text);
  const copied = tryReading(path, () => copiedPartOf(path, wanted));
  if (!copied) return write(classFolder, parts, text);
  const rest = afterHeader(wanted).subarray(copied.length);
  if (rest.length === 0) return [];
  const { setAside } = clearWayTo(classFolder, parts);
  writing(path, () => appendFileSync(path, rest));
  return setAside;
}

/** Takes what is erased out of these files of a lesson. Says where it could not. */
export function scrub(
  lesson: string,
  paths: readonly string[],
  notes: readonly Note<'erasure'>[],
): Message[] {
  const erasures = new Erasures(notes);
  const problems: Message[] = [];
  for (const path of paths) {
    const deletes = isUnfinished(path) || (!isClutter(path) && erasures.erasesLesson(lesson));
    const read = (): string | undefined =>
      isClutter(path) || !statsOf(path) ? undefined : scrubbedText(readPooledFile(path), erasures);
    const text = deletes ? '' : tryReading(path, read, (problem) => problems.push(problem));
    try {
      if (text) replaceFile(path, text);
      else if (text === '') rmSync(path, { force: true });
    } catch (error) {
      problems.push(cannot('Write', path, error));
    }
  }
  return problems;
}

export function removeUnfinished(folder: string): void {
  for (const name of writing(folder, () => namesIn(folder)).filter(isUnfinished))
    remove(join(folder, name));
}
