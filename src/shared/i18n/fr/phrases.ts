// Parts that several messages share.

/** `many` is for whole millions, which take « de ». */
export function count(name: string, one: string, other = `${one}s`): string {
  const of = /^[aeéiou]/.test(other) ? 'd’' : 'de ';
  return `{${name}, plural, one {# ${one}} many {# ${of}${other}} other {# ${other}}}`;
}

export const shape = (name: string): string =>
  `{${name}, select, rock {pierre} paper {feuille} other {ciseaux}}`;

export const ROUNDS = count('rounds', 'manche');
export const PUPILS = count('pupils', 'élève');
export const TIMES = '{hits, number} fois sur {total, number}';
