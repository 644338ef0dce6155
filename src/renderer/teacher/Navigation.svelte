<script lang="ts">
  import { arrowKeys } from '../input/focus';
  import { t } from '../ui/language.svelte';
  import { type PageId, SECTIONS } from './sections';

  interface Props {
    page: PageId;
    onopen: (page: PageId) => void;
  }

  const { page, onopen }: Props = $props();

  const section = $derived(SECTIONS.find(({ pages }) => pages.some((id) => id === page)));
</script>

<nav class="stack" aria-label={t('bar.teacher')}>
  <div class="row sections" {@attach arrowKeys}>
    {#each SECTIONS as { id, pages } (id)}
      {const current = $derived(id === section?.id)}
      <button
        class={{ primary: current }}
        aria-current={current}
        onclick={() => onopen(pages[0])}
        data-home={current || undefined}
      >
        {t(`teacher.sections.${id}`)}
      </button>
    {/each}
  </div>
  {#if section && section.id !== 'lesson'}
    <div class="row pages" {@attach arrowKeys}>
      {#each section.pages as id (id)}
        <button aria-current={id === page} onclick={() => onopen(id)}>
          {t(`teacher.pages.${id}`)}
        </button>
      {/each}
    </div>
  {/if}
</nav>

<style>
  nav,
  .row {
    gap: var(--gap-s);
  }
  .sections button {
    flex: 1 1 auto;
    padding-block: 0.2em;
  }
  .sections [aria-current='true'] {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .pages {
    border-bottom: 0.1rem solid var(--faint);
    font-size: 0.9rem;
  }
  .pages button {
    padding-block: 0;
    border: 0;
    border-radius: var(--gap-s) var(--gap-s) 0 0;
    outline-offset: -0.22rem;
    background: none;
    box-shadow: none;
  }
  .pages [aria-current='true'] {
    border-bottom: 0.25rem solid;
  }
</style>
