<script lang="ts">
  import { SHAPES } from '../../shared/domain';
  import { t } from '../ui/language.svelte';

  interface Props {
    beatMs: number;
    /** Between friends, how many words have been called. The fourth is "Shoot!". */
    called?: number;
  }

  const { beatMs, called }: Props = $props();

  const words = $derived([
    t('chant.first'),
    t('chant.second'),
    t('chant.third'),
    ...(called ? [t('chant.shoot')] : []),
  ]);

  /** Each language has its own order, and some chants name no shape at all. */
  const shapeIn = (word: string): string | undefined =>
    SHAPES.find((shape) => word.toLowerCase().includes(t(`shapes.${shape}`).toLowerCase()));
</script>

<p aria-hidden="true">
  {#each words as word, beat (beat)}
    <b
      class={['card tinted', { toCome: called && beat >= called }]}
      data-tint={shapeIn(word)}
      style:animation-delay="{called ? 0 : beat * beatMs}ms"
    >
      {word}
    </b>
  {/each}
</p>

<style>
  p {
    --tint: var(--accent);
    display: flex;
    gap: var(--gap-s);
    font-size: min(2rem, 4.6cqw, 13cqh);
  }
  b {
    padding: 0.05em 0.5em;
    animation: call 120ms backwards;
  }

  .toCome {
    visibility: hidden;
    animation: none;
  }

  @keyframes call {
    from {
      opacity: 0;
      scale: 1.5;
    }
  }
</style>
