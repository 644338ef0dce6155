<script lang="ts">
  import type { PlayerPicture } from '../../shared/pictures';
  import { t } from '../ui/language.svelte';
  import Picture from '../ui/Picture.svelte';

  interface Props {
    picture?: PlayerPicture;
    onclick: () => void;
  }

  const { picture, onclick }: Props = $props();
</script>

<button aria-haspopup="dialog" data-home {onclick}>
  {#if picture}<Picture {picture} />{/if}
  {t(picture ? 'picture.change' : 'picture.choose')}
</button>

<style>
  button {
    --picture: calc(2.6 * var(--unit));
    align-self: start;
    padding-block: 0.2em;
  }
</style>
