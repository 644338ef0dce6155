import type { Mark, MarkedLesson, MarkSheet } from '../../shared/contract/marks';
import { type Message, message } from '../../shared/i18n';
import { countRight } from '../../shared/quiz';
import { asText, BOM, toCsv } from '../platform/spreadsheet';
import type { ExportRequest } from './csv';
import { writeOutput } from './output';

type Cell = string | number | undefined;
type Column = [name: string, cellOf: (mark: Mark) => Cell];

const answered = ({ answers }: Mark): number => Object.keys(answers).length;

function columnsOf({ questions, fields }: MarkedLesson): Column[] {
  const ofQuestions: Column[] = [
    ['answered', answered],
    // Empty and not 0, so that an average leaves out whoever never got to the questions.
    ['answers_right', (mark) => (answered(mark) > 0 ? countRight(mark.answers) : undefined)],
  ];
  const ofFields: Record<(typeof fields)[number], Column[]> = {
    guess: [
      ['guess', ({ guess }) => guess?.kind],
      ['guess_right', ({ guess }) => (guess?.isRight === undefined ? '' : Number(guess.isRight))],
    ],
    stars: [['stars', ({ stars }) => stars]],
    bugs: [['bugs_caught', ({ bugs }) => bugs]],
    wrongTries: [['wrong_tries', ({ wrongTries }) => wrongTries]],
  };
  return [...(questions.length > 0 ? ofQuestions : []), ...fields.flatMap((id) => ofFields[id])];
}

/** Like the other sheets, it is the same in every language. */
function rowsOf({ lessons, rows }: MarkSheet): Cell[][] {
  const headings = lessons.flatMap((lesson) => {
    const title = lesson.label ? `${lesson.day ?? lesson.id} ${lesson.label}` : lesson.id;
    const names = ['took_part', ...columnsOf(lesson).map(([name]) => name)];
    return names.map((name) => asText(`${title}: ${name}`));
  });
  const body = rows.map(({ name, isListed, marks }) => [
    asText(name),
    Number(isListed),
    ...lessons.flatMap((lesson) => {
      const mark = marks[lesson.id];
      return [mark ? 1 : 0, ...columnsOf(lesson).map(([, cellOf]) => mark && cellOf(mark))];
    }),
  ]);
  return [['pupil', 'on_class_list', ...headings], ...body];
}

export function exportMarks(
  sheet: MarkSheet,
  { path, separator, dataFolder }: Omit<ExportRequest, 'sheet'>,
): Promise<Message> {
  return writeOutput(path, dataFolder, async (write) => {
    write(BOM + toCsv(rowsOf(sheet), separator));
    return message('marks.saved', { path });
  });
}
