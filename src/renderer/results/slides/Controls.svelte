<!-- The teacher's controls: under the slides, or above the screen while they have their own window. -->
<script lang="ts">
  import type { Reply } from '../../../shared/contract';
  import type { ComputerView } from '../../../shared/view';
  import { command } from '../../app/calls';
  import { focusHome } from '../../input/focus';
  import { isChord } from '../../input/keys';
  import { t } from '../../ui/language.svelte';
  import PinDialog from '../../ui/PinDialog.svelte';
  import Arrows from './Arrows.svelte';
  import { ALL_STEPS, CLICKER_STEPS, type Deck } from './deck.svelte';

  interface Props {
    deck: Deck;
    computer: Pick<ComputerView, 'slides' | 'kiosk' | 'locked'>;
  }

  interface TeachersAction {
    title: string;
    send: (pin: string) => Promise<Reply<undefined>>;
  }

  const { deck, computer }: Props = $props();

  const { kiosk, locked } = $derived(computer);
  const isHere = $derived(computer.slides === 'here');
  const { showsNames, progress, canPause, isPaused } = $derived({ ...deck.show.value });
  let asksPinFor = $state.raw<TeachersAction>();
  let filled = $state(false);

  const reveal: TeachersAction = $derived({
    title: t('teacher.lessons.reveal'),
    send: (pin) => command('revealOnSlides', { pin }),
  });
  const togglePause: TeachersAction = $derived({
    title: t(isPaused ? 'room.resume' : 'room.pause'),
    send: (pin) => command('pauseFromSlides', { pin, on: !isPaused }),
  });

  function asTeacher(action: TeachersAction): void {
    if (locked) asksPinFor = action;
    else void action.send('');
  }

  function onreveal(): void {
    // The button is about to be removed, so move the focus first.
    focusHome();
    asTeacher(reveal);
  }

  function close(): void {
    focusHome();
    void command('closeSlides');
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = (isHere ? ALL_STEPS : CLICKER_STEPS)[event.key];
    if (isChord(event)) return;
    // The press that would leave the question behind gives the answer, so a clicker is enough.
    if (by === 1 && deck.isUnrevealed) onreveal();
    else if (by) void deck.step(by);
    else if (event.key === 'Escape' && isHere) close();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="row">
  <Arrows {deck} />
  <strong aria-live={isHere ? undefined : 'polite'}>
    {#if !isHere}{deck.title}{:else if progress}{t('room.register.done', progress)}{/if}
  </strong>
  {#if deck.isUnrevealed}<button class="primary" onclick={onreveal}>{reveal.title}</button>{/if}
  {#if isHere && canPause}
    <button
      class="tinted"
      data-tint={isPaused ? 'win' : 'rock'}
      onclick={() => asTeacher(togglePause)}
    >
      {togglePause.title}
    </button>
  {/if}
  {#if !locked}
    <label class="option">
      <input
        type="checkbox"
        checked={showsNames}
        onchange={({ currentTarget }) =>
          command('showNamesOnSlides', { on: currentTarget.checked })}
      />{t('slides.names')}
    </label>
  {/if}
  {#if !kiosk}
    {#if isHere}
      <label class="option">
        <input
          type="checkbox"
          bind:checked={filled}
          onchange={() => command('fillScreen', { on: filled })}
        />{t('slides.fullScreen')}
      </label>
    {/if}
    <button onclick={() => command('moveSlides', { toOwnWindow: isHere })}>
      {t(isHere ? 'slides.toOwnWindow' : 'slides.toThisWindow')}
    </button>
  {/if}
  <button onclick={close}>{t(isHere ? 'close' : 'slides.close')}</button>
</div>

{#if asksPinFor}
  <PinDialog
    title={asksPinFor.title}
    label={t('pin.ask')}
    check={asksPinFor.send}
    onclose={() => (asksPinFor = undefined)}
  />
{/if}

<style>
  strong {
    flex: 1 1 7em;
  }
</style>
