<script lang="ts">
  import { LIMITS } from '../../shared/domain';
  import { number, t } from '../ui/language.svelte';
  import NumberField from '../ui/NumberField.svelte';

  interface Props {
    byWins: boolean;
    rounds: number;
    wins: number;
    /** Points count in place of wins. */
    inPoints: boolean;
  }

  let {
    byWins = $bindable(),
    rounds = $bindable(),
    wins = $bindable(),
    inPoints,
  }: Props = $props();

  const USUAL = { rounds: [3, 10, 30], wins: [2, 3, 5] };

  function setLength(length: number): void {
    if (byWins) wins = length;
    else rounds = length;
  }
</script>

<div class="row">
  <div class="row kinds" role="radiogroup" aria-label={t('setup.length')}>
    <label class="option">
      <input type="radio" name="length" value={false} bind:group={byWins} />
      {t('setup.fixed', { rounds })}
    </label>
    <label class="option">
      <input type="radio" name="length" value={true} bind:group={byWins} />
      {inPoints ? t('match.firstToPoints', { points: wins }) : t('match.firstTo', { wins })}
    </label>
  </div>
  <div class="row kinds">
    <label for="length">
      <strong>{t(byWins ? (inPoints ? 'setup.points' : 'setup.wins') : 'setup.rounds')}</strong>
    </label>
    {#key byWins}
      <NumberField
        id="length"
        min={1}
        max={byWins ? LIMITS.firstTo : LIMITS.matchRounds}
        size={5}
        bind:value={() => (byWins ? wins : rounds), setLength}
      />
    {/key}
    {#each USUAL[byWins ? 'wins' : 'rounds'] as length (length)}
      <button type="button" onclick={() => setLength(length)}>{number(length)}</button>
    {/each}
  </div>
</div>

<style>
  .row {
    justify-content: space-between;
  }
  .kinds {
    gap: var(--gap-s);
  }
</style>
