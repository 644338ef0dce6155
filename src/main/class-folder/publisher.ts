import { appendFileSync, lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../platform/atomic-file';
import { ensureFolder } from '../platform/folders';
import { copyOf } from '../lessons/copying';
import type { Erasures } from '../notes/erasures';
import { safeName } from '../lessons/identity';
import type { LessonFile } from '../lessons/lesson-file';
import { HOME, type Setup } from './protocol';

export function copyPathOf(classFolder: string, lesson: string, name: string): string {
  return join(classFolder, HOME, 'lessons', safeName(lesson), name);
}

interface Published {
  file: LessonFile;
  erasures: Erasures;
  target: string;
  bytes: number;
}

/**
 * Keeps a copy of each of this computer's lesson files in the class folder. It remembers nothing
 * between runs: a copy of the right length is done, and any other is written again.
 */
export class Publisher {
  readonly targets = new Set<string>();
  readonly #published = new Map<string, Published>();

  constructor(private readonly setup: Setup) {}

  publish(file: LessonFile, erasures: Erasures): void {
    const { classFolder, storeNames } = this.setup;
    const sizeOf = (target: string): number => {
      const stats = lstatSync(target, { throwIfNoEntry: false });
      return stats ? (stats.isFile() ? stats.size : -1) : 0;
    };
    const before = this.#published.get(file.path);
    const sameTerms = before?.erasures === erasures;
    if (sameTerms && before.file === file && sizeOf(before.target) === before.bytes) return;

    const { name, text } = copyOf(file, erasures, storeNames);
    const target = copyPathOf(classFolder, file.lesson, name);
    const bytes = Buffer.from(text);
    this.targets.add(target);
    const size = sizeOf(target);
    if (size !== bytes.length) {
      ensureFolder(classFolder, HOME, 'lessons', safeName(file.lesson));
      const grew = sameTerms && size > 0 && size === before.bytes && size < bytes.length;
      if (grew) appendFileSync(target, bytes.subarray(size));
      else if (text) replaceFile(target, bytes);
      else rmSync(target, { force: true });
    }
    this.#published.set(file.path, { file, erasures, target, bytes: bytes.length });
  }
}
