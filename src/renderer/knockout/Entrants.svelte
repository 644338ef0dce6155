<script lang="ts">
  import { LIMITS } from '../../shared/domain';
  import { fold } from '../../shared/folding';
  import { type Message, message } from '../../shared/i18n';
  import { KNOCKOUT_LIMITS } from '../../shared/knockout';
  import type { KnownPlayer } from '../../shared/known-player';
  import { readName } from '../../shared/names';
  import { query } from '../app/calls';
  import { focusHome } from '../input/focus';
  import { KnownPlayers } from '../play';
  import { announce } from '../ui/announcer.svelte';
  import Felt from '../ui/Felt.svelte';
  import { t, text } from '../ui/language.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import PictureOf from '../ui/PictureOf.svelte';
  import TextField from '../ui/TextField.svelte';
  import Trophy from './Trophy.svelte';

  interface Props {
    classNames: readonly string[];
    recent?: readonly KnownPlayer[];
    ondraw: (names: string[], winsNeeded: number) => void;
  }

  const { classNames, recent = [], ondraw }: Props = $props();
  const { fewest, most, wins } = KNOCKOUT_LIMITS;

  // svelte-ignore state_referenced_locally (only where it starts)
  let names = $state([...classNames]);
  let typed = $state('');
  let winsNeeded = $state(2);
  let problem = $state.raw<Message>();

  function add(lines: string[]): boolean {
    const read = lines.map((line) => readName(line, ''));
    problem = read.includes(undefined) ? message('nameTooLong', { limit: LIMITS.name }) : undefined;
    if (problem) return false;
    // One past the limit is enough to say that there are too many.
    names = [...names, ...read.flatMap((name) => name || [])].slice(
      0,
      Math.max(names.length, most + 1),
    );
    if (names.length > most) problem = message('knockout.limits', { fewest, most });
    return true;
  }

  const count = (): string => t('knockout.count', { count: names.length });

  const notEntered = $derived(
    recent.filter((player) => !names.some((name) => fold(name) === fold(player.name))),
  );

  function addTyped(event: SubmitEvent): void {
    event.preventDefault();
    addOne(typed);
  }

  function addOne(given: string): void {
    focusHome();
    const name = readName(given, '');
    if (!add([given])) return;
    typed = '';
    if (name) announce(t('knockout.added', { name }), count());
  }

  async function onpaste(event: ClipboardEvent): Promise<void> {
    const pasted = event.clipboardData?.getData('text') ?? '';
    // With nothing that could part two names, it is an ordinary paste.
    if (!/[\r\n\t,;、，،]/.test(pasted.trim())) return;
    event.preventDefault();
    const reply = await query('readPastedNames', { text: pasted });
    if (!reply.ok) problem = reply.problem;
    else if (add(reply.value)) announce(count());
  }

  function remove(index: number): void {
    const name = names[index] ?? '';
    [names, problem] = [names.toSpliced(index, 1), undefined];
    focusHome();
    announce(t('knockout.removed', { name }), count());
  }

  function draw(event: SubmitEvent): void {
    event.preventDefault();
    if (!add([typed])) return;
    typed = '';
    if (names.length >= fewest && names.length <= most) ondraw([...names], winsNeeded);
    else problem = message('knockout.limits', { fewest, most });
  }
</script>

<form class="row" onsubmit={addTyped}>
  <h1>{t('knockout.who')}</h1>
  <TextField
    aria-label={t('knockout.who')}
    placeholder={t('results.name')}
    {onpaste}
    bind:value={typed}
    data-home
  />
  <button>{t('knockout.add')}</button>
</form>
<KnownPlayers recent={notEntered} typed="" onpick={addOne} />
<!-- Before the names, so that Tab need not pass a whole class to reach it. -->
<form class="row go" onsubmit={draw}>
  <p>
    {#if !problem}{count()}{/if}
    <span class="problem" role="status">{problem && text(problem)}</span>
  </p>
  <label class="row">
    {t('knockout.winsNeeded')}
    <NumberField min={1} max={wins} bind:value={winsNeeded} />
  </label>
  <button class="primary">{t('knockout.draw')}</button>
</form>
<Felt>
  {#if names.length === 0}<div class="trophy"><Trophy /></div>{/if}
  <ul class="row">
    {#each names as name, index (index)}
      <li>
        <button aria-label={t('knockout.remove', { name })} onclick={() => remove(index)}>
          <bdi><PictureOf {name} />{name}</bdi> <span aria-hidden="true">×</span>
        </button>
      </li>
    {/each}
  </ul>
</Felt>

<style>
  form {
    font-size: 1.2rem;
    font-weight: 600;
  }
  form > :global(input),
  p {
    flex: 1 1 8rem;
  }
  .go {
    order: 1;
  }
  ul {
    position: absolute;
    inset: 0;
    gap: var(--gap-s);
    place-content: safe center;
    overflow-y: auto;
    padding: var(--gap);
  }
  li {
    animation: pop 200ms;
  }
  .trophy {
    position: absolute;
    inset: 14%;
  }
</style>
