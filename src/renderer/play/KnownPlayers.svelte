<script lang="ts">
  import { fold } from '../../shared/folding';
  import type { KnownPlayer } from '../../shared/known-player';
  import { namesFitting } from '../../shared/names';
  import { query } from '../app/calls';
  import Hand from '../hands/Hand.svelte';
  import { arrowKeys, moveFocus } from '../input/focus';
  import { t } from '../ui/language.svelte';
  import Picture from '../ui/Picture.svelte';
  import { pictures } from '../ui/pictures.svelte';

  interface Props {
    recent: readonly KnownPlayer[];
    typed: string;
    onpick: (name: string, pupil: string | null) => void;
  }

  const { recent, typed, onpick }: Props = $props();

  let list = $state<HTMLElement>();
  /** Pupils of any class whose names begin as was typed. */
  let suggested = $state.raw<KnownPlayer[]>([]);

  const name = $derived(typed.trim());
  const shown = $derived.by(() => {
    if (name === '') return recent;
    const all = [...suggested, ...recent.filter(({ pupil }) => !pupil)];
    const fitting = namesFitting(
      all.map(({ name }) => name),
      name,
    );
    return all.filter(({ name }) => fitting.includes(name));
  });
  const namesakes = $derived(shown.filter((player) => fold(player.name) === fold(name)));
  const listed = $derived(namesakes.filter(({ pupil }) => pupil));
  /** What Enter takes. */
  const lit = $derived(listed.length > 1 ? undefined : namesakes[0]);

  $effect(() => {
    if (name === '') return undefined;
    const control = new AbortController();
    void query('suggestPupils', { text: name.slice(0, 100) }, { signal: control.signal }).then(
      (reply) => reply.ok && (suggested = reply.value),
    );
    return () => control.abort();
  });

  function enterList(event: KeyboardEvent): void {
    if (!list || !(event.target instanceof HTMLInputElement) || !/Arrow(Up|Down)/.test(event.key))
      return;
    event.preventDefault();
    moveFocus(1, list, 'button');
  }
</script>

<svelte:window onkeydown={enterList} />

{#if shown.length > 0}
  <div
    class="row"
    role="group"
    aria-label={t('players.offered')}
    data-answers
    bind:this={list}
    {@attach arrowKeys}
  >
    {#each shown as player (player.pupil ?? player.name)}
      {const picture = $derived(pictures.of({ id: player.pupil, name: player.name }))}
      <button
        class={{ primary: player === lit }}
        data-lit={player === lit || undefined}
        onclick={() => onpick(player.name, player.pupil ?? null)}
      >
        {#if picture}<Picture {picture} />{:else}
          <span class="hand" data-skin={player.handColour ?? 'yellow'}><Hand shape="paper" /></span>
        {/if}
        <bdi>{player.name}</bdi>
        {#if player.className}<small><bdi>{player.className}</bdi></small>{/if}
      </button>
    {/each}
    {#if listed.length > 0 && listed.length === namesakes.length}
      <button class="visitor" onclick={() => onpick(name, null)}>
        {t('players.notListed', { name })}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    --picture: 1.8em;
    justify-content: center;
    font-size: 1.15rem;
  }
  .hand {
    flex: none;
    height: 1.6em;
    aspect-ratio: 0.87;
  }
  small {
    color: inherit;
  }
  .visitor {
    border-style: dashed;
    font-size: 0.85em;
  }
</style>
