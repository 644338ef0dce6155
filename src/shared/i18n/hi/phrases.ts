// Parts that several messages share.

export const shape = (name: string): string =>
  `{${name}, select, rock {पत्थर} paper {कागज़} other {कैंची}}`;
export const HITS = '{total, number} में से {hits, number} बार';
export const OFTEN =
  '{times, plural, =0 {{tries, number} में एक बार से भी कम} one {{tries, number} में लगभग # बार} other {{tries, number} में लगभग # बार}}';
