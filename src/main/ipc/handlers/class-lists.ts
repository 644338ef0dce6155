import * as v from 'valibot';
import type { CLASS_LIST_CALLS } from '../../../shared/contract/class-lists';
import { LIMITS } from '../../../shared/domain';
import { message } from '../../../shared/i18n';
import { tellApart } from '../../../shared/names';
import { openClassList, readClassList } from '../../pupils/class-list';
import { freshId } from '../../platform/entropy';
import { classById, saveClassList } from '../../pupils/classes';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

const label = v.pipe(v.string(), v.maxLength(LIMITS.lessonLabel));
const filled = v.pipe(text, v.regex(/\S/));
const byId = v.strictObject({ id: text });

export function classListHandlers({
  controller,
  windowServices,
}: HandlerContext): Handlers<keyof typeof CLASS_LIST_CALLS> {
  const { notes } = controller;
  return {
    openClassList: {
      request: nothing,
      run: async () =>
        openClassList(await windowServices.chooseFile(), controller.preferences.values.language),
    },
    readClassList: {
      request: v.strictObject({
        text: v.pipe(v.string(), v.maxLength(LIMITS.classListBytes)),
        used: v.optional(v.array(v.number())),
      }),
      run: ({ text, used }) => readClassList(text, used),
    },
    saveClass: {
      request: v.strictObject({
        id: v.optional(text),
        name: v.pipe(label, v.regex(/\S/)),
        names: v.pipe(v.array(filled), v.maxLength(LIMITS.classSize)),
      }),
      run({ id, name, names }) {
        const known = new Map(classById(notes, id)?.pupils.map(({ id, name }) => [name, id]));
        const pupils = tellApart(names).map((name) => ({ id: known.get(name) ?? freshId(), name }));
        saveClassList(notes, { id: id ?? freshId(), name: name.trim(), pupils });
        return message('classList.saved', { name, pupils: names.length });
      },
    },
    deleteClass: { request: byId, run: ({ id }) => void notes.markDeleted('class', id) },
  };
}
