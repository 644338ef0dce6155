// Parts that several messages share.

/** The words after 1, 2 and 5. A fraction takes the same as 2. */
export const count = (name: string, one: string, few: string, many: string): string =>
  `{${name}, plural, one {# ${one}} few {# ${few}} many {# ${many}} other {# ${few}}}`;

/** After «из», «до» or «больше», 2 and 5 take the same word. */
export const genitive = (name: string, one: string, many: string): string =>
  count(name, one, many, many);

export const shape = (name: string): string =>
  `{${name}, select, rock {камень} paper {бумага} other {ножницы}}`;

export const accusative = (name: string): string =>
  `{${name}, select, rock {камень} paper {бумагу} other {ножницы}}`;

export const ROUNDS = count('rounds', 'раунд', 'раунда', 'раундов');
export const OF_ROUNDS = genitive('rounds', 'раунда', 'раундов');
export const PUPILS = count('pupils', 'ученик', 'ученика', 'учеников');
export const WINS = count('wins', 'победа', 'победы', 'побед');
export const DRAWS = count('draw', 'ничья', 'ничьи', 'ничьих');
export const OF_CHARACTERS = genitive('limit', 'символа', 'символов');
export const HITS = `${count('hits', 'раз', 'раза', 'раз')} из {total, number}`;
