// A voice from a third party could use the network unseen, so no name is ever handed to one.
import type { Translator } from '../../shared/i18n/translator';
import type { TextFilter } from './labels';

/** The scripts that put a space around a name. In the others it may touch the next word. */
const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Devanagari}]/u.source;

/** `standIns` gives each name what to say in its place, which may be nothing. */
export function withoutNames(
  standIns: ReadonlyMap<string, string>,
  translator: Translator,
): TextFilter {
  // The longest first, or "Sam Lee" would lose only "Sam".
  const names = [...standIns.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  const anyName = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  const pattern = new RegExp(`(?<!${SPACED_LETTER})(?:${anyName})(?!${SPACED_LETTER})`, 'gu');
  const replace = (text: string): string =>
    names.length > 0 ? text.replace(pattern, (name) => standIns.get(name) ?? '') : text;
  // A pupil called Rock must not silence the button for rock.
  const filterLine = (line: string): string =>
    translator.owns(line.trim()) ? line : replace(line);

  return (text, isVerbatim) =>
    isVerbatim ? replace(text) : text.split('\n').map(filterLine).join('\n');
}

/** What somebody has typed is shown in a `bdi`, so this finds the names of any screen. */
export function typedTextOnPage(translator: Translator): string[] {
  // The transcript repeats every typed answer, and a program's values have a direction of their own.
  return [...document.querySelectorAll('bdi:not([dir], [role=log] *)')]
    .map(({ textContent }) => textContent.trim())
    .filter((text) => /\p{L}/u.test(text) && !translator.owns(text));
}
