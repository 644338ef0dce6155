import type { PUPIL_CALLS } from '../../../shared/contract/pupils';
import { message } from '../../../shared/i18n';
import { deletePupil, pendingDeletions, settleDeletion } from '../../lessons/deleting';
import { listPupils, matchesOfPupil, moveMatch } from '../../lessons/pupil-list';
import { merging, parting } from '../../pupils/merges';
import { fileOfPupil } from '../../results/pupil-file';
import type { HandlerContext, Handlers } from '../handler';

export function pupilHandlers(context: HandlerContext): Handlers<keyof typeof PUPIL_CALLS> {
  const { store, pupils, current, players, playerPictures } = context;
  return {
    suggestPupils: ({ text }) => players.suggest(text),

    async pupils(_, yieldPoint) {
      const listed = await listPupils(context, yieldPoint);
      return listed.map((pupil) => ({ ...pupil, picture: playerPictures.of(pupil.id) }));
    },
    mergePupil({ id, into }) {
      const { directory } = pupils;
      store.write(...(into ? merging(directory, id, into.id) : parting(directory, id)));
      return message(into ? 'pupils.merged' : 'pupils.parted');
    },
    pupilFile: ({ id }, yieldPoint) => fileOfPupil(context, id, yieldPoint),
    pupilMatches: ({ id }, yieldPoint) => matchesOfPupil(context, id, yieldPoint),
    moveMatch: ({ side, to }) => void moveMatch(context, side, to && to.id),
    erasePupil: ({ everywhere, ...who }) =>
      deletePupil(context, { ...who, lesson: everywhere ? undefined : current.id }),
    pendingDeletions: () => pendingDeletions(context),
    settleDeletion: ({ id, accept }) => settleDeletion(context, id, accept),
  };
}
