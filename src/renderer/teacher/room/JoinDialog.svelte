<!-- The last step on a pupil's computer, once the teacher's settings are loaded. -->
<script lang="ts">
  import { command } from '../../app/calls';
  import { focusHome } from '../../input/focus';
  import Dialog from '../../ui/Dialog.svelte';
  import { t, text } from '../../ui/language.svelte';
  import PinForm from '../../ui/PinForm.svelte';
  import type { TeacherStore } from '../teacher-store.svelte';
  import FolderState from './FolderState.svelte';
  import type { RoomSetUp } from './room-set-up.svelte';

  interface Props {
    area: TeacherStore;
    setUp: RoomSetUp;
  }

  const { area, setUp }: Props = $props();

  const { fixed } = $derived(area.view);
  const status = $derived(area.room.value);
  let problem = $state('');

  const onclose = (): void => void (setUp.isJoining = false);

  function chooseFolder(): void {
    // The button goes once the folder is found.
    focusHome();
    void setUp.chooseFolder();
  }

  async function onsubmit(pin: string): Promise<void> {
    problem = '';
    const reply = await command('setKiosk', { on: true, pin });
    if (!reply.ok) problem = text(reply.problem);
  }
</script>

<Dialog title={t('teacher.kiosk.enter')} {onclose}>
  <FolderState {status} />
  {#if status?.problem && !fixed.includes('classFolder')}
    <p>{t('setUp.otherPath')}</p>
    <button onclick={chooseFolder}>
      {t('teacher.room.choose')}
    </button>
  {/if}
  <PinForm label={t('setUp.typePin')} {problem} {onsubmit} />
  <button onclick={onclose}>{t('setUp.notNow')}</button>
</Dialog>
