<script lang="ts">
  import { command } from '../app/calls';
  import Hand from '../hands/Hand.svelte';
  import { focusHome, rescueFocus } from '../input/focus';
  import { opensTeacher } from '../input/keys';
  import { held } from '../ui/held';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/language.svelte';
  import PinDialog from '../ui/PinDialog.svelte';

  interface Props {
    minutes: number;
    takesPin: boolean;
  }

  const { minutes, takesPin }: Props = $props();
  const id = $props.id();

  let asking = $state<'liftPause' | 'openTeacher'>();

  function ask(name: NonNullable<typeof asking>): void {
    if (takesPin) asking = name;
    else void command(name, { pin: '' });
  }

  /** It lies over the screen, which keeps all that was typed or opened on it. */
  function cover(dialog: HTMLDialogElement): () => void {
    const focused = document.activeElement as HTMLElement | null;
    dialog.showModal();
    held.isOn = true;
    focusHome();
    return () => {
      dialog.close();
      held.isOn = false;
      focused?.focus();
      rescueFocus();
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape') event.preventDefault();
    if (opensTeacher(event)) ask('openTeacher');
  }
</script>

<dialog aria-labelledby={id} closedby="none" {onkeydown} {@attach cover}>
  <div class="hand"><Hand shape="paper" /></div>
  <!-- Focus rests here, so that a key which was meant for the game presses no button. -->
  <h1 {id} tabindex="-1" aria-describedby="{id}-look" data-home>{t('room.paused')}</h1>
  <p id="{id}-look" class="look">{t('room.paused.look')}</p>
  <p>{t('room.paused.ends', { minutes })}</p>
  <div class="row">
    <button onclick={() => ask('liftPause')}>{t('room.paused.lift')}</button>
    <button onclick={() => ask('openTeacher')}><Icon name="teacher" />{t('bar.teacher')}</button>
  </div>
  {#if asking}
    {const name = $derived(asking)}
    <PinDialog
      title={t(name === 'liftPause' ? 'room.paused.lift' : 'bar.teacher')}
      label={t('pin.ask')}
      check={(pin) => command(name, { pin })}
      onclose={() => (asking = undefined)}
    />
  {/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    align-items: center;
    justify-content: safe center;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: var(--gap-l);
    border: 0;
    background: var(--table);
    color: var(--text);
    text-align: center;
  }
  .hand {
    flex: 0 1 40vh;
    min-height: 4rem;
    aspect-ratio: 0.87;
  }
  h1 {
    outline: 0;
    font-size: min(5rem, 14vw);
  }
  .look {
    font-size: 1.5rem;
    font-weight: 600;
  }
  .row {
    justify-content: center;
    font-size: 0.8rem;
  }
</style>
