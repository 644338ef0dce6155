import * as v from 'valibot';
import type { PUPIL_CALLS } from '../../../shared/contract/pupils';
import { message } from '../../../shared/i18n';
import { erasePupil } from '../../erasing/erase';
import { pendingErasures, settleErasure } from '../../erasing/pending';
import { listPupils, matchesOfPupil, moveMatch } from '../../lessons/pupil-list';
import { shortText, storedName } from '../../platform/schemas';
import { mergePupils, undoMerges } from '../../pupils/merges';
import { type HandlerContext, type Handlers, nothing, text } from '../handler';

const id = shortText;
const pupil = v.strictObject({ id, name: storedName });

export function pupilHandlers({ controller }: HandlerContext): Handlers<keyof typeof PUPIL_CALLS> {
  const { notes, current, classFolder, players } = controller;
  return {
    suggestPupils: { request: v.strictObject({ text }), run: ({ text }) => players.suggest(text) },

    pupils: { request: nothing, run: (_, pause) => listPupils(controller, pause) },
    mergePupil: {
      request: v.strictObject({ id, into: v.optional(pupil) }),
      run({ id, into }) {
        if (into === undefined) undoMerges(notes, id);
        else mergePupils(notes, id, into.id, into.name);
        return message(into === undefined ? 'pupils.parted' : 'pupils.merged');
      },
    },
    pupilMatches: {
      request: v.strictObject({ id }),
      run: ({ id }, pause) => matchesOfPupil(controller, id, pause),
    },
    moveMatch: {
      request: v.strictObject({
        side: v.strictObject({ match: id, playedAs: id }),
        to: v.optional(v.nullable(pupil)),
      }),
      run: ({ side, to }) => void moveMatch(controller, side, to),
    },
    erasePupil: {
      request: v.strictObject({
        name: v.pipe(text, v.regex(/\S/)),
        id: v.optional(id),
        everywhere: v.boolean(),
      }),
      run: ({ everywhere, ...who }, pause) =>
        erasePupil(
          controller,
          classFolder,
          { ...who, lesson: everywhere ? undefined : current.id },
          pause,
        ).finally(() => controller.dismissErased()),
    },
    pendingErasures: {
      request: nothing,
      run: (_, pause) => (classFolder.hasReadNotes ? pendingErasures(controller, pause) : []),
    },
    settleErasure: {
      request: v.strictObject({ id, accept: v.boolean() }),
      run: (answer, pause) => settleErasure(controller, classFolder, answer, pause),
    },
  };
}
