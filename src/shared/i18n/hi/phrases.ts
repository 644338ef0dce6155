// Parts that several messages share.

export const shape = (name: string): string =>
  `{${name}, select, rock {पत्थर} paper {कागज़} other {कैंची}}`;
export const HITS = '{total, number} में से {hits, number} बार';
