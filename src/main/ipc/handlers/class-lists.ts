import * as v from 'valibot';
import {
  type CLASS_LIST_CALLS,
  type Encoding,
  ENCODINGS,
  LIST_LIMITS,
} from '../../../shared/contract/class-lists';
import { LIMITS } from '../../../shared/domain';
import { message } from '../../../shared/i18n';
import { saveClassEdit } from '../../pupils/class-editing';
import { classById, type ClassList, classNamesIn } from '../../pupils/classes';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

const id = v.pipe(text, v.nonEmpty());
const place = v.pipe(v.number(), v.integer(), v.minValue(0));
const file = v.strictObject({
  name: text,
  bytes: v.custom<Uint8Array>(
    (bytes) => bytes instanceof Uint8Array && bytes.length <= LIST_LIMITS.workbookBytes,
  ),
});
const pupil = v.strictObject({
  id: v.optional(id),
  name: text,
  typedId: v.optional(id),
  moveTo: v.optional(id),
});

/** Its word lists take a moment to compile, and most visits to the teacher's area need none. */
const reader = (): Promise<typeof import('../../pupils/class-list/read')> =>
  import('../../pupils/class-list/read');

export function classListHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof CLASS_LIST_CALLS> {
  const { notes } = controller;
  return {
    classes: {
      request: nothing,
      async run(_, pause) {
        const classes: ClassList[] = [];
        for (const { id } of classNamesIn(notes)) {
          await pause(() => ({ done: 0 }));
          const list = classById(notes, id);
          if (list) classes.push(list);
        }
        return classes;
      },
    },
    openClassList: {
      request: nothing,
      run: async () => (await reader()).openListFile(await windowServices.chooseFile()),
    },
    readClassList: {
      request: v.strictObject({
        source: v.union([v.string(), file]),
        encoding: v.optional(v.picklist(Object.keys(ENCODINGS) as Encoding[])),
        sheet: v.optional(place),
        columns: v.optional(v.pipe(v.array(place), v.maxLength(LIST_LIMITS.columns))),
      }),
      async run({ source, ...choices }) {
        const { readPaste, readListFile } = await reader();
        return typeof source === 'string'
          ? readPaste(source, choices.columns)
          : readListFile(source, choices);
      },
    },
    readPastedNames: {
      request: v.strictObject({ text: v.string() }),
      run: async ({ text }) => (await reader()).readPastedNames(text),
    },
    saveClass: {
      request: v.strictObject({
        id: v.optional(id),
        name: v.pipe(v.string(), v.maxLength(LIMITS.lessonLabel), v.regex(/\S/)),
        pupils: v.pipe(v.array(pupil), v.maxLength(LIST_LIMITS.rows)),
        removed: v.pipe(v.array(id), v.maxLength(LIMITS.classSize)),
      }),
      run(edit) {
        const { name, pupils } = saveClassEdit(notes, edit);
        return message('classList.saved', { name, pupils: pupils.length });
      },
    },
    deleteClass: {
      request: v.strictObject({ id }),
      run: ({ id }) => void notes.markDeleted('class', id),
    },
  };
}
