import { type CLASS_LIST_CALLS } from '../../../shared/contract/class-lists';
import { deleteClass, previewClassDeletion } from '../../lessons/class-deletion';
import { saveClassEdit } from '../../pupils/class-editing';
import type { HandlerContext, Handlers } from '../handler';

/** Its word lists take a moment to compile, and most visits to the teacher's area need none. */
const reader = (): Promise<typeof import('../../pupils/class-list/read')> =>
  import('../../pupils/class-list/read');

export function classListHandlers(
  context: HandlerContext,
): Handlers<keyof typeof CLASS_LIST_CALLS> {
  const { pupils, unsavedClass, windowServices } = context;
  return {
    classes: () => [...pupils.directory.classes],
    openClassList: async () => (await reader()).openListFile(await windowServices.chooseFile()),
    async readClassList({ source, ...choices }) {
      const { readPaste, readListFile } = await reader();
      return typeof source === 'string'
        ? readPaste(source, choices.columns)
        : readListFile(source, choices);
    },
    readPastedNames: async ({ text }) => (await reader()).readPastedNames(text),
    keepUnsavedClass: (request) => void unsavedClass.keep(request),
    unsavedClass: () => unsavedClass.get(),
    saveClass: (edit) => saveClassEdit(context, edit),
    classDeletion: ({ id }) => previewClassDeletion(context, id),
    deleteClass: ({ id }) => deleteClass(context, id),
  };
}
