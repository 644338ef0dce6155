<script lang="ts">
  import { COLOURS, FACES, type Look } from '../../../shared/robots';
  import { t } from '../../ui/language.svelte';
  import RobotFace from '../../ui/RobotFace.svelte';

  interface Props {
    look: Look;
    onchange: (look: Look) => void;
  }

  const { look, onchange }: Props = $props();
</script>

<div role="radiogroup" aria-label={t('robots.face')}>
  {#each FACES as face (face)}
    <label>
      <RobotFace look={{ ...look, face }} />
      <input
        type="radio"
        name="face"
        aria-label={t('robots.faces', { face })}
        checked={face === look.face}
        onchange={() => onchange({ ...look, face })}
      />
    </label>
  {/each}
</div>
<div role="radiogroup" aria-label={t('robots.colour')}>
  {#each COLOURS as colour (colour)}
    <label data-paint={colour}>
      <i></i>
      <input
        type="radio"
        name="colour"
        aria-label={t('robots.colours', { colour })}
        checked={colour === look.colour}
        onchange={() => onchange({ ...look, colour })}
      />
    </label>
  {/each}
</div>

<style>
  div {
    --face: 2.1rem;
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: var(--radius);
  }
  label:has(:checked) {
    background: var(--faint);
    box-shadow: inset 0 0 0 0.14rem var(--text);
  }
  input[type='radio'] {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  i {
    width: 1.7rem;
    height: 1.7rem;
    border: 0.12rem solid var(--ink);
    border-radius: 50%;
    background: var(--paint);
    forced-color-adjust: none;
  }
</style>
