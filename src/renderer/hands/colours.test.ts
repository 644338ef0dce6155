import { expect, test } from 'vitest';
import { HAND_COLOURS } from '../../shared/settings';
import { friendColourOf } from './colours';

test.each(HAND_COLOURS)(
  'a friend’s hand never matches a %s one, and is otherwise their own',
  (player) => {
    for (const friend of [undefined, player])
      expect(friendColourOf(player, friend)).not.toBe(player);
    const others = HAND_COLOURS.filter((colour) => colour !== player);
    expect(others.map((friend) => friendColourOf(player, friend))).toEqual(others);
  },
);
