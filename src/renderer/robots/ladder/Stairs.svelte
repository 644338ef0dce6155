<script lang="ts">
  import { type Rung, type RungId, WAYS_TO_WIN } from '../../../shared/robots';
  import { t, text } from '../../ui/language.svelte';
  import RobotFace from '../../ui/RobotFace.svelte';
  import Glyph from '../Glyph.svelte';
  import Star from './Star.svelte';

  interface Props {
    rungs: readonly Rung[];
    chosen: RungId;
    onchoose: (id: RungId) => void;
  }

  const { rungs, chosen, onchoose }: Props = $props();
</script>

<div class="stairs" role="radiogroup" aria-label={t('menu.places.ladder')}>
  {#each rungs as { id, name, look, open, beatenBy }, place (id)}
    <label
      class={{ locked: !open }}
      data-paint={look.colour}
      style:--rise={place / (rungs.length - 1)}
    >
      <input type="radio" name="rung" checked={id === chosen} onchange={() => onchoose(id)} />
      <span class="face"><RobotFace {look} mood={beatenBy.length > 0 ? 'loss' : undefined} /></span>
      <span class="step">
        <strong>{text(name)}</strong>
        <span class="stars">
          {#each open ? WAYS_TO_WIN : [] as way (way)}
            {const won = $derived(beatenBy.includes(way))}
            <Star {won} />
            {#if won}<span class="spoken">{t(`ladder.beaten.${way}`)}</span>{/if}
          {:else}
            <Glyph name="lock" /><span class="spoken">
              {t('ladder.locked', { name: rungs[place - 1]?.name ?? '' })}
            </span>
          {/each}
        </span>
      </span>
    </label>
  {/each}
</div>

<style>
  .stairs {
    --face: min(10.5cqw, 27cqh);
    position: absolute;
    inset: 0 var(--gap);
    display: flex;
    gap: min(0.25rem, 0.4cqw);
    align-items: end;
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    justify-items: center;
    cursor: pointer;
  }
  /* A long name widens its step. */
  label,
  .step,
  strong {
    min-width: min-content;
    overflow-wrap: normal;
  }
  input[type='radio'] {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    appearance: none;
    cursor: inherit;
  }
  .face {
    display: flex;
    justify-content: center;
    min-width: var(--target);
    transform-origin: bottom;
    transition: scale 150ms;
  }
  :checked + .face {
    scale: 1.22;
    animation: hop 380ms 2;
  }
  .locked .face {
    filter: grayscale(1) brightness(0.55) opacity(0.8);
  }
  .step {
    display: grid;
    align-content: start;
    width: 100%;
    min-height: calc(3.3em + var(--rise) * (96cqh - 3.3em - 1.3 * var(--face)));
    padding: 0.2rem 0.15em 0;
    border: 0.16rem solid var(--ink);
    border-bottom: 0;
    border-radius: var(--radius) var(--radius) 0 0;
    background: color-mix(in srgb, var(--paint) 55%, white);
    color: var(--ink);
    font-size: min(1.05rem, 2.3cqw);
    text-align: center;
  }
  .locked .step {
    background: var(--draw);
  }
  label:has(:checked) .step {
    background: var(--paint);
  }
  label:has(:checked) strong {
    text-decoration: underline;
  }
  .stars {
    --glyph: 1.35em;
  }

  @keyframes hop {
    40% {
      translate: 0 -12%;
    }
  }
</style>
