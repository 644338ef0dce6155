import type { Action } from '../../shared/contract/play';
import { EXTRAS, type GameId, GAMES } from '../../shared/domain';
import { type Message, message } from '../../shared/i18n';
import type { Character, Rung, SavedRobot } from '../../shared/robots';
import type { Place, View } from '../../shared/view';

export type MenuEntry = GameId | 'friend' | Exclude<Place, 'menu'>;

export const MENU_GROUPS = [
  { id: 'play', entries: ['classic', 'friend', 'match', 'knockout'] },
  { id: 'robots', entries: ['ladder', 'build', 'league'] },
  { id: 'learn', entries: ['numbers', 'luck', 'integer', 'lab', 'code'] },
] as const;

const isGame = (entry: MenuEntry): entry is GameId => GAMES.some((game) => game === entry);

export function isOffered(
  entry: MenuEntry,
  { games, opponents, extras }: View['computer'],
): boolean {
  if (entry === 'friend') return games.includes('match') && opponents.includes('friend');
  if (isGame(entry)) return games.includes(entry);
  return EXTRAS.every((extra) => extra !== entry || extras.includes(extra));
}

export function actionOf(entry: MenuEntry): Action {
  if (entry === 'friend') return { type: 'play-friend' };
  return isGame(entry) ? { type: 'play', game: entry } : { type: 'go', place: entry };
}

export function titleOf(entry: MenuEntry): Message {
  if (entry === 'friend') return message('menu.friend');
  return isGame(entry) ? message(`games.${entry}.title`) : message(`menu.places.${entry}`);
}

export function blurbOf(entry: MenuEntry): Message | undefined {
  if (entry === 'friend') return message('opponents.friend.blurb');
  if (isGame(entry)) return message(`games.${entry}.blurb`);
  const extra = EXTRAS.find((id) => id === entry);
  return extra && message(`menu.blurbs.${extra}`);
}

/** What is the player's own takes the place of an entry's usual picture and blurb. */
export type OwnThings = Partial<
  Record<MenuEntry, { look: Character['look']; blurb: Message; stars?: number }>
>;

export function ownThingsIn({
  robots,
  ladder,
}: {
  robots: SavedRobot[];
  ladder: Rung[];
}): OwnThings {
  const robot = robots.find(({ mine }) => mine);
  const stars = ladder.flatMap(({ beatenBy }) => beatenBy).length;
  const rival = ladder.findLast(({ open }) => open);
  const things: OwnThings = {};
  if (robot)
    things.build = { look: robot.look, blurb: message('robots.yours', { name: robot.name }) };
  if (rival && stars > 0) {
    const isBeaten = rival.beatenBy.length > 0;
    const blurb = isBeaten ? message('ladder.top') : message('ladder.next', { name: rival.name });
    things.ladder = { look: rival.look, blurb, stars };
  }
  return things;
}
