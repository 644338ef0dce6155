import type { CodeLanguage, Listing, Token } from '../../shared/code';

const KEYWORDS =
  'and break class continue def elif else for if import in int(?= ) new not or pass public return static void while True False None';

// Enough for the programs that ship here, in which nothing spans two lines.
function patternFor(language: CodeLanguage): RegExp {
  const kinds = [
    `(?<comment>${language === 'Java' ? '//' : '#'}.*)`,
    String.raw`(?<string>f?"(?:\\.|[^"\\])*")`,
    String.raw`(?<keyword>(?:${KEYWORDS.replace(/ (?!\))/g, '|')})\b)`,
    String.raw`(?<call>\w+(?=\())`,
    String.raw`(?<number>\d+\b)`,
  ];
  return new RegExp(`${kinds.join('|')}|\\w+| +|.`, 'gsu');
}

export function listingOf(source: string, language: CodeLanguage = 'Python'): Listing {
  const pattern = patternFor(language);
  const tokenOf = ({ 0: text, groups = {} }: RegExpExecArray): Token => ({
    text,
    kind: Object.keys(groups).find((kind) => groups[kind]) as Token['kind'],
  });
  return source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => [...line.matchAll(pattern)].map(tokenOf));
}
