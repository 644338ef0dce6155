// Turns docs/manual.md, and the pages that it links to, into the manual inside the app.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import GithubSlugger from 'github-slugger';
import { Marked, Renderer } from 'marked';
import type { Plugin } from 'vite';

const MODULE = 'virtual:manual';
const CONTENTS = 'manual';
/** The manual's dialog has a second-level heading of its own. */
const HEADING_SHIFT = 2;

/** The page and the heading that a link leads to, if it stays inside docs/. */
function targetOf(href: string, from: string): { page: string; heading: string } | undefined {
  const match = /^(?:([\w-]+)\.md)?(?:#([\w-]+))?$/.exec(href);
  return match ? { page: match[1] ?? from, heading: match[2] ?? '' } : undefined;
}

function pagesLinkedFrom(contents: string): string[] {
  const marked = new Marked();
  const pages = new Set([CONTENTS]);
  void marked.walkTokens(marked.lexer(contents), (token) => {
    if (token.type === 'link') pages.add(targetOf(token.href, CONTENTS)?.page ?? CONTENTS);
  });
  return [...pages];
}

/** A link becomes `#/page/heading`. One that would leave the manual keeps only its words. */
export function toHtml(markdown: string, page: string, pages: readonly string[]): string {
  const slugger = new GithubSlugger();
  const marked = new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        const tag = `h${Math.min(depth + HEADING_SHIFT, 6)}`;
        const words = this.parser.parseInline(tokens);
        return `<${tag} data-heading="${slugger.slug(text)}" tabindex="-1">${words}</${tag}>`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const target = targetOf(href, page);
        if (!target || !pages.includes(target.page)) return words;
        return `<a href="#/${target.page}/${target.heading}" draggable="false">${words}</a>`;
      },
      // With large text a table scrolls sideways, so the keyboard must be able to reach it.
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
      // The pictures show the app, which the reader has in front of them.
      image: () => '',
      html: () => '',
    },
  });
  return marked.parse(markdown, { async: false }).replaceAll('<p></p>', '');
}

/** Each page's HTML, by the name of its file. */
export function buildManual(read: (page: string) => string): Record<string, string> {
  const pages = pagesLinkedFrom(read(CONTENTS));
  return Object.fromEntries(pages.map((page) => [page, toHtml(read(page), page, pages)]));
}

export const manual: Plugin = {
  name: 'manual',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load(id) {
    if (id !== `\0${MODULE}`) return undefined;
    const pages = buildManual((page) => {
      const file = resolve('docs', `${page}.md`);
      this.addWatchFile(file);
      return readFileSync(file, 'utf8');
    });
    return `export default ${JSON.stringify(pages)};`;
  },
};
