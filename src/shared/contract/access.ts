import * as v from 'valibot';
import { PLAYER_PICTURES, type PlayerPicture } from '../pictures';
import { shortText } from '../schemas';
import { ACCESS_SCHEMAS } from '../setting-schemas';
import type { Access } from '../settings';
import { command, query, typed } from './call';

export interface PupilAccess {
  picture?: PlayerPicture;
  freePictures: PlayerPicture[];
  /** What is left out follows the computer's default. */
  access: Partial<Access>;
}

export interface PicturedPlayer {
  id: string;
  name: string;
  picture: PlayerPicture;
}

const id = shortText;
const picture = v.picklist(PLAYER_PICTURES);

export const ACCESS_CALLS = {
  /** For whoever is playing, or at the welcome for a new player. */
  freePictures: query({ reply: typed<PlayerPicture[]>() }),
  /** At the welcome, this begins a new player who is named after the picture. */
  choosePicture: command({ request: v.strictObject({ picture }), changesScreen: true }),

  pupilAccess: query({
    request: v.strictObject({ id }),
    reply: typed<PupilAccess>(),
    teacher: true,
  }),
  setPupilAccess: command({
    request: v.strictObject({ id, access: v.partial(v.strictObject(ACCESS_SCHEMAS)) }),
    teacher: true,
  }),
  setPupilPicture: command({ request: v.strictObject({ id, picture }), teacher: true }),
  classPictures: query({
    request: v.strictObject({ id }),
    reply: typed<PicturedPlayer[]>(),
    teacher: true,
  }),
};
