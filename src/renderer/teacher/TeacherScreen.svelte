<script lang="ts" module>
  import type { Section } from './teacher-store.svelte';

  /** The area is drawn anew after the projector, and goes back to where that was opened. */
  let leftForProjector: Section | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { command } from '../app/calls';
  import { roomOffer } from '../app/room-offer';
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
  import CodePrompt from './room/CodePrompt.svelte';
  import NeedsKey from './room/NeedsKey.svelte';
  import { RoomSetUp } from './room/room-set-up.svelte';
  import RoomDialogs from './room/RoomDialogs.svelte';
  import RoomSection from './room/RoomSection.svelte';
  import { SECTIONS, TeacherStore } from './teacher-store.svelte';
  import Working from './Working.svelte';

  const PLAIN = {
    lesson: LessonSection,
    lessons: LessonsSection,
    classes: PupilsSection,
    games: GamesSection,
    look: LookSection,
    kiosk: KioskSection,
  };

  /** On a pupil's computer these take the teacher code. */
  const CHANGING_ROOM: Section[] = ['lesson', 'classes', 'robots'];

  const area = new TeacherStore();
  const setUp = new RoomSetUp(area);
  const status = $derived(area.room.value);
  const { section } = $derived(area);
  if (leftForProjector) area.open(leftForProjector);

  function dismissNotices(): void {
    // The button is about to be removed, so move the focus first.
    focusHome();
    void area.report(command('dismissNotices'));
  }

  onMount(() => {
    focusHome();
    if (roomOffer.isAccepted) void setUp.setUpAgain();
    roomOffer.isAccepted = false;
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
    <div><button onclick={dismissNotices}>{t('teacher.dismiss')}</button></div>
  </div>
{/if}

{#if status?.role === 'needsKey' && (section === 'lesson' || section === 'room')}
  <NeedsKey {setUp} problem={status.problem} />
{/if}

{#if area.view}
  {#if !area.view.canChangeRoom && CHANGING_ROOM.includes(section)}
    <CodePrompt />
  {:else if section === 'results'}
    <ResultsBrowser teacher lesson={area.lesson} />
  {:else if section === 'robots'}
    <RobotsSection classes={area.view.classes} />
  {:else}
    {#if section === 'room'}
      <RoomSection {area} {setUp} />
    {:else}
      {const Shown = $derived(PLAIN[section])}
      <Shown {area} />
    {/if}
    {#if area.view.fixed.length > 0}<small>{t('teacher.fixed')}</small>{/if}
  {/if}
  <RoomDialogs {area} {setUp} />
{/if}

<Working working={area.working} />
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
    padding-inline: 0.5em;
  }
  nav [aria-current='true'] {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>
