import type { PicturedPlayer } from '../../shared/contract/access';
import type { PlayerPicture } from '../../shared/pictures';

/** The pictures that the view has brought, for wherever a name is drawn. */
class KnownPictures {
  players: readonly PicturedPlayer[] = $state.raw([]);

  /** By id where there is one, since another class may have a pupil of the same name. */
  of({ id, name }: { id?: string; name?: string }): PlayerPicture | undefined {
    return this.players.findLast((player) => (id ? player.id === id : player.name === name))
      ?.picture;
  }
}

export const pictures = new KnownPictures();
