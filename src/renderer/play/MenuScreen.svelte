<script lang="ts">
  import { message } from '../../shared/i18n';
  import { shownName } from '../../shared/names';
  import type { Place } from '../../shared/view';
  import { command } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import Wave from '../hands/Wave.svelte';
  import { arrowKeys } from '../input/focus';
  import Felt from '../ui/Felt.svelte';
  import { t } from '../ui/language.svelte';
  import RichText from '../ui/RichText.svelte';
  import HandPicker from './HandPicker.svelte';
  import MenuPicture from './MenuPicture.svelte';
  import Notice from './Notice.svelte';

  const { player, computer, said } = $derived(store.view);
</script>

{#snippet places(list: readonly Exclude<Place, 'menu'>[], kind: string)}
  <div class="places {kind}">
    {#each list as place (place)}
      <button onclick={() => store.act({ type: 'go', place })}>
        <MenuPicture of={place} />{t(`menu.places.${place}`)}
      </button>
    {/each}
  </div>
{/snippet}

<div class="layout">
  <nav class="stack" aria-label={t('menu.pick')} {@attach arrowKeys}>
    <h1><RichText message={message('hello', { name: shownName(player) })} /></h1>
    <Notice {said} />
    <div class="games">
      {#each computer.games as game (game)}
        <button class="game" onclick={() => store.act({ type: 'play', game })} data-home>
          <MenuPicture of={game} />
          <span>
            <strong>{t(`games.${game}.title`)}</strong> <small>{t(`games.${game}.blurb`)}</small>
          </span>
        </button>
      {/each}
    </div>
    {#if computer.extras.length > 0}{@render places(computer.extras, 'extras')}{/if}
    {@render places(['results', 'lab', 'goodbye'], 'others')}
  </nav>
  <div class="stack greeter">
    <div class="wave">
      <Felt>
        {#key computer.handColour}<Wave />{/key}
      </Felt>
    </div>
    <HandPicker
      chosen={computer.handColour}
      onchoose={(handColour) => command('prefer', { handColour })}
    />
  </div>
</div>

<style>
  .layout {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--gap) var(--gap-l);
    container-type: inline-size;
  }
  nav {
    flex: 3 1 28rem;
    gap: clamp(var(--gap-s), 3vh - 0.6rem, var(--gap));
  }
  h1 {
    font-size: min(2rem, 3vh + 0.6rem);
  }
  button:focus {
    --soft-text: var(--ink);
    background: var(--accent);
    color: var(--ink);
  }

  .games {
    --picture: min(3.1rem, 7vh);
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    gap: inherit;
  }
  .game {
    gap: var(--gap);
    justify-content: start;
    padding-block: 0.1rem;
    text-align: start;
  }
  strong {
    display: block;
    font-size: 1.3rem;
    line-height: 1.05;
  }
  small {
    display: block;
    font-size: 0.9rem;
    font-weight: 450;
  }

  .places {
    --picture: 1.7rem;
    display: flex;
    flex-wrap: wrap;
    gap: inherit;
  }
  .places button {
    flex: 1 1 6rem;
    padding: 0.2em 0.4em;
    line-height: 1.1;
  }
  .extras button {
    --picture: min(2.6rem, 6vh);
    flex-direction: column;
    gap: 0.1rem;
  }

  .greeter {
    flex: 2 1 10rem;
  }
  .wave {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  @container (width < 39.4rem) {
    .wave {
      display: none;
    }
  }
</style>
