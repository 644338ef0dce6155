<script lang="ts">
  import type { Variable } from '../../shared/code';
  import { t } from '../ui/language.svelte';

  interface Props {
    variables: readonly Variable[];
  }

  const { variables }: Props = $props();
</script>

<ul aria-label={t('code.variables')} dir="ltr">
  {#each variables as { name, value } (name)}
    <li>
      <b lang="en">{name}</b> =
      {#if value === undefined}
        <svg viewBox="0 0 30 20" role="img" aria-label={t('code.sealed')}>
          <path d="M1 1h28v18H1Zl14 11L29 1" fill="white" />
          <circle cx="15" cy="11" r="3.5" fill="var(--loss)" />
        </svg>
      {:else}<bdi dir="ltr">{value}</bdi>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.25rem;
    min-height: 3.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.1rem 0.5rem;
    border-radius: 0.5rem;
    background: var(--robot);
    color: var(--ink);
    font: 0.73rem / 1.6 var(--code-font);
    white-space: normal;
    overflow-wrap: anywhere;
  }
  b {
    font-family: inherit;
  }
  bdi {
    white-space: pre-wrap;
  }
  svg {
    height: 1.2em;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vertical-align: middle;
  }
</style>
