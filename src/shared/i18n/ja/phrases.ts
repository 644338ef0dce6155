// Parts that several messages share.

export const shape = (name: string): string =>
  `{${name}, select, rock {グー} paper {パー} other {チョキ}}`;
export const HITS = '{total, number}回中{hits, number}回';
