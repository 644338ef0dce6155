<script lang="ts">
  import type { Shape } from '../../shared/domain';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { t } from '../ui/language.svelte';

  interface Props {
    /** One chain of pictures, each beating the next. */
    compact?: boolean;
  }

  const { compact = false }: Props = $props();

  const PAIRS: [Shape, Shape][] = [
    ['rock', 'scissors'],
    ['scissors', 'paper'],
    ['paper', 'rock'],
  ];
</script>

<ul class={['card', { compact }]} aria-label={t('rules')}>
  {#each PAIRS as [winner, loser], place (winner)}
    <li title={compact ? t(`beats.${winner}`) : undefined}>
      <ShapeIcon shape={winner} />
      <span class={{ spoken: compact }}>{t(`beats.${winner}`)}</span>
      {#if compact}<svg viewBox="0 0 10 10" aria-hidden="true">
          <path d="M1 5h8M6 2l3 3-3 3" />
        </svg>{/if}
      {#if !compact || place === PAIRS.length - 1}<ShapeIcon shape={loser} />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --icon: 1.7rem;
    padding-block: var(--gap-s);
    font-size: 0.85rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }
  .compact {
    --icon: calc(1.6 * var(--unit));
    display: flex;
    flex: none;
    padding: 0.1rem var(--gap-s);
  }
  svg {
    width: calc(0.4 * var(--icon));
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg:dir(rtl) {
    scale: -1 1;
  }
</style>
