<script lang="ts">
  import type { RungId } from '../../shared/robots';
  import { t } from '../ui/language.svelte';
  import { COSTUMES, dressOf } from './costumes';
  import Hand from './Hand.svelte';

  interface Props {
    /** A robot that the player has beaten. */
    rung: RungId;
    worn?: RungId | null;
    onwear: (costume: RungId | null) => void;
  }

  const { rung, worn, onwear }: Props = $props();

  const { costume, paint } = $derived(dressOf(rung) ?? {});
  const isWorn = $derived(worn === rung);
</script>

<button
  class={{ primary: isWorn }}
  aria-pressed={isWorn}
  onclick={() => onwear(isWorn ? null : rung)}
>
  <span data-paint={paint}><Hand shape="paper" costume={costume && COSTUMES[costume]} /></span>
  {t('ladder.wear')}
</button>

<style>
  button {
    gap: 0.3em;
    padding: 0 0.6em;
  }
  span {
    flex: none;
    height: 2em;
    aspect-ratio: 0.87;
  }
</style>
