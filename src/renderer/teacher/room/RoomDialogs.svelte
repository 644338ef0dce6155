<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/language.svelte';
  import type { TeacherStore } from '../teacher-store.svelte';
  import CodeDialog from './CodeDialog.svelte';
  import CodeForm from './CodeForm.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import type { RoomSetUp } from './room-set-up.svelte';

  interface Props {
    area: TeacherStore;
    setUp: RoomSetUp;
  }

  const { area, setUp }: Props = $props();

  const cancel = (): void => (setUp.otherRoom = undefined);
</script>

{#if setUp.otherRoom !== undefined}
  <Dialog title={t('setUp.otherRoom')} onclose={cancel}>
    <strong><bdi>{setUp.otherRoom}</bdi></strong>
    <p>{t('setUp.otherRoom.about')}</p>
    <CodeForm remember ondone={() => setUp.onJoinedAsTeacher()} />
    <div class="row">
      {#if !area.view.fixed.includes('classFolder')}
        <button onclick={() => setUp.chooseFolder()}>{t('setUp.otherRoom.choose')}</button>
      {/if}
      <button onclick={cancel}>{t('cancel')}</button>
    </div>
  </Dialog>
{:else if setUp.shownCode !== undefined}
  <CodeDialog
    code={setUp.shownCode}
    path={area.room.value?.path}
    onclose={() => (setUp.shownCode = undefined)}
  />
{:else if setUp.isJoining}
  <JoinDialog {area} {setUp} />
{/if}

<style>
  strong {
    overflow-wrap: anywhere;
  }
</style>
