// Parts that several messages share.

export const count = (name: string, one: string, other: string): string =>
  `{${name}, plural, one {# ${one}} other {# ${other}}}`;

export const shape = (name: string): string =>
  `{${name}, select, rock {Stein} paper {Papier} other {Schere}}`;

export const ROUNDS = count('rounds', 'Runde', 'Runden');
export const PUPILS = count('pupils', 'Kind', 'Kinder');
export const WINS = count('wins', 'Sieg', 'Siege');
export const HITS = '{hits, number} von {total, number} Mal';
