import { closeSync, openSync, statSync, writeFileSync } from 'node:fs';
import { type Message, message } from '../../shared/i18n';
import type { CsvSeparator, Sheet } from '../../shared/settings';
import { Corrections } from '../lessons/corrections';
import type { LessonListing } from '../lessons/library';
import { matchesOf } from '../lessons/matches';
import type { Storage } from '../lessons/storage';
import { AtomicFile } from '../platform/atomic-file';
import { writing } from '../platform/errors';
import type { Pause } from '../platform/job';
import { BOM, toCsv } from '../platform/spreadsheet';
import { PupilSheet } from './pupil-sheet';
import { ROUND_COLUMNS, roundRows } from './round-sheet';
import { requireSafeTarget } from './safe-target';

export interface ExportRequest {
  path: string;
  separator: CsvSeparator;
  sheet: Sheet;
  dataFolder: string;
}

/** It holds one lesson at a time. A file that is there already stays whole unless this succeeds. */
export async function exportCsv(
  { library, notes }: Pick<Storage, 'library' | 'notes'>,
  listing: LessonListing,
  { path, separator, sheet, dataFolder }: ExportRequest,
  pause: Pause,
): Promise<{ done: Message; warnings: Message[] }> {
  const output = writing(path, () => openOutput(path, dataFolder));
  const write = (text: string): void => writing(path, () => output.write(text));
  try {
    // A pupil's name in a row depends on who else has it, so all must be met before any is written.
    const corrections = new Corrections(notes);
    const pupils = new PupilSheet();
    const problems: Message[] = [];
    for await (const lesson of library.readRounds(listing, pause)) {
      pupils.add(lesson, corrections.apply(matchesOf(lesson.id, lesson.rounds.values())));
      problems.push(...lesson.problems);
    }

    write(BOM + toCsv(sheet === 'pupils' ? pupils.rows() : [ROUND_COLUMNS], separator));
    if (sheet === 'rounds') {
      const labels = pupils.labels();
      for await (const lesson of library.readRounds(listing, pause))
        write(toCsv(roundRows(lesson, corrections, labels), separator));
    }
    writing(path, () => output.finish());
    return {
      done: message('lessons.exported', { rounds: pupils.rounds, path }),
      warnings: [...problems, ...listing.warnings],
    };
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
