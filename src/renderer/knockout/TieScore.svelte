<script lang="ts">
  import type { Score, Side } from '../../shared/domain';
  import { number } from '../ui/language.svelte';
  import PictureOf from '../ui/PictureOf.svelte';

  interface Props {
    title: string;
    isFinal: boolean;
    names: Record<Side, string>;
    score: Score;
    winsNeeded: number;
  }

  const { title, isFinal, names, score, winsNeeded }: Props = $props();
</script>

{#snippet stars(name: string, wins: number)}
  <p role="img" aria-label="{name}: {number(wins)}">
    <bdi><PictureOf {name} />{name}</bdi>
    {#each { length: winsNeeded }, star (star)}
      <svg viewBox="0 0 24 24" class={{ won: star < wins }}>
        <path d="m12 2 3 7 7 .6-5.4 4.8 1.7 7.3-6.3-4-6.3 4 1.7-7.3L2 9.6 9 9Z" />
      </svg>
    {/each}
  </p>
{/snippet}

<div class={['row sides', { 'card final': isFinal }]}>
  {@render stars(names.player, score.win)}
  <h1>{title}</h1>
  {@render stars(names.opponent, score.loss)}
</div>

<style>
  h1 {
    font-size: min(2rem, 5.5vh);
  }
  div {
    flex-wrap: nowrap;
  }
  .final {
    padding-block: var(--gap-s);
    background: #5b5bd6;
    color: white;
  }
  p {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
  }
  bdi {
    /* Not downward, where the dots of Arabic letters are. */
    overflow-x: clip;
    margin-inline-end: var(--gap-s);
    font-size: min(1.6rem, 5.5vh);
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  svg {
    flex: 0 1 calc(2.6 * var(--unit));
    min-width: 0.8rem;
    fill: var(--card);
    stroke: var(--edge);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  .won {
    fill: var(--accent);
    animation: pop 300ms;
  }
</style>
