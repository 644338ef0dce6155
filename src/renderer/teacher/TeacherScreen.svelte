<script lang="ts" module>
  import type { PageId } from './sections';

  /** The area is drawn anew after the slides, and goes back to where they were opened. */
  let leftForSlides: PageId | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { command } from '../app/calls';
  import { roomOffer } from '../app/room-offer';
  import { store } from '../app/view-store.svelte';
  import { focusHome } from '../input/focus';
  import { ResultsBrowser } from '../results';
  import { RobotsSection } from '../robots';
  import { t, text } from '../ui/language.svelte';
  import Status from '../ui/Status.svelte';
  import BackupsSection from './BackupsSection.svelte';
  import GamesSection from './GamesSection.svelte';
  import KioskSection from './KioskSection.svelte';
  import LessonSection from './lesson/LessonSection.svelte';
  import LessonsSection from './LessonsSection.svelte';
  import LookSection from './LookSection.svelte';
  import MarksSection from './MarksSection.svelte';
  import Navigation from './Navigation.svelte';
  import PupilsSection from './PupilsSection.svelte';
  import CodePrompt from './room/CodePrompt.svelte';
  import NeedsKey from './room/NeedsKey.svelte';
  import { RoomSetUp } from './room/room-set-up.svelte';
  import RoomDialogs from './room/RoomDialogs.svelte';
  import RoomSection from './room/RoomSection.svelte';
  import { TeacherStore } from './teacher-store.svelte';
  import Working from './Working.svelte';

  const PLAIN = {
    lesson: LessonSection,
    marks: MarksSection,
    lessons: LessonsSection,
    classes: PupilsSection,
    games: GamesSection,
    look: LookSection,
    kiosk: KioskSection,
    backups: BackupsSection,
  };

  /** On a pupil's computer these take the teacher code. */
  const CHANGING_ROOM: PageId[] = ['lesson', 'marks', 'classes', 'robots'];
  const WITH_SETTINGS: PageId[] = ['lessons', 'classes', 'room', 'games', 'look', 'kiosk'];

  const area = new TeacherStore();
  const setUp = new RoomSetUp(area);
  const status = $derived(area.room.value);
  const { page } = $derived(area);
  const chartedLesson = $derived(area.lesson ?? area.view?.endedLesson?.id);
  if (leftForSlides) area.open(leftForSlides);

  const onreply = (reply: TeacherStore['reply']): void => void (area.reply = reply);

  function dismissNotices(): void {
    // The button is about to be removed, so move the focus first.
    focusHome();
    void area.report(command('dismissNotices'));
  }

  function scrollToTopOfEachPage(scroller: HTMLElement): void {
    void page;
    scroller.scrollTo(0, 0);
  }

  // A message takes room from the page, and what has the focus must stay in view.
  $effect(() => {
    if (area.reply) document.activeElement?.scrollIntoView({ block: 'nearest' });
  });

  onMount(() => {
    focusHome();
    if (roomOffer.isAccepted) void setUp.setUpAgain();
    roomOffer.isAccepted = false;
    // A closing component sees state as it was before the change, so this looks a moment later.
    return () =>
      queueMicrotask(() => {
        leftForSlides = store.view.computer.slides === 'here' ? area.page : undefined;
      });
  });
</script>

<div class="stack scroller" {@attach scrollToTopOfEachPage}>
  <div class="row heading">
    <h1>{t('bar.teacher')}</h1>
    <Navigation {page} onopen={(id) => area.open(id)} />
  </div>

  {#if area.view?.notices.length}
    <div class="card tinted stack" data-tint="loss">
      {#each area.view.notices as notice, index (index)}<p>{text(notice)}</p>{/each}
      <div><button onclick={dismissNotices}>{t('teacher.dismiss')}</button></div>
    </div>
  {/if}

  {#if status?.role === 'needsKey' && (page === 'lesson' || page === 'room')}
    <NeedsKey {setUp} problem={status.problem} />
  {/if}

  {#if area.view}
    {#if !area.view.canChangeRoom && CHANGING_ROOM.includes(page)}
      <CodePrompt />
    {:else if page === 'charts'}
      <ResultsBrowser teacher lesson={chartedLesson} {onreply} />
    {:else if page === 'robots'}
      <RobotsSection classes={area.view.classes} {onreply} />
    {:else if page === 'room'}
      <RoomSection {area} {setUp} />
    {:else}
      {const Shown = $derived(PLAIN[page])}
      <Shown {area} />
    {/if}
    {#if area.view.fixed.length > 0 && WITH_SETTINGS.includes(page)}
      <small>{t('teacher.fixed')}</small>
    {/if}
    <RoomDialogs {area} {setUp} />
  {/if}
</div>

<div class="messages">
  <Working working={area.working} />
  <Status reply={area.reply} />
</div>

<style>
  /* The page scrolls by itself above the messages, so that they cover nothing. */
  .scroller {
    position: relative;
    flex: 1;
    min-height: 8rem;
    margin: calc(-1 * var(--gap-s)) calc(-1 * var(--gap)) calc(-1 * var(--gap));
    padding: var(--gap-s) var(--gap);
    overflow-y: auto;
    contain: size;
    scroll-padding: var(--gap);
  }
  .scroller > :global(*) {
    flex-shrink: 0;
  }
  .heading {
    align-items: baseline;
  }
  .heading > :global(nav) {
    flex: 1 1 30rem;
  }
  h1 {
    font-size: 1.1rem;
  }
  .messages {
    margin-bottom: calc(-1 * var(--gap-s));
  }
  .messages :global(.card) {
    margin-top: var(--gap-s);
    padding-block: 0.2rem;
    font-size: 0.95rem;
  }
</style>
