<script lang="ts">
  import { playsOtherRules, ruleSet } from '../../shared/rule-sets';
  import { store } from '../app/view-store.svelte';
  import { arrowKeys } from '../input/focus';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/language.svelte';
  import Face from './Face.svelte';
  import SetupLength from './SetupLength.svelte';
  import SetupRules from './SetupRules.svelte';

  const USUAL_WINS = 3;

  const { opponents, match } = store.view.computer;
  let opponent = $state(
    opponents.includes(match.opponent) ? match.opponent : (opponents[0] ?? 'fair'),
  );
  let rounds = $state(match.rounds);
  let wins = $state(match.firstTo ?? USUAL_WINS);
  let byWins = $state(match.firstTo !== undefined);
  let chosenRules = $state(match.rules ?? 'standard');
  const onlyStandard = $derived(!playsOtherRules(opponent));
  const rules = $derived(onlyStandard ? 'standard' : chosenRules);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    store.act({
      type: 'play',
      game: 'match',
      match: { opponent, rounds, firstTo: byWins ? wins : undefined, rules },
    });
  }
</script>

<form class="stack" {onsubmit}>
  <h1 id="who">{t('setup.opponent')}</h1>
  <div class="opponents" role="radiogroup" aria-labelledby="who" {@attach arrowKeys}>
    {#each opponents as id (id)}
      <label class="option">
        <input
          type="radio"
          name="opponent"
          value={id}
          bind:group={opponent}
          data-home={id === opponent || undefined}
        />
        <Face opponent={id} />
        <strong>{t(`opponents.${id}.title`)}</strong>
        <small>{t(`opponents.${id}.blurb`)}</small>
      </label>
    {/each}
  </div>
  <SetupLength bind:byWins bind:rounds bind:wins inPoints={ruleSet(rules).prizes !== undefined} />
  <SetupRules {rules} {onlyStandard} onchoose={(id) => (chosenRules = id)} />
  <button class="primary start">
    <Icon name="play" />{t('setup.start')} <kbd aria-hidden="true">Enter</kbd>
  </button>
</form>

<style>
  form {
    flex: 1;
  }
  .opponents {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(max(40%, min(11rem, 100%)), 1fr));
    gap: var(--gap);
  }
  .option {
    --face: clamp(3rem, 30vh - 8.5rem, 9rem);
    position: relative;
    flex-direction: column;
    gap: 0.1rem;
    text-align: center;
  }
  .option input {
    position: absolute;
    top: var(--gap);
    inset-inline-start: var(--gap);
  }
  strong {
    font-size: 1.4rem;
  }
  small {
    font-size: 0.95rem;
    font-weight: 450;
  }

  .start {
    font-size: 1.4rem;
  }
</style>
