import type { ACCESS_CALLS } from '../../../shared/contract/access';
import { message } from '../../../shared/i18n';
import { accessIn } from '../../../shared/settings';
import { refuse } from '../../platform/errors';
import { requireStoredNames } from '../../players/player-pictures';
import { profileOf, replaceAccess } from '../../pupils/profiles';
import type { HandlerContext, Handlers } from '../handler';

export function accessHandlers(context: HandlerContext): Handlers<keyof typeof ACCESS_CALLS> {
  const { controller, player, playerPictures, preferences, room } = context;
  return {
    freePictures: () => playerPictures.freeFor(playerPictures.playerId),
    choosePicture({ picture }) {
      if (!playerPictures.canChoose) refuse(message('access.notKept'));
      if (playerPictures.playerId === undefined) {
        playerPictures.requireFree(picture);
        const text = playerPictures.nameNewPlayer(picture, preferences.translator);
        controller.act(player.session.turn, { type: 'answer', text, pupil: null });
      }
      // Nobody has sat down if the teacher has paused the room.
      const { playerId } = playerPictures;
      return void (playerId && playerPictures.give(playerId, picture));
    },

    pupilAccess: ({ id }) => ({
      picture: playerPictures.of(id),
      freePictures: playerPictures.freeFor(id),
      access: accessIn(profileOf(context, id)),
    }),
    setPupilAccess({ id, access }) {
      requireStoredNames(room);
      replaceAccess(context, id, access);
      return undefined;
    },
    setPupilPicture: ({ id, picture }) => void playerPictures.give(id, picture),
    classPictures: ({ id }) => playerPictures.ofClass(id),
  };
}
