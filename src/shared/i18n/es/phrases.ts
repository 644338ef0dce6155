// Parts that several messages share.

/** `many` is for whole millions, which take «de». */
export const count = (name: string, one: string, other = `${one}s`): string =>
  `{${name}, plural, one {# ${one}} many {# de ${other}} other {# ${other}}}`;

export const shape = (name: string): string =>
  `{${name}, select, rock {piedra} paper {papel} other {tijera}}`;

export const ROUNDS = count('rounds', 'ronda');
export const PUPILS = count('pupils', 'alumno');
export const TIMES = `${count('hits', 'vez', 'veces')} de {total, number}`;
