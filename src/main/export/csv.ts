import { type Message, message } from '../../shared/i18n';
import type { CsvSeparator, Sheet } from '../../shared/settings';
import type { Lesson } from '../lessons/library';
import { counts, matchRecordsOf, readLesson } from '../lessons/matches';
import type { YieldPoint } from '../platform/job';
import { BOM, toCsv } from '../platform/spreadsheet';
import type { Records } from '../pupils/directory';
import { writeOutput } from './output';
import { PupilSheet } from './pupil-sheet';
import { ROUND_COLUMNS, roundRows } from './round-sheet';

export interface ExportRequest {
  path: string;
  separator: CsvSeparator;
  sheet: Sheet;
  dataFolder: string;
}

/** It holds one lesson at a time. */
export async function exportCsv(
  records: Records,
  lessons: readonly Lesson[],
  { path, separator, sheet, dataFolder }: ExportRequest,
  yieldPoint: YieldPoint,
): Promise<Message> {
  // A pupil's name in a row depends on who else has it, so all must be met before any is written.
  const pupils = new PupilSheet();
  return writeOutput(path, dataFolder, async (write) => {
    for (const [place, lesson] of lessons.entries()) {
      await yieldPoint(() => ({ done: place / lessons.length / 2 }));
      pupils.add(lesson, matchRecordsOf(records, lesson.id));
    }
    write(BOM + toCsv(sheet === 'pupils' ? pupils.rows() : [ROUND_COLUMNS], separator));
    const labels = pupils.labels();
    for (const [place, lesson] of sheet === 'rounds' ? lessons.entries() : []) {
      await yieldPoint(() => ({ done: (1 + place / lessons.length) / 2 }));
      const matches = readLesson(records, lesson.id, counts);
      write(toCsv(roundRows(lesson, matches, labels), separator));
    }
    return message('lessons.exported', { rounds: pupils.rounds, path });
  });
}
