// Parts that several messages share.

export const shape = (name: string): string =>
  `{${name}, select, rock {石头} paper {布} other {剪刀}}`;
export const HITS = '{total, number}次里有{hits, number}次';
