// The teacher code, as a person copies it.
import { hash, randomInt } from 'node:crypto';
import { withPlainDigits } from '../../shared/folding';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 110 bits. Two check characters follow, so that a typo can be told from another room's code. */
const RANDOM_LENGTH = 22;

/** What is typed for a character that looks the same, on Latin and Russian keyboards. */
const LOOK_ALIKES = { from: 'OILUАВСЕНКМОРТУХЗ', to: '011VABCEHKM0PTYX3' };

function withCheck(random: string): string {
  const [first = 0, second = 0] = hash('sha256', random, 'buffer');
  const code = random + ALPHABET[first % 32] + ALPHABET[second % 32];
  return code.replace(/.{4}(?=.)/g, '$&-');
}

export function newCode(): string {
  return withCheck(Array.from({ length: RANDOM_LENGTH }, () => ALPHABET[randomInt(32)]).join(''));
}

/** The code as it was shown, or nothing if there is a typo in it. */
export function readCode(typed: string): string | undefined {
  const characters = [...withPlainDigits(typed.normalize('NFKC')).toUpperCase()]
    .filter((character) => /[\p{L}\p{Nd}]/u.test(character))
    .map((character) => LOOK_ALIKES.to[LOOK_ALIKES.from.indexOf(character)] ?? character)
    .join('');
  const code = withCheck(characters.slice(0, RANDOM_LENGTH));
  return code.replaceAll('-', '') === characters ? code : undefined;
}
