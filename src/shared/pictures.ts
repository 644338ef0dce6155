// Each player's picture. In a class no two are the same, so a child who can't read can find their own.
import { type Message, message } from './i18n';

/** Neighbours look unlike each other, since a class is given them in this order. */
// prettier-ignore
const DRAWINGS = [
  'fox', 'apple', 'rocket', 'fish', 'sun', 'panda', 'tree', 'car', 'butterfly', 'moon', 'cat', 'boat',
  'flower', 'penguin', 'crown', 'frog', 'balloon', 'house', 'rabbit', 'rainbow', 'drum', 'bee',
  'umbrella', 'lion', 'ice-cream', 'train', 'octopus', 'kite', 'cherries', 'bird', 'key', 'snowman',
  'heart', 'mushroom', 'bell', 'planet',
] as const;
export type Drawing = (typeof DRAWINGS)[number];

/** Enough for the largest class. A set after the first has another background, and its number. */
const SETS = [1, 2, 3, 4, 5, 6] as const;

const MIN_OFFERED = 4;

export type PlayerPicture = `${Drawing}.${(typeof SETS)[number]}`;

export const PLAYER_PICTURES = SETS.flatMap((set) =>
  DRAWINGS.map((drawing): PlayerPicture => `${drawing}.${set}`),
);

export function partsOf(picture: PlayerPicture): { drawing: Drawing; set: number } {
  const [drawing, set] = picture.split('.');
  return { drawing: drawing as Drawing, set: Number(set) };
}

export function pictureName(picture: PlayerPicture): Message {
  const { drawing, set } = partsOf(picture);
  const name = message(`drawings.${drawing}`);
  return set === 1 ? name : message('picture.numbered', { drawing: name, number: set });
}

/** The pictures to choose from. Drawings are offered again only when few are left. */
export function freePictures(taken: readonly PlayerPicture[]): PlayerPicture[] {
  const free = PLAYER_PICTURES.filter((picture) => !taken.includes(picture));
  const firstSet = free.filter((picture) => partsOf(picture).set === 1);
  return firstSet.length >= MIN_OFFERED ? firstSet : free.slice(0, DRAWINGS.length);
}
