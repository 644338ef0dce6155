<script lang="ts">
  import { HAND_COLOURS, type HandColour } from '../../shared/settings';
  import { t } from '../ui/language.svelte';

  interface Props {
    /** Missing while the player wears a robot's hand. */
    chosen?: HandColour;
    onchoose: (colour: HandColour) => void;
  }

  const { chosen, onchoose }: Props = $props();
</script>

<fieldset>
  <legend class="spoken">{t('menu.handColour')}</legend>
  <strong aria-hidden="true">{t('menu.handColour')}</strong>
  <div>
    {#each HAND_COLOURS as handColour (handColour)}
      <input
        type="radio"
        name="hand-colour"
        aria-label={t(`menu.colours.${handColour}`)}
        title={t(`menu.colours.${handColour}`)}
        data-skin={handColour}
        checked={chosen === handColour}
        onchange={() => onchoose(handColour)}
      />
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--gap-s);
    align-items: center;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }

  input[type='radio'] {
    width: var(--target);
    height: var(--target);
    border: 0.14rem solid var(--ink);
    border-radius: 50%;
    background: var(--skin);
    appearance: none;
    forced-color-adjust: none;
    cursor: pointer;
  }

  input:checked {
    background: radial-gradient(var(--ink) 24%, white 27% 36%, var(--skin) 39%);
  }
</style>
