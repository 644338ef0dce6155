import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORGOTTEN_PIN } from '../src/renderer/manual/addresses';
import { buildManual, toHtml } from './manual';

const html = (markdown) => toHtml(markdown, 'here', ['here', 'there']).trim();

test.each([
  ['[a](there.md)', '#/there/'],
  ['[a](there.md#why-not)', '#/there/why-not'],
  ['[a](#limits)', '#/here/limits'],
])('%s stays inside the manual', (markdown, href) => {
  expect(html(markdown)).toContain(`<a href="${href}"`);
});

test.each(['data.md', '../CONTRIBUTING.md', '../there.md', 'https://example.org/there.md'])(
  'a link to %s keeps only its words',
  (href) => expect(html(`[a](${href})`)).toBe('<p>a</p>'),
);

test('pictures and raw HTML are left out', () => {
  expect(html('![a](pictures/menu.png)\n\n<script>b</script>')).toBe('');
});

test('a heading has the name that GitHub gives it', () => {
  expect(html("## If it doesn't `start`?")).toContain('<h4 data-heading="if-it-doesnt-start"');
});

test('every link into the real manual leads to a heading that is there', () => {
  const pages = buildManual((page) => readFileSync(`docs/${page}.md`, 'utf8'));
  const links = [
    ...Object.values(pages)
      .join()
      .matchAll(/href="(.*?)"/g),
  ].map(([, href]) => href);
  const broken = [...links, FORGOTTEN_PIN].filter((address) => {
    const [page, heading] = address.slice(2).split('/');
    return !pages[page]?.includes(heading && `data-heading="${heading}"`);
  });
  expect(links.length).toBeGreaterThan(20);
  expect(broken).toEqual([]);
});
