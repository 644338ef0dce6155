<script lang="ts">
  import { SHAPES } from '../../../shared/domain';
  import { type Look, MEMORIES, type Play, ROBOT_LIMITS } from '../../../shared/robots';
  import ShapeIcon from '../../hands/ShapeIcon.svelte';
  import { t } from '../../ui/language.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Glyph from '../Glyph.svelte';
  import { ANY_SHAPE } from '../parts';
  import PlayLabel from '../PlayLabel.svelte';
  import Tiles from '../Tiles.svelte';

  interface Props {
    look: Look;
    current?: Play;
    onpick: (play: Play) => void;
    onclose: () => void;
  }

  const { look, current, onpick, onclose }: Props = $props();

  const PLAYS: Play[] = [
    ...SHAPES,
    ...MEMORIES,
    ...MEMORIES.map((beat) => ({ beat })),
    ...MEMORIES.map((loseTo) => ({ loseTo })),
  ];

  const chosen = $derived(
    PLAYS.findIndex((play) => JSON.stringify(play) === JSON.stringify(current)),
  );
  // svelte-ignore state_referenced_locally (the dialog starts from what the rule has)
  const weights = $state({
    rock: 0,
    paper: 0,
    scissors: 0,
    ...(chosen < 0 && typeof current === 'object' ? current : ANY_SHAPE),
  });

  function pickMix(event: SubmitEvent): void {
    event.preventDefault();
    onpick({ ...weights });
  }
</script>

<Tiles label={t('rule.askPlay')}>
  {#each PLAYS as play, place (place)}
    <button
      class={{ primary: place === chosen }}
      data-home={place === Math.max(0, chosen) || undefined}
      onclick={() => onpick(play)}
    >
      <PlayLabel {play} {look} />
    </button>
  {/each}
</Tiles>
<form class="row" onsubmit={pickMix}>
  <button disabled={!SHAPES.some((shape) => weights[shape])}>
    <Glyph name="die" />{t('rule.play.mix')}
  </button>
  {#each SHAPES as shape (shape)}
    <label>
      <ShapeIcon {shape} /><span class="spoken">{t(`shapes.${shape}`)}</span>
      <NumberField size={2} min={0} max={ROBOT_LIMITS.weight} bind:value={weights[shape]} />
    </label>
  {/each}
</form>
<div><button onclick={onclose}>{t('cancel')}</button></div>

<style>
  form {
    --face: 1.6em;
    gap: var(--gap-s);
    justify-content: space-between;
    font-size: 0.9rem;
  }
</style>
