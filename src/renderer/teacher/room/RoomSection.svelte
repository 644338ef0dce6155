<script lang="ts">
  import { focusHome } from '../../input/focus';
  import Confirm from '../../ui/Confirm.svelte';
  import { t, text } from '../../ui/language.svelte';
  import ChangePin from '../ChangePin.svelte';
  import type { TeacherStore } from '../teacher-store.svelte';
  import CodePrompt from './CodePrompt.svelte';
  import FolderState from './FolderState.svelte';
  import type { RoomSetUp } from './room-set-up.svelte';
  import Step from './Step.svelte';

  interface Props {
    area: TeacherStore;
    setUp: RoomSetUp;
  }

  const { area, setUp }: Props = $props();

  const { classFolder, hasPin, canChangeRoom } = $derived(area.view);
  const fixed = $derived(area.view.fixed.includes('classFolder'));
  const status = $derived(area.room.value);
  const role = $derived(status?.role);
  let confirmsNewCode = $state(false);

  function leave(): void {
    // The button is about to be removed, so move the focus first.
    focusHome();
    area.set('classFolder', null);
  }
</script>

{#snippet folder()}
  <FolderState {status} />
  <div class="row">
    <button class={{ primary: !classFolder }} disabled={fixed} onclick={() => setUp.chooseFolder()}>
      {t('teacher.room.choose')}
    </button>
    {#if classFolder}
      <button disabled={fixed} onclick={leave}>{t('teacher.room.leave')}</button>
    {/if}
  </div>
{/snippet}

{#if status?.skipped.length}
  <section class="card stack">
    <h2>{t('teacher.room.skipped')}</h2>
    {#each status.skipped as problem, index (index)}
      <small class="problem">{text(problem)}</small>
    {/each}
  </section>
{/if}

<div class="columns">
  <div class="stack">
    {#if role === 'pupil'}
      <section class="card stack">
        <h2>{t('setUp.classFolder')}</h2>
        {@render folder()}
      </section>
      {#if !canChangeRoom}<CodePrompt />{/if}
    {:else}
      <section class="card stack">
        <h2>{t('setUp.teachers')}</h2>
        <ol class="stack">
          <Step place={1} words={t('setUp.folder')} done={role === 'teacher' && !status?.problem}>
            {@render folder()}
          </Step>
          <Step place={2} words={t('setUp.pin')} done={hasPin}>
            <div><ChangePin {area} /></div>
          </Step>
          <Step place={3} words={t('setUp.save')} done={setUp.hasSaved}>
            <div>
              <button onclick={() => setUp.saveSettings()}>{t('teacher.kiosk.save')}</button>
            </div>
          </Step>
        </ol>
      </section>
    {/if}
  </div>
  <div class="stack">
    <section class="card stack">
      <h2>{t('setUp.pupils')}</h2>
      <ol class="stack">
        <Step place={1} words={t('setUp.open')} />
        <Step place={2} words={t('setUp.load')}>
          <div><button onclick={() => setUp.loadSettings()}>{t('teacher.kiosk.load')}</button></div>
        </Step>
        <Step place={3} words={t('setUp.lock')} />
      </ol>
    </section>
    {#if role === 'teacher'}
      <section class="card stack">
        <h2>{t('setUp.code')}</h2>
        <p>{t('setUp.code.about')}</p>
        <div class="row">
          <button onclick={() => setUp.showCode()}>{t('setUp.code.show')}</button>
          <button onclick={() => (confirmsNewCode = true)}>{t('setUp.code.new')}</button>
        </div>
      </section>
    {/if}
  </div>
</div>

{#if confirmsNewCode}
  <Confirm
    verb={t('setUp.code.new')}
    question={t('setUp.code.confirmNew')}
    onconfirm={() => setUp.makeNewCode()}
    onclose={() => (confirmsNewCode = false)}
  />
{/if}

<style>
  small {
    overflow-wrap: anywhere;
  }
</style>
