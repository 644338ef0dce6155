// Parts that several messages share.

export const shape = (name: string): string =>
  `{${name}, select, rock {グー} paper {パー} other {チョキ}}`;
export const HITS = '{total, number}回中{hits, number}回';
export const OFTEN =
  '{times, plural, =0 {{tries, number}回に1回も ないくらい} other {{tries, number}回に#回くらい}}';
