import type { PicturedPlayer } from '../../shared/contract/access';
import { message, type Translator } from '../../shared/i18n';
import type { KnownPlayer } from '../../shared/known-player';
import { UNNAMED } from '../../shared/names';
import { freePictures, pictureName, type PlayerPicture } from '../../shared/pictures';
import type { CurrentLesson } from '../lessons/current';
import { refuse } from '../platform/errors';
import type { Records } from '../pupils/directory';
import { guestId, idOf } from '../pupils/guest-id';
import type { Pictures } from '../pupils/pictures';
import { changeProfile } from '../pupils/profiles';
import type { Room } from '../room/room';
import type { CurrentPlayer } from './current-player';
import type { Players } from './players';

export interface PlayerPicturesDependencies extends Records {
  room: Room;
  current: CurrentLesson;
  pictures: Pictures;
  player: CurrentPlayer;
  players: Players;
}

/** With "Save names" off nothing is kept of a pupil, so a choice for one would be lost. */
export function requireStoredNames(room: Room): void {
  if (!room.storesNames) refuse(message('access.notKept'));
}

/** The pictures of the people at this computer: which to show, and who may take which. */
export class PlayerPictures {
  constructor(private readonly deps: PlayerPicturesDependencies) {}

  /** Missing at the welcome. */
  get playerId(): string | undefined {
    const [player] = this.deps.player.people;
    return player && idOf(player);
  }

  /** At the welcome that makes a new player, which in a class or a room is for the teacher to do. */
  get canChoose(): boolean {
    const { room, player, players } = this.deps;
    const [person] = player.people;
    const isAtHome = players.isAtHome && room.role === 'none';
    return room.storesNames && (person ? person.name !== UNNAMED.player : isAtHome);
  }

  /** Of the lesson's class, of those who are offered, and of those who are playing. */
  shownWith(offered: readonly KnownPlayer[]): PicturedPlayer[] {
    const others = [...offered, ...this.deps.player.people].flatMap((person) => {
      const picture = this.of(idOf(person));
      return picture ? [{ id: idOf(person), name: person.name, picture }] : [];
    });
    return [...this.ofClass(this.#classId), ...others];
  }

  of(id: string): PlayerPicture | undefined {
    return this.deps.pictures.of(id, this.#classId);
  }

  ofClass(classId?: string): PicturedPlayer[] {
    if (classId === undefined) return [];
    const pictures = this.deps.pictures.inClass(classId);
    const pupils = this.deps.pupils.directory.classById(classId)?.pupils ?? [];
    return pupils.flatMap(({ id, name }) => {
      const picture = pictures.get(id);
      return picture ? [{ id, name, picture }] : [];
    });
  }

  freeFor(id?: string): PlayerPicture[] {
    return freePictures(this.deps.pictures.takenFrom(id, this.#classId));
  }

  /** With no `id`, for a new player. */
  requireFree(picture: PlayerPicture, id?: string): void {
    if (this.deps.pictures.takenFrom(id, this.#classId).includes(picture))
      refuse(message('picture.taken'));
  }

  give(id: string, picture: PlayerPicture): void {
    requireStoredNames(this.deps.room);
    this.requireFree(picture, id);
    changeProfile(this.deps, id, { picture });
  }

  /** The picture's own name, with a number if somebody has played under it: their stars stay theirs. */
  nameNewPlayer(picture: PlayerPicture, translator: Translator): string {
    const plain = translator.text(pictureName(picture));
    let name = plain;
    for (let number = 2; this.deps.store.get('guest', guestId(name)); number += 1)
      name = `${plain} ${number}`;
    return name;
  }

  get #classId(): string | undefined {
    return this.deps.current.facts.classId;
  }
}
