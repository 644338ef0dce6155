<script lang="ts">
  import { type Shape, SHAPES } from '../../shared/domain';
  import type { PAY_TALKS } from '../../shared/results';
  import { prizeFor } from '../../shared/rule-sets';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { t } from '../ui/language.svelte';

  interface Props {
    talk: (typeof PAY_TALKS)[number];
  }

  const { talk }: Props = $props();

  const BEST_MIX: readonly Shape[] = ['rock', 'paper', 'paper', 'scissors'];
</script>

<ul>
  {#each talk === 'bestMix' ? BEST_MIX : SHAPES as shape, place (place)}
    <li class="card tinted" data-tint={shape}>
      <ShapeIcon {shape} />
      {t(`shapes.${shape}`)}
      {#if talk === 'predict'}
        <strong>{t('match.points', { points: prizeFor(shape, 'points') })}</strong>
      {:else if talk === 'tryMixes'}<strong>× ?</strong>{/if}
    </li>
  {/each}
</ul>
<p>{t(`pay.${talk}.text`)}</p>

<style>
  ul {
    --icon: 5em;
    --icon-skin: white;
    display: flex;
    gap: 0.6em;
    justify-content: center;
    font-size: 1.15em;
  }
  li {
    display: grid;
    flex: 0 1 8em;
    justify-items: center;
    padding: 0.4em 0.1em;
    text-align: center;
  }
  p {
    padding: 0.5em 1em 0;
    font-size: 1.3em;
    font-weight: 550;
    text-align: center;
  }
</style>
