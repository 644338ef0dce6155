// Parts that several messages share.

/** Brazilians say “0 rodadas”, though 0 counts as `one`. Whole millions, `many`, take “de”. */
export const count = (name: string, one: string, other = `${one}s`): string =>
  `{${name}, plural, =0 {# ${other}} one {# ${one}} many {# de ${other}} other {# ${other}}}`;

export const shape = (name: string): string =>
  `{${name}, select, rock {pedra} paper {papel} other {tesoura}}`;

export const ROUNDS = count('rounds', 'rodada');
export const PUPILS = count('pupils', 'aluno');
export const TIMES = `${count('hits', 'vez', 'vezes')} em {total, number}`;
