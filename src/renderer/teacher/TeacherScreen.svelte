<script lang="ts" module>
  import type { Section } from './teacher-store.svelte';

  /** The area is drawn anew after the projector, and goes back to where that was opened. */
  let leftForProjector: Section | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { command } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import { arrowKeys, focusHome } from '../input/focus';
  import { ResultsBrowser } from '../results';
  import { RobotsSection } from '../robots';
  import { t, text } from '../ui/language.svelte';
  import Status from '../ui/Status.svelte';
  import GamesSection from './GamesSection.svelte';
  import KioskSection from './KioskSection.svelte';
  import LessonSection from './lesson/LessonSection.svelte';
  import LessonsSection from './LessonsSection.svelte';
  import LookSection from './LookSection.svelte';
  import PupilsSection from './PupilsSection.svelte';
  import RoomSection from './room/RoomSection.svelte';
  import { SECTIONS, TeacherStore } from './teacher-store.svelte';

  const PLAIN = {
    lesson: LessonSection,
    lessons: LessonsSection,
    classes: PupilsSection,
    room: RoomSection,
    games: GamesSection,
    look: LookSection,
    kiosk: KioskSection,
  };

  const area = new TeacherStore();
  const { section } = $derived(area);
  if (leftForProjector) area.open(leftForProjector);

  /** The button goes with the notice that it answers. */
  function answer(name: 'dismissNotices' | 'separateRoom' | 'keepRoomsTogether'): void {
    focusHome();
    void area.report(command(name));
  }

  onMount(() => {
    focusHome();
    // A closing component sees state as it was before the change, so this looks a moment later.
    return () =>
      queueMicrotask(() => (leftForProjector = store.view.computer.projector && area.section));
  });
</script>

<div class="row">
  <h1>{t('bar.teacher')}</h1>
  <nav class="row" aria-label={t('bar.teacher')} {@attach arrowKeys}>
    {#each SECTIONS as id (id)}
      {const current = $derived(id === section)}
      <button
        class={{ primary: current }}
        aria-current={current}
        onclick={() => area.open(id)}
        data-home={current || undefined}
      >
        {t(`teacher.sections.${id}`)}
      </button>
    {/each}
  </nav>
</div>

{#if area.view?.notices.length}
  <div class="card tinted stack" data-tint="loss">
    {#each area.view.notices as notice, index (index)}<p>{text(notice)}</p>{/each}
    <div><button onclick={() => answer('dismissNotices')}>{t('teacher.dismiss')}</button></div>
  </div>
{/if}

{#if area.folder.value?.otherRoom !== undefined}
  <div class="card tinted stack" data-tint="loss">
    <p role="alert">{t('teacher.room.otherRoom', { computer: area.folder.value.otherRoom })}</p>
    <div class="row">
      <button class="primary" onclick={() => answer('separateRoom')}>
        {t('teacher.room.separate')}
      </button>
      <button onclick={() => answer('keepRoomsTogether')}>{t('teacher.room.sameRoom')}</button>
    </div>
  </div>
{/if}

{#if section === 'results'}
  <ResultsBrowser teacher lesson={area.lesson} />
{:else if section === 'robots'}
  <RobotsSection classes={area.view?.classes ?? []} kiosk={store.view.computer.kiosk} />
{:else if area.view}
  {const Shown = $derived(PLAIN[section])}
  <Shown {area} />
  {#if area.view.fixed.length > 0}<small>{t('teacher.fixed')}</small>{/if}
{/if}

<Status reply={area.reply} />

<style>
  /* One line at 1024 pixels, which leaves the register room for a class. */
  h1 {
    font-size: 1.1rem;
  }
  nav {
    gap: var(--gap-s);
    font-size: 0.8rem;
  }
  nav button {
    padding-inline: 0.6em;
  }
  nav button {
    padding-inline: 0.5em;
  }
  nav [aria-current='true'] {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>
