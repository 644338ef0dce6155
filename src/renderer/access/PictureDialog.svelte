<script lang="ts">
  import { tick } from 'svelte';
  import type { Reply } from '../../shared/contract';
  import type { PlayerPicture } from '../../shared/pictures';
  import { focusHome } from '../input/focus';
  import Dialog from '../ui/Dialog.svelte';
  import { t, text } from '../ui/language.svelte';
  import PictureGrid from '../ui/PictureGrid.svelte';

  interface Props {
    /** Missing until they have been looked up. */
    offered?: readonly PlayerPicture[];
    chosen?: PlayerPicture;
    onchoose: (picture: PlayerPicture) => Promise<Reply<unknown>>;
    onclose: () => void;
  }

  const { offered, chosen, onchoose, onclose }: Props = $props();

  let reply = $state.raw<Reply<unknown>>();

  async function choose(picture: PlayerPicture): Promise<void> {
    reply = await onchoose(picture);
    if (reply.ok) onclose();
  }

  const isLoaded = $derived(offered !== undefined);
  $effect(() => {
    if (isLoaded) void tick().then(focusHome);
  });
</script>

<Dialog title={t('picture.choose')} {onclose} wide>
  {#if offered}<PictureGrid {offered} {chosen} onchoose={choose} />{/if}
  {#if reply && !reply.ok}<p class="problem" role="alert">{text(reply.problem)}</p>{/if}
  <button onclick={onclose} data-home>{t('cancel')}</button>
</Dialog>
