<script lang="ts">
  import { message } from '../../shared/i18n';
  import { shownName } from '../../shared/names';
  import { command } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import Wave from '../hands/Wave.svelte';
  import { arrowKeys } from '../input/focus';
  import Felt from '../ui/Felt.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/language.svelte';
  import RichText from '../ui/RichText.svelte';
  import Scoreboard from './Scoreboard.svelte';

  const { player, score, computer } = $derived(store.view);

  const OFFERS = {
    another: { icon: 'home', run: () => store.act({ type: 'go', place: 'menu' }) },
    newPlayer: { icon: 'swap', run: () => store.act({ type: 'new-player' }) },
    quit: { icon: 'power', run: () => void command('quit') },
  } as const;
  // The first takes Enter, and in the kiosk that is the handover.
  const offers = $derived<(keyof typeof OFFERS)[]>(
    computer.kiosk ? ['newPlayer', 'another'] : ['another', 'newPlayer', 'quit'],
  );
</script>

<h1><RichText pictured message={message('goodbye', { name: shownName(player) })} /></h1>
<Felt><Wave wears={computer.costume} /></Felt>
<div class="score"><Scoreboard {score} /></div>
<div class="row" {@attach arrowKeys}>
  {#each offers as offer, index (offer)}
    <button class={{ primary: index === 0 }} onclick={OFFERS[offer].run} data-home>
      <Icon name={OFFERS[offer].icon} />{t(`leaving.${offer}`)}
    </button>
  {/each}
</div>

<style>
  h1 {
    text-align: center;
  }
  .score {
    font-size: 1.25rem;
  }
  button {
    flex: 1 1 auto;
    font-size: 1.3rem;
  }
</style>
