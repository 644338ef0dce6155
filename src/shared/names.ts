import { LIMITS } from './domain';
import { fold, foldLoosely } from './folding';
import { type Message, message } from './i18n';

/** What is stored for those who give no name, whatever their language. */
export const UNNAMED = { player: 'Player', opponent: 'Friend' } as const;

/** One character can stack any number of accents; this is far past any real name. */
const MAX_CODE_UNITS = 1_000;

/** In characters as a person counts them. */
export function isLongerThan(limit: number, name: string): boolean {
  // The first segmenter costs milliseconds to build, and a short name needs none.
  if (name.length <= limit) return false;
  if (name.length > MAX_CODE_UNITS) return true;
  return [...new Intl.Segmenter().segment(name)].length > limit;
}

/** The name to play under, or nothing if it is too long. */
export function readName(text: string, ifEmpty: string): string | undefined {
  const name = text.replace(/\p{Cc}/gu, ' ').trim();
  if (isLongerThan(LIMITS.name, name)) return undefined;
  return fold(name) === '' ? ifEmpty : name;
}

/** A name as an argument of a message. */
export function shownName(name: string): string | Message {
  if (name === UNNAMED.player) return message('noName');
  return name === UNNAMED.opponent ? message('match.noFriendName') : name;
}

/** The names on a class list that a text spells or begins. It picks a pupil if there is one. */
export function namesFitting(names: readonly string[], text: string): string[] {
  const start = foldLoosely(text);
  if (start === '') return [];
  const attempts = [
    names.filter((name) => fold(name) === fold(text)),
    names.filter((name) => foldLoosely(name).startsWith(start)),
    // A register may put the family name first.
    names.filter((name) => foldLoosely(name).includes(` ${start}`)),
  ];
  return attempts.find(({ length }) => length > 0) ?? [];
}

/** Pupils of one name get a number each, so that they can tell which to pick. */
export function tellApart(names: readonly string[]): string[] {
  const keys = names.map(fold);
  const taken = new Set(keys);
  return names.map((name, index) => {
    const key = keys[index] ?? '';
    if (keys.indexOf(key) === keys.lastIndexOf(key)) return name;
    let number = 1;
    while (taken.has(`${key} ${number}`)) number += 1;
    taken.add(`${key} ${number}`);
    return `${name} ${number}`;
  });
}
