<script lang="ts">
  import type { PlayerPicture } from '../../shared/pictures';
  import type { Access } from '../../shared/settings';
  import { command } from '../app/calls';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';
  import AccessChoices from './AccessChoices.svelte';
  import OwnPictureDialog from './OwnPictureDialog.svelte';
  import PictureButton from './PictureButton.svelte';

  interface Props {
    access: Access;
    picture?: PlayerPicture;
    offersPicture: boolean;
    onclose: () => void;
  }

  const { access, picture, offersPicture, onclose }: Props = $props();

  let picking = $state(false);
</script>

<Dialog title={t('access.title')} {onclose} homeward wide>
  {#if offersPicture}<PictureButton {picture} onclick={() => (picking = true)} />{/if}
  <AccessChoices {access} onchange={(change) => command('prefer', change)} />
  <button class="primary" onclick={onclose}>{t('close')}</button>
</Dialog>
{#if picking}<OwnPictureDialog chosen={picture} onclose={() => (picking = false)} />{/if}
