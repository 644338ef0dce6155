<script lang="ts">
  import { command } from '../../app/calls';
  import { focusHome } from '../../input/focus';
  import { t, text } from '../../ui/language.svelte';
  import ChangePin from '../ChangePin.svelte';
  import type { TeacherStore } from '../teacher-store.svelte';
  import FolderState from './FolderState.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import Step from './Step.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const { classFolder, hasPin, kiosk } = $derived(area.view);
  const fixed = $derived(area.view.fixed.includes('classFolder'));
  const status = $derived(area.folder.value);
  let hasSaved = $state(false);
  let isJoining = $state(false);

  async function saveSettings(): Promise<void> {
    await area.report(command('saveSettingsFile'));
    hasSaved ||= area.reply?.ok === true;
  }

  async function loadSettings(): Promise<void> {
    await area.report(command('loadSettingsFile'));
    await area.live.refresh();
    isJoining = area.reply?.ok === true && area.view.hasPin && !kiosk;
  }
</script>

{#if status?.skipped.length}
  <section class="card stack">
    <h2>{t('teacher.room.skipped')}</h2>
    {#each status.skipped as problem, index (index)}
      <small class="problem">{text(problem)}</small>
    {/each}
  </section>
{/if}

<div class="columns">
  <section class="card stack">
    <h2>{t('setUp.teachers')}</h2>
    <ol class="stack">
      <Step place={1} words={t('setUp.folder')} done={status !== undefined && !status.problem}>
        {#if classFolder}<FolderState path={classFolder} {status} />{/if}
        <div class="row">
          <button
            class={{ primary: !classFolder }}
            disabled={fixed}
            onclick={() => area.report(command('chooseClassFolder'))}
          >
            {t('teacher.room.choose')}
          </button>
          {#if classFolder}
            <button disabled={fixed} onclick={() => (focusHome(), area.set('classFolder', null))}>
              {t('teacher.room.leave')}
            </button>
          {/if}
        </div>
      </Step>
      <Step place={2} words={t('setUp.pin')} done={hasPin}>
        <div><ChangePin {area} /></div>
      </Step>
      <Step place={3} words={t('setUp.save')} done={hasSaved}>
        <div><button onclick={saveSettings}>{t('teacher.kiosk.save')}</button></div>
      </Step>
    </ol>
  </section>
  <div class="stack">
    <section class="card stack">
      <h2>{t('setUp.pupils')}</h2>
      <ol class="stack">
        <Step place={1} words={t('setUp.open')} />
        <Step place={2} words={t('setUp.load')}>
          <div><button onclick={loadSettings}>{t('teacher.kiosk.load')}</button></div>
        </Step>
        <Step place={3} words={t('setUp.lock')} />
      </ol>
    </section>
    <section class="card stack">
      <h2>{t('teacher.room.stick')}</h2>
      <p>{t('teacher.room.stickAbout')}</p>
      <div class="row">
        <button onclick={() => area.report(command('copyToDrive'))}>
          {t('teacher.room.copy')}
        </button>
        <button onclick={() => area.report(command('importLessons'))}>
          {t('teacher.room.import')}
        </button>
      </div>
    </section>
  </div>
</div>

{#if isJoining}<JoinDialog {area} onclose={() => (isJoining = false)} />{/if}

<style>
  small {
    overflow-wrap: anywhere;
  }
</style>
