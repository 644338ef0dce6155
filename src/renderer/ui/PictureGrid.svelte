<script lang="ts">
  import { pictureName, type PlayerPicture } from '../../shared/pictures';
  import { arrowKeysByLayout } from '../input/focus';
  import { t, text } from './language.svelte';
  import Picture from './Picture.svelte';

  interface Props {
    offered: readonly PlayerPicture[];
    chosen?: PlayerPicture;
    onchoose: (picture: PlayerPicture) => void;
  }

  const { offered, chosen, onchoose }: Props = $props();

  const home = $derived(offered.find((picture) => picture === chosen) ?? offered[0]);
</script>

<div role="group" aria-label={t('picture.choose')} {@attach arrowKeysByLayout}>
  {#each offered as picture (picture)}
    {const name = $derived(text(pictureName(picture)))}
    <button
      class={{ primary: picture === chosen }}
      aria-label={name}
      title={name}
      aria-current={picture === chosen}
      data-home={picture === home || undefined}
      onclick={() => onchoose(picture)}
    >
      <Picture {picture} />
    </button>
  {/each}
</div>

<style>
  div {
    --picture: calc(3.4 * var(--unit));
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-s);
    justify-content: center;
  }
  button {
    padding: calc(0.2 * var(--unit));
  }
</style>
