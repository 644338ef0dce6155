import { basename } from 'node:path';
import type { MysteryRule } from '../../shared/domain';
import { message } from '../../shared/i18n';
import { decodeText, encodingOf } from '../platform/text-file';
import { type FactLine, LAST_LESSON_VERSION, parseLine, type RoundLine } from './lesson-format';
import type { Origin, Source } from './source';

/** A computer wrote about 300 bytes a round. */
const MAX_BYTES: Record<Origin, number> = { own: 500e6, import: 100e6, 'class-folder': 20e6 };
/** A file from elsewhere with more is no lesson, and isn't read to its end. */
const MAX_DAMAGED_LINES = 10_000;
const MAX_FACT_LINES = 1_000;
/** Most lesson files are smaller. */
const START_BYTES = 200_000;
const FIRST_LINE_BYTES = 1_024;
const MAX_GUESSED_BYTES = 2e6;

export interface LessonFile {
  path: string;
  lesson: string;
  facts: FactLine[];
  rounds: RoundLine[];
}

/** What Windows, macOS, browsers, sync programs and Roshambo add to the name of a copy. */
const COPY_MARKS =
  /(?: ?\((?:\d+|[^()]*(?:copy|conflict)[^()]*)\)| - (?:Copy|Kopie|Copie|copia|Cópia|копия|副本|コピー)| copy(?: \d+)?|\.sync-conflict-[\w-]+|\.[\da-f]{16})+$/i;

/** The lesson of a file that does not say which it is. */
export function lessonNamedBy(path: string): string {
  const stem = basename(path).replace(/\.jsonl.*$/i, '');
  return stem.replace(COPY_MARKS, '') || stem;
}

function textOf(bytes: Buffer): string {
  // A power cut can end a file in half a letter and NUL bytes, which would mislead the guess.
  const end = bytes.lastIndexOf('\n', MAX_GUESSED_BYTES) + 1 || MAX_GUESSED_BYTES;
  return decodeText(bytes, encodingOf(bytes.subarray(0, end)));
}

function* linesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) yield line.trimEnd();
}

/** Its name or its first line shows a photo or a video for what it is, without reading it whole. */
function mayBeLesson(path: string, start: Buffer): boolean {
  if (/\.jsonl/i.test(basename(path))) return true;
  const [firstLine = ''] = linesOf(textOf(start.subarray(0, FIRST_LINE_BYTES)));
  return parseLine(firstLine) !== undefined;
}

/** Gives nothing if none of it can be used. `source` is told why. */
export async function readLessonFile(
  source: Source,
  path: string,
  yieldPoint: () => Promise<void> | undefined,
): Promise<LessonFile | undefined> {
  const start = await source.readStart(path, START_BYTES);
  if (!start) return undefined;
  if (!mayBeLesson(path, start)) return void source.strangers.push(path);
  const bytes =
    start.length < START_BYTES ? start : await source.readWhole(path, MAX_BYTES[source.origin]);
  if (!bytes) return undefined;
  await yieldPoint();

  const text = textOf(bytes);
  const file: LessonFile = { path, lesson: lessonNamedBy(path), facts: [], rounds: [] };
  let hasHeader = false;
  let damaged = 0;
  let rule: MysteryRule | undefined;
  for (const line of linesOf(text)) {
    await yieldPoint();
    const entry = parseLine(line);
    if (!entry) {
      // In the class folder, a last line with no end is from a copy that was cut short.
      if (source.origin !== 'class-folder' || !text.endsWith(line)) damaged += 1;
      if (source.origin !== 'own' && damaged > MAX_DAMAGED_LINES)
        return void source.strangers.push(path);
    } else if ('format' in entry) {
      if (entry.version > LAST_LESSON_VERSION)
        return void source.refuse(path, message('settings.newer', { path }));
      if (!hasHeader) file.lesson = entry.lesson || file.lesson;
      hasHeader = true;
    } else if ('playerShape' in entry) {
      // Version 1 gave the mystery rule on a line before the rounds.
      file.rounds.push(entry.opponent === 'mystery' ? { rule, ...entry } : entry);
    } else if (source.origin !== 'own' && file.facts.length === MAX_FACT_LINES) damaged += 1;
    else {
      rule = entry.mystery ?? rule;
      file.facts.push(entry);
    }
  }

  // A kill could leave one of this computer's own files empty.
  const isOurs = hasHeader || file.rounds.length > 0 || (text === '' && source.origin === 'own');
  if (!isOurs) return void source.strangers.push(path);
  if (damaged > 0) source.problems.push(message('upgrade.damagedLines', { path, lines: damaged }));
  (damaged > 0 ? source.damaged : source.taken).push(path);
  return file;
}
