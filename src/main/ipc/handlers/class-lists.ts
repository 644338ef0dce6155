import { type CLASS_LIST_CALLS } from '../../../shared/contract/class-lists';
import { message } from '../../../shared/i18n';
import { saveClassEdit } from '../../pupils/class-editing';
import { UnsavedClassKeeper } from '../../pupils/class-list/unsaved';
import { classById, type ClassList, classNamesIn } from '../../pupils/classes';
import type { HandlerContext, Handlers } from '../handler';

/** Its word lists take a moment to compile, and most visits to the teacher's area need none. */
const reader = (): Promise<typeof import('../../pupils/class-list/read')> =>
  import('../../pupils/class-list/read');

export function classListHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof CLASS_LIST_CALLS> {
  const { notes } = controller;
  const unsaved = new UnsavedClassKeeper(
    () => notes.erasures.room.notes.filter(({ value }) => value?.pupil).length,
  );
  return {
    async classes(_, pause) {
      const classes: ClassList[] = [];
      for (const { id } of classNamesIn(notes)) {
        await pause(() => ({ done: 0 }));
        const list = classById(notes, id);
        if (list) classes.push(list);
      }
      return classes;
    },
    openClassList: async () => (await reader()).openListFile(await windowServices.chooseFile()),
    async readClassList({ source, ...choices }) {
      const { readPaste, readListFile } = await reader();
      return typeof source === 'string'
        ? readPaste(source, choices.columns)
        : readListFile(source, choices);
    },
    readPastedNames: async ({ text }) => (await reader()).readPastedNames(text),
    keepUnsavedClass: (request) => void unsaved.keep(request),
    unsavedClass: () => unsaved.get(),
    saveClass(edit) {
      const { name, pupils } = saveClassEdit(notes, edit);
      return message('classList.saved', { name, pupils: pupils.length });
    },
    deleteClass: ({ id }) => void notes.markDeleted('class', id),
  };
}
