import java from '@speed-highlight/core/languages/java.js';
import python from '@speed-highlight/core/languages/py.js';
import { type ShjToken, tokenizeWith } from '@speed-highlight/core/tokenize';
import type { CodeLanguage, Listing, Token } from '../../shared/code';

/** A beginner needs few colours. The highlighter's other kinds stay plain. */
const KINDS: Partial<Record<ShjToken, Token['kind']>> = {
  cmnt: 'comment',
  str: 'string',
  num: 'number',
  kwd: 'keyword',
  bool: 'keyword',
  func: 'call',
};

function tokensOf(line: string, language: CodeLanguage): Token[] {
  const tokens: Token[] = [];
  tokenizeWith(line, language === 'Java' ? java : python, (text, type) => {
    if (text) tokens.push({ text, kind: type && KINDS[type] });
  });
  return tokens;
}

/** Line by line, because nothing in these programs spans two. */
export function listingOf(source: string, language: CodeLanguage = 'Python'): Listing {
  const lines = source.trimEnd().split(/\r?\n/);
  return lines.map((line) => tokensOf(line, language));
}
