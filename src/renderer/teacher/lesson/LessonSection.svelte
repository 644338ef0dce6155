<script lang="ts">
  import { tick } from 'svelte';
  import { isDone, type RegisterTile } from '../../../shared/contract/room';
  import { command } from '../../app/calls';
  import { Live } from '../../app/live.svelte';
  import { rescueFocus } from '../../input/focus';
  import { t, text } from '../../ui/language.svelte';
  import Loading from '../Loading.svelte';
  import PendingDeletions from '../PendingDeletions.svelte';
  import PupilDialog from '../PupilDialog.svelte';
  import type { TeacherStore } from '../teacher-store.svelte';
  import KnockoutSetup from './KnockoutSetup.svelte';
  import NewLesson from './NewLesson.svelte';
  import PupilTiles from './PupilTiles.svelte';
  import ComputerWarnings from './ComputerWarnings.svelte';
  import TypedNames from './TypedNames.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const live = new Live('register');
  const register = $derived(live.value);
  const lesson = $derived(register?.lesson);
  const status = $derived(area.room.value);
  const { endedLesson } = $derived(area.view);
  let setsUpKnockout = $state(false);
  let openedPupil = $state.raw<RegisterTile>();

  // A class that plays with no lesson started still needs the width for its register.
  const isBeforeFirst = $derived(
    !area.view.lessonMenu && !lesson && (register?.pupils.length ?? 0) < 4,
  );
  const details = $derived.by(() => {
    const pupils = register?.pupils ?? [];
    const hasEnd = pupils.some(({ progress }) => progress.of);
    return [
      lesson?.className,
      hasEnd &&
        t('room.register.done', {
          done: pupils.filter(({ progress }) => isDone(progress)).length,
          pupils: pupils.length,
        }),
      status?.computers &&
        !status.problem &&
        t('teacher.room.computers', { computers: status.computers }),
    ].filter((part) => typeof part === 'string');
  });

  function cancelKnockout(): void {
    setsUpKnockout = false;
    void tick().then(rescueFocus);
  }
</script>

{#if setsUpKnockout && register}
  <KnockoutSetup
    {register}
    onopen={(request) => area.report(command('openKnockout', request))}
    oncancel={cancelKnockout}
  />
{:else}
  <PendingDeletions {area} />
  <div class="lesson">
    <section class={['stack', { aside: isBeforeFirst }]}>
      <Loading of={live} />
      {#if register}
        {const { pupils, pausedMinutes, waitingNames } = $derived(register)}
        <header class="row">
          <h2><bdi>{lesson ? text(lesson.name) : t('room.noLesson')}</bdi></h2>
          <p>
            {#each details as part, index (index)}{index > 0 ? ' · ' : ''}<bdi>{part}</bdi>{/each}
          </p>
        </header>
        <div class="row controls">
          <button
            class="tinted pause"
            data-tint={pausedMinutes ? 'win' : 'rock'}
            onclick={() => area.report(command(pausedMinutes ? 'resumeEveryone' : 'pauseEveryone'))}
          >
            {t(pausedMinutes ? 'room.resume' : 'room.pause')}
          </button>
          <button onclick={() => area.report(command('showSlides', {}))}>{t('room.slides')}</button>
          {#if lesson?.readyMade === 'robot'}
            <button onclick={() => area.open('robots')}>{t('menu.places.league')}</button>
          {/if}
          {#if register.canAskQuestions}
            <button onclick={() => area.report(command('askQuestions'))}>{t('quiz.askNow')}</button>
          {/if}
          <button onclick={() => (setsUpKnockout = true)}>{t('room.knockout.start')}</button>
          {#if lesson}
            <button onclick={() => area.report(command('endLesson'))}>{t('lessons.end')}</button>
          {/if}
        </div>
        <div class={{ spoken: !endedLesson }} aria-live="polite">
          {#if endedLesson}
            {const { id, name } = $derived(endedLesson)}
            <div class="card row ended">
              <p>{t('lessons.ended', { label: name })}</p>
              <button onclick={() => area.report(command('reopenLesson', { id }))}>
                {t('lessons.reopen')}
              </button>
            </div>
          {/if}
        </div>
        <p class={['paused', { spoken: !pausedMinutes }]} aria-live="polite">
          {#if pausedMinutes}{t('room.isPaused', { minutes: pausedMinutes })}{/if}
        </p>
        {#if status?.problem && status.role !== 'needsKey'}<p class="problem">
            {text(status.problem)}
          </p>{/if}
        <ComputerWarnings {register} onbring={() => area.report(command('bringEveryone'))} />
        {#if pupils.length > 0}<PupilTiles
            {pupils}
            showsComputers={area.view.classFolder !== undefined}
            onopen={(pupil) => (openedPupil = pupil)}
          />{:else}<p>{t('room.nobody')}</p>{/if}
        {#if waitingNames.length > 0 && (area.view.kiosk || area.view.classFolder)}
          <TypedNames
            waiting={waitingNames}
            onallow={(pupils) => area.report(command('allowNames', { pupils }))}
          />
        {/if}
      {/if}
    </section>
    <NewLesson {area} large={isBeforeFirst} />
  </div>
{/if}
{#if openedPupil}
  <PupilDialog {area} pupil={openedPupil} onclose={() => (openedPupil = undefined)} />
{/if}

<style>
  .lesson {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    align-items: start;
  }
  section {
    flex: 100 1 26rem;
    gap: var(--gap-s);
  }
  .aside {
    flex: 1 1 16rem;
  }
  header {
    row-gap: 0;
    align-items: baseline;
  }
  h2 {
    font-size: 1.6rem;
    line-height: 1.1;
  }
  .controls {
    gap: var(--gap-s);
    margin-bottom: var(--gap-s);
    font-size: 0.8rem;
  }
  .controls button {
    padding-inline: 0.6em;
  }
  .pause {
    min-width: min(8.6em, 100%);
    font-size: 1.05rem;
  }
  .ended {
    justify-content: space-between;
    padding-block: var(--gap-s);
    font-size: 0.9rem;
  }
  .paused {
    font-size: 0.85rem;
    font-weight: 600;
  }
</style>
