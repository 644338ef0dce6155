<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../ui/language.svelte';

  interface Props {
    title: string;
    task: string;
    /** The teacher's copy has no place for a name. */
    isForTeacher?: boolean;
    children: Snippet;
  }

  const { title, task, isForTeacher = false, children }: Props = $props();
</script>

<article>
  <h1>{title}</h1>
  {#if !isForTeacher}<div class="blanks">
      <p>{t('results.name')}</p>
      <p>{t('sheet.date')}</p>
    </div>{/if}
  <p>{task}</p>
  {@render children()}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-height: 100vh;
  }
  h1 {
    font-size: 1.7rem;
  }
  .blanks {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 1em;
  }
  .blanks p {
    border-bottom: 1pt solid;
  }
  article :global(table) {
    flex: 1;
  }
  article :global(:is(th, td)) {
    padding-block: 0.1em;
    border: 0.75pt solid;
  }
</style>
