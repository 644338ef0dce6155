<script lang="ts">
  import { message } from '../../shared/i18n';
  import { shownName } from '../../shared/names';
  import { speech } from '../access/speech.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t, text } from '../ui/language.svelte';
  import Logo from '../ui/Logo.svelte';
  import Picture from '../ui/Picture.svelte';
  import { pictures } from '../ui/pictures.svelte';
  import RichText from '../ui/RichText.svelte';
  import { command } from './calls';
  import LanguagePicker from './LanguagePicker.svelte';
  import { screenOf } from './screens';
  import { store } from './view-store.svelte';
  import { wayBack } from './way-back.svelte';

  interface Props {
    onback?: () => void;
    onchangeplayer: () => void;
    onaccess: () => void;
    onhelp: () => void;
    onteacher: () => void;
  }

  const { onback, onchangeplayer, onaccess, onhelp, onteacher }: Props = $props();

  /** Where what is done goes under the player's name. */
  const PERSONAL = ['menu', 'setup', 'game', 'ladder', 'build', 'code', 'quiz'];

  const { computer, player, game } = $derived(store.view);
  const screen = $derived(screenOf(store.view));
  const task = $derived(computer.lesson?.groupTask ?? computer.lesson?.instructions);
  const back = $derived(
    t(computer.teacherOpen ? 'close' : game?.match?.from || wayBack.step ? 'bar.back' : 'bar.menu'),
  );
</script>

<header class="row">
  {#if onback}
    <button onclick={onback}>
      <Icon name="home" /><span class="words">{back}</span> <kbd>Esc</kbd>
    </button>
  {/if}
  {#if screen === 'welcome'}
    <LanguagePicker
      chosen={computer.language}
      onchoose={(language) => command('prefer', { language })}
    />
    <button aria-haspopup="dialog" onclick={onaccess}>
      <Icon name="sliders" /><span class="words">{t('access.title')}</span>
    </button>
  {:else if PERSONAL.includes(screen)}
    {const picture = $derived(pictures.of({ name: player }))}
    <button
      class="own"
      aria-label={t('access.title')}
      title={t('access.title')}
      aria-haspopup="dialog"
      onclick={onaccess}
    >
      {#if picture}<Picture {picture} />{:else}<Icon name="person" />{/if}
      <span class="sliders"><Icon name="sliders" /></span>
    </button>
    <p class="player"><bdi>{text(shownName(player))}</bdi></p>
    <button onclick={onchangeplayer}>
      <Icon name="swap" /><span class="words">{t('bar.changePlayer')}</span>
    </button>
  {:else}
    <span class="logo"><Logo /></span>
  {/if}
  <span class="seed">
    {#if computer.lesson && !computer.teacherOpen}
      {const { name } = $derived(computer.lesson)}
      <span class="lesson">
        <!-- A lesson with no name of its own is called "Lesson on …" already. -->
        <RichText
          message={typeof name === 'string' ? message('room.lessonIs', { lesson: name }) : name}
        />
      </span>
    {/if}
    {#if computer.seed !== undefined}{t('bar.seeded', { seed: computer.seed })}{/if}
  </span>
  {#if speech.isOn && !speech.hasNoVoice}
    <button aria-label={t('speech.again')} title={t('speech.again')} onclick={speech.repeat}>
      <Icon name="speak" />
    </button>
  {/if}
  <button onclick={onhelp}>
    <span class="words">{t(screen === 'teacher' ? 'manual.title' : 'bar.help')}</span> <kbd>F1</kbd>
  </button>
  {#if computer.canMute}
    <button
      aria-label={t('bar.sound')}
      title={t('bar.sound')}
      aria-pressed={computer.sound}
      onclick={() => command('prefer', { sound: !computer.sound })}
    >
      <Icon name={computer.sound ? 'sound' : 'muted'} />
    </button>
  {/if}
  {#if !computer.teacherOpen && !computer.needsPin}
    <button aria-label={t('bar.teacher')} title={t('bar.teacher')} data-no-scan onclick={onteacher}>
      <Icon name="teacher" />
    </button>
  {/if}
  {#if task && !computer.teacherOpen}
    <p class="task tinted" data-tint="paper" role="note" dir="auto">{text(task)}</p>
  {/if}
  {#if computer.hasNotices && !computer.teacherOpen}<p class="alert tinted" role="alert">
      {t('bar.notices')}
    </p>{/if}
  {#if speech.hasNoVoice}<p class="alert tinted" role="alert">{t('speech.noVoice')}</p>{/if}
  {#if computer.notSaving}<p class="alert tinted" role="alert">{text(computer.notSaving)}</p>{/if}
</header>

<style>
  header {
    gap: var(--gap-s);
    font-size: 0.85rem;
  }
  header > :global(button) {
    padding: 0.1em 0.6em;
  }
  .logo {
    margin-inline: var(--gap-s);
    font-size: 1.4rem;
  }

  .player {
    display: flex;
    flex: 100 1 3rem;
    align-items: center;
    max-width: max-content;
    margin-inline-end: var(--gap-s);
    font-size: 1.1rem;
    font-weight: 650;
  }
  header > .own {
    --picture: calc(var(--target) - 0.6 * var(--unit));
    gap: 0.2em;
    padding-inline: 0.3em;
  }
  .sliders {
    display: flex;
  }
  bdi {
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .seed {
    flex: 1 1 7rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: end;
  }
  .lesson {
    display: block;
    contain: inline-size;
  }
  .task {
    font-size: 1rem;
    font-weight: 600;
  }
  .alert {
    --tint: var(--loss);
  }
  .task,
  .alert {
    flex-basis: 100%;
    padding: 0.2em 0.8em;
    border-radius: var(--gap-s);
  }

  /* With large text the bar keeps to one line, and leaves the height to the game. */
  @container window (width < 42rem) {
    .words {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
      white-space: nowrap;
    }
    header > :global(button) {
      padding-inline: 0.4em;
    }
    .sliders {
      display: none;
    }
    .player {
      flex-basis: 1.5rem;
      margin-inline: 0;
    }
    .seed {
      flex-basis: 4rem;
      font-size: 0.7em;
    }
  }
</style>
