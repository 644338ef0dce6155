<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import { type Access, accessIn } from '../../shared/settings';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t, text } from '../ui/language.svelte';
  import AccessChoices from './AccessChoices.svelte';
  import PictureButton from './PictureButton.svelte';
  import PictureDialog from './PictureDialog.svelte';

  interface Props {
    pupil: { id: string; name: string };
    onclose: () => void;
  }

  const { pupil, onclose }: Props = $props();

  const held = new Live('pupilAccess', () => ({ id: pupil.id }));
  /** Ahead of what is stored, so that two quick changes both count. */
  let access = $derived(held.value?.access ?? {});
  let picking = $state(false);
  let reply = $state.raw<Reply<undefined>>();

  async function change(choice: Partial<Access>): Promise<void> {
    access = accessIn({ ...access, ...choice });
    reply = await command('setPupilAccess', { id: pupil.id, access });
  }
</script>

{#if held.value}
  <Dialog title={pupil.name} {onclose} wide>
    <PictureButton picture={held.value.picture} onclick={() => (picking = true)} />
    <AccessChoices {access} hasDefault onchange={change} />
    {#if reply && !reply.ok}<p class="problem" role="alert">{text(reply.problem)}</p>{/if}
    <button class="primary" onclick={onclose}>{t('close')}</button>
  </Dialog>
  {#if picking}
    <PictureDialog
      offered={held.value.freePictures}
      chosen={held.value.picture}
      onchoose={(picture) => command('setPupilPicture', { id: pupil.id, picture })}
      onclose={() => (picking = false)}
    />
  {/if}
{/if}
