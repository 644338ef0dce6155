<script lang="ts" module>
  import type { MenuEntry } from './menu';

  /** What was chosen last, for when its player comes back from there. */
  let left: { visitId: number; entry: MenuEntry } | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { message } from '../../shared/i18n';
  import { shownName } from '../../shared/names';
  import { command, query } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import { friendColourOf } from '../hands/colours';
  import Wave from '../hands/Wave.svelte';
  import { arrowKeysByLayout } from '../input/focus';
  import { t, text } from '../ui/language.svelte';
  import RichText from '../ui/RichText.svelte';
  import RobotFace from '../ui/RobotFace.svelte';
  import HandPicker from './HandPicker.svelte';
  import {
    actionOf,
    blurbOf,
    isOffered,
    MENU_GROUPS,
    type OwnThings,
    ownThingsIn,
    titleOf,
  } from './menu';
  import MenuPicture from './MenuPicture.svelte';
  import MysteryGuess from './MysteryGuess.svelte';
  import Notice from './Notice.svelte';

  const OTHERS = ['results', 'goodbye'] as const;

  const { player, visitId, computer, said } = $derived(store.view);
  const groups = $derived(
    MENU_GROUPS.map(({ id, entries }) => ({
      id,
      entries: entries.filter((entry) => isOffered(entry, computer)),
    })).filter(({ entries }) => entries.length > 0),
  );
  const home = $derived.by(() => {
    const offered = [...groups.flatMap(({ entries }) => entries), 'results'];
    return offered.find((entry) => left?.visitId === visitId && entry === left.entry) ?? offered[0];
  });

  let ownThings = $state.raw<OwnThings>({});

  onMount(async () => {
    const reply = await query('robots');
    if (reply.ok) ownThings = ownThingsIn(reply.value);
  });

  function choose(entry: MenuEntry): void {
    left = { visitId, entry };
    store.act(actionOf(entry));
  }
</script>

<div class="row hello">
  <div class="wave">
    {#key computer.handColour}<Wave wears={computer.costume} />{/key}
  </div>
  <h1><RichText pictured message={message('hello', { name: shownName(player) })} /></h1>
  <Notice {said} />
  {#if computer.lesson?.guessing}
    {const { guess } = $derived(computer.lesson.guessing)}
    <MysteryGuess onguess={(kind) => store.act({ type: 'guess', kind })} />
    {#if guess}<p>{t('mystery.guessed', { kind: message(`mystery.kinds.${guess}`) })}</p>{/if}
  {/if}
</div>
<!-- As an application, so that a screen reader leaves the arrow keys to it. -->
<div class="menu" role="application" aria-label={t('menu.pick')} {@attach arrowKeysByLayout}>
  {#each groups as { id, entries } (id)}
    <div class="group {id}" role="group" aria-labelledby="menu-{id}">
      <h2 id="menu-{id}">{t(`menu.groups.${id}`)}</h2>
      <div class="entries">
        {#each entries as entry (entry)}
          {const own = $derived(ownThings[entry])}
          {const blurb = $derived(own?.blurb ?? blurbOf(entry))}
          <button
            class="game"
            title={id === 'learn' && blurb ? text(blurb) : undefined}
            data-home={entry === home || undefined}
            onclick={() => choose(entry)}
          >
            {#if own}<RobotFace look={own.look} />{:else}<MenuPicture
                of={entry}
                friendColour={friendColourOf(computer.handColour)}
              />{/if}
            <span>
              <strong>{text(titleOf(entry))}</strong>
              {#if blurb && id !== 'learn'}<small><RichText message={blurb} /></small>{/if}
              {#if own?.stars}<small
                  class="stars"
                  role="img"
                  aria-label={t('ladder.stars', { stars: own.stars })}
                >
                  {#each { length: own.stars }, star (star)}<svg viewBox="0 0 24 24">
                      <path
                        d="m12 1.5 3.2 6.7 7.3 1-5.3 5.1 1.3 7.2-6.5-3.5-6.5 3.5 1.3-7.2-5.3-5.1 7.3-1Z"
                      />
                    </svg>{/each}
                </small>{/if}
            </span>
          </button>
        {/each}
      </div>
    </div>
  {/each}
  <div class="row others">
    {#each OTHERS as entry (entry)}
      <button data-home={entry === home || undefined} onclick={() => choose(entry)}>
        <MenuPicture of={entry} />{text(titleOf(entry))}
      </button>
    {/each}
    <HandPicker
      chosen={computer.costume ? undefined : computer.handColour}
      onchoose={(handColour) => command('prefer', { handColour, costume: null })}
    />
  </div>
</div>

<style>
  .hello {
    gap: var(--gap-s) var(--gap);
  }
  .wave {
    position: relative;
    width: calc(2.6 * var(--unit));
    height: calc(2.6 * var(--unit));
    container-type: size;
  }
  h1 {
    font-size: min(2rem, 3vh + 0.6rem);
  }
  .menu {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--between);
    container-type: inline-size;
    --between: clamp(var(--gap-s), 3vh - 0.7rem, var(--gap));
  }
  button:focus {
    --soft-text: var(--ink);
    background: var(--accent);
    color: var(--ink);
  }

  .group {
    display: flex;
    flex-direction: column;
    padding: 0.1rem var(--gap) calc(var(--between) + 0.2rem);
    border: var(--border);
    border-radius: calc(1.6 * var(--radius));
    background: var(--band);
  }
  h2 {
    margin-bottom: 0.15rem;
    font-size: 1.15rem;
  }
  .entries {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .game {
    flex: 1 1 9.5rem;
    padding: 0.2rem 0.45rem;
  }
  strong,
  small {
    display: block;
    line-height: 1.08;
  }
  strong {
    font-size: 1.3rem;
  }
  small {
    margin-top: 0.1rem;
    font-weight: 450;
  }

  .play {
    --band: light-dark(#52cfc0, #12666b);
    --picture: clamp(2.6 * var(--unit), 26vh - 6 * var(--unit), 9 * var(--unit));
    flex: 3 1 auto;
  }
  .play .game {
    flex-direction: column;
    gap: 0.2rem;
  }
  .play small {
    min-height: 2lh;
  }
  .robots {
    --band: light-dark(#bba6ff, #4b3c9e);
    --picture: clamp(2.6 * var(--unit), 10vh, 5 * var(--unit));
    flex: 2 1 auto;
  }
  .stars {
    display: flex;
    flex-wrap: wrap;
  }
  .stars svg {
    width: 1.1em;
    height: 1.1em;
    fill: var(--accent);
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  /* Yellow on yellow would look like stars that are still to be won. */
  button:focus .stars svg {
    fill: var(--ink);
  }
  .robots .game {
    --face: var(--picture);
    flex-basis: 13rem;
    text-align: start;
  }
  .learn {
    --band: light-dark(#ffd98a, #6b4a2a);
    --picture: calc(2 * var(--unit));
    flex: 0.4 1 auto;
  }
  .learn .game {
    flex-basis: 8rem;
    min-width: min-content;
    overflow-wrap: normal;
  }
  .learn strong {
    font-size: 1rem;
  }

  @container window (aspect-ratio < 0.9) {
    .play .game {
      flex-basis: 40%;
    }
    .play {
      --picture: min(7 * var(--unit), 11vh);
    }
    .robots {
      flex-grow: 1;
    }
  }

  .others {
    --picture: calc(1.7 * var(--unit));
  }
  .others button {
    flex: 1 1 auto;
    padding-block: 0.2em;
  }
</style>
