<script lang="ts">
  import { on } from 'svelte/events';
  import type { Address } from './addresses';

  interface Props {
    html: string;
    onfollow: (address: Address, link: HTMLAnchorElement) => void;
  }

  const { html, onfollow }: Props = $props();

  function follow(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    onfollow(link.hash as Address, link);
  }
</script>

<article lang="en" dir="ltr" {@attach (article) => on(article, 'click', follow)}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- it is built from the project's own docs -->
  {@html html}
</article>

<style>
  article {
    font-weight: 400;
    line-height: 1.45;
    text-align: start;
    user-select: text;
  }

  article :global {
    :is(p, ul, ol, pre, .table) {
      margin-bottom: 0.8em;
    }
    [data-heading] {
      margin-block: 1.1em 0.4em;
      outline: 0;
      font-weight: 650;
      line-height: 1.2;
    }
    h3[data-heading] {
      margin-top: 0;
      font-size: 1.6rem;
    }
    h4 {
      font-size: 1.25rem;
    }
    :is(h5, h6) {
      font-size: 1.05rem;
    }
    :is(ul, ol) {
      padding-inline-start: 1.6em;
      list-style: revert;
    }
    li {
      margin-bottom: 0.3em;
    }
    a {
      /* Room for a finger, which doesn't push the lines apart. */
      padding-block: 0.3em;
      color: var(--focus);
      font-weight: 550;
    }
    :is(code, pre) {
      border-radius: 0.3em;
      background: var(--faint);
    }
    code {
      padding-inline: 0.2em;
      font-size: 0.85em;
    }
    pre {
      padding: var(--gap-s);
      white-space: pre-wrap;
    }
    .table {
      overflow-x: auto;
    }
    :is(th, td) {
      padding-block: 0.45em;
      border-bottom: 0.1rem solid var(--faint);
      vertical-align: top;
    }
  }
</style>
