<script lang="ts">
  import type { PlayerPicture } from '../../shared/pictures';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import PictureDialog from './PictureDialog.svelte';

  interface Props {
    chosen?: PlayerPicture;
    onclose: () => void;
  }

  const { chosen, onclose }: Props = $props();

  const free = new Live('freePictures');
</script>

<PictureDialog
  offered={free.value}
  {chosen}
  onchoose={(picture) => command('choosePicture', { picture })}
  {onclose}
/>
