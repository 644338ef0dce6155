import type { PUPIL_CALLS } from '../../../shared/contract/pupils';
import { message } from '../../../shared/i18n';
import { erasePupil } from '../../erasing/erase';
import { pendingErasures, settleErasure } from '../../erasing/pending';
import { listPupils, matchesOfPupil, moveMatch } from '../../lessons/pupil-list';
import { mergePupils, undoMerges } from '../../pupils/merges';
import type { HandlerContext, Handlers } from '../handler';

export function pupilHandlers({ controller }: HandlerContext): Handlers<keyof typeof PUPIL_CALLS> {
  const { notes, current, classFolder, players } = controller;
  return {
    suggestPupils: ({ text }) => players.suggest(text),

    pupils: (_, pause) => listPupils(controller, pause),
    mergePupil({ id, into }) {
      if (into === undefined) undoMerges(notes, id);
      else mergePupils(notes, id, into.id, into.name);
      return message(into === undefined ? 'pupils.parted' : 'pupils.merged');
    },
    pupilMatches: ({ id }, pause) => matchesOfPupil(controller, id, pause),
    moveMatch: ({ side, to }) => void moveMatch(controller, side, to),
    erasePupil: ({ everywhere, ...who }, pause) =>
      erasePupil(
        controller,
        classFolder,
        { ...who, lesson: everywhere ? undefined : current.id },
        pause,
      ).finally(() => controller.dismissErased()),
    pendingErasures: (_, pause) =>
      classFolder.hasReadNotes ? pendingErasures(controller, pause) : [],
    settleErasure: (answer, pause) => settleErasure(controller, classFolder, answer, pause),
  };
}
