<script lang="ts">
  import type { CodeLanguage, CodeStep, Exercise, Walkthrough } from '../../shared/code';
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import { command, query } from '../app/calls';
  import { announce } from '../ui/announcer.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t, text } from '../ui/language.svelte';
  import Status from '../ui/Status.svelte';
  import { lineInWords } from './line-in-words';
  import Listing from './Listing.svelte';
  import Variables from './Variables.svelte';

  interface Props {
    exercise: Exercise;
    turn: number;
    /** With reduced motion the steps wait for a key. */
    still: boolean;
  }

  const { exercise, turn, still }: Props = $props();

  const STEP_MS = 700;
  const STEP_KEYS: Record<string, number> = { PageUp: -1, PageDown: 1 };

  let language = $state<CodeLanguage>('Python');
  let walkthrough = $state.raw<Walkthrough>();
  let index = $state(0);
  let running = $state(false);
  let stepper = $state<HTMLElement>();
  let reply = $state.raw<Reply<Message>>();

  const steps = $derived(walkthrough?.steps ?? []);
  const step = $derived(steps[index]);
  // Every pushed view renews the props, and only a new turn may start the steps again.
  const shownTurn = $derived(turn);

  /** The steps stop by themselves at the line that refuses an answer. */
  const refuses = ({ says }: CodeStep): boolean => says.id === 'code.step.refused';

  $effect(() => {
    void shownTurn;
    const asking = new AbortController();
    void query('walkthrough', { language }, { signal: asking.signal }).then((answer) => {
      reply = answer.ok ? undefined : answer;
      if (!answer.ok) return;
      if (!walkthrough) announce(t('code.opened'));
      walkthrough = answer.value;
      index = still ? Math.max(0, steps.findIndex(refuses)) : 0;
      running = !still;
    });
    return () => asking.abort();
  });

  $effect(() => {
    if (!running || !step || refuses(step) || index >= steps.length - 1) return;
    const timer = setTimeout(() => (index += 1), STEP_MS);
    return () => clearTimeout(timer);
  });

  function move(by: number): void {
    running = false;
    // With large text the program lies below the game.
    stepper?.scrollIntoView({ block: 'nearest' });
    index = Math.max(0, Math.min(index + by, steps.length - 1));
    if (walkthrough && step) announce(lineInWords(walkthrough.listing, step.line), text(step.says));
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = STEP_KEYS[event.key];
    if (!by) return;
    event.preventDefault();
    move(by);
  }
</script>

<svelte:window {onkeydown} />

{#if walkthrough && step}
  <Listing listing={walkthrough.listing} lit={[step.line]} ran={steps.slice(0, index + 1)} />
  <div class="stepper" bind:this={stepper}>
    <button aria-keyshortcuts="PageUp" onclick={() => move(-1)}>
      <span class="up"><Icon name="down" /></span><span class="spoken">
        {t('code.back')}
      </span><small>PgUp</small>
    </button>
    <p>
      <b>{t('code.stepOf', { step: index + 1, steps: steps.length })}</b>
      {text(step.says)}
    </p>
    <button aria-keyshortcuts="PageDown" onclick={() => move(1)}>
      <span><Icon name="down" /></span><span class="spoken">{t('code.forward')}</span><small>
        PgDn
      </small>
    </button>
  </div>
  <Variables variables={step.variables} />
  <div class="row">
    {#if walkthrough.languages.length > 1}
      {#each walkthrough.languages as name (name)}
        <label class="option">
          <input type="radio" name="code-language" value={name} bind:group={language} />{name}
        </label>
      {/each}
    {/if}
    <button
      data-no-scan
      onclick={async () => (reply = await command('saveProgram', { of: 'exercise', language }))}
    >
      {t('code.save')}
    </button>
  </div>
  {#if exercise !== 'integer'}
    <small>{t(exercise === 'numbers' ? 'code.stricterDigits' : 'code.stricter')}</small>
  {/if}
{/if}
<Status {reply} />

<style>
  .stepper {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: start;
    gap: var(--gap-s);
  }
  .stepper button {
    display: grid;
    gap: 0;
    padding: 0.2rem 0.5rem;
    line-height: 1.1;
  }
  .up {
    rotate: 180deg;
  }
  p {
    min-height: 3lh;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
  }
  small {
    font-size: 0.75rem;
  }
</style>
