import { closeSync, openSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { type Message, message } from '../../shared/i18n';
import type { Job } from '../../shared/progress';
import type { CsvSeparator, Sheet } from '../../shared/settings';
import { AtomicFile } from '../platform/atomic-file';
import { UserError, writing } from '../platform/errors';
import { BOM, toCsv } from '../platform/spreadsheet';
import { openLessonFile } from '../lessons/finding';
import { LessonFile } from '../lessons/lesson-file';
import { readLessons } from '../lessons/library';
import { countRounds } from '../lessons/merge';
import type { Notes } from '../notes/notes';
import { requireSafeTarget } from './safe-target';
import { pupilRows, roundRows } from './sheets';
import type { Found } from '../lessons/store';

export interface ExportRequest {
  path: string;
  separator: CsvSeparator;
  sheet: Sheet;
  dataFolder: string;
}

/** A file that is there already stays whole unless this succeeds. */
export function* exportCsv(
  found: Found,
  notes: Notes,
  { path, separator, sheet, dataFolder }: ExportRequest,
): Job<{ done: Message; warnings: Message[] }> {
  const output = writing(path, () => openOutput(path, dataFolder));
  try {
    const reading = yield* readLessons(found, notes);

    writing(path, () => output.write(BOM));
    const rows = sheet === 'pupils' ? pupilRows(reading) : roundRows(reading, found.files, notes);
    for (const { some, done } of rows) {
      if (some.length > 0) writing(path, () => output.write(toCsv(some, separator)));
      yield () => ({ done });
    }
    writing(path, () => output.finish());
    const done = message('lessons.exported', { rounds: countRounds(reading.runs), path });
    return { done, warnings: [...reading.warnings] };
  } finally {
    output.discard();
  }
}

function openOutput(
  path: string,
  dataFolder: string,
): Pick<AtomicFile, 'write' | 'finish' | 'discard'> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isFile()) return new AtomicFile(requireSafeTarget(path, dataFolder));
  // A pipe or a terminal, such as /dev/stdout, is written to and not replaced.
  const file = openSync(path, 'w');
  return {
    write: (data) => writeFileSync(file, data),
    finish() {},
    discard: () => closeSync(file),
  };
}
