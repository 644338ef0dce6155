import { type Access, accessIn } from '../../shared/settings';

interface AccessSources {
  /** The computer's settings. */
  usual: Access;
  /** Chosen at the welcome, or by somebody of whom nothing is stored. */
  borrowed: Partial<Access>;
  own: Partial<Access>;
  /** Of the friend whom the player is playing. */
  friends: Partial<Access>;
}

/** The player's own choices come first, unless they would take speech or a switch from somebody. */
export function accessFor({ usual, borrowed, own, friends }: AccessSources): Access {
  const access = { ...usual, ...accessIn(borrowed), ...accessIn(own) };
  if (friends.readAloud) access.readAloud = true;
  if (access.switches !== 'off') return access;
  // A child who has picked the wrong name with a switch needs the switch to get back.
  const needed = [borrowed, friends].find(({ switches = 'off' }) => switches !== 'off');
  const { switches = 'off', scanSeconds = access.scanSeconds } = needed ?? {};
  return { ...access, switches, scanSeconds };
}
