<script lang="ts">
  import { OUTCOMES } from '../../shared/domain';
  import type { Summary } from '../../shared/results';
  import { number, percent, t } from '../ui/language.svelte';

  interface Props {
    summary: Summary;
  }

  const { summary }: Props = $props();

  const { running, tested } = $derived(summary);

  const MAX_ROWS = 10;

  // Counted from the end, so that the final shares are always there.
  const rows = $derived(
    running.filter(
      (_, index) => (running.length - 1 - index) % Math.ceil(running.length / MAX_ROWS) === 0,
    ),
  );
</script>

<table aria-label={t('results.running')}>
  <thead>
    <tr>
      <th scope="col">{t('results.roundsColumn')}</th>
      {#each OUTCOMES as outcome (outcome)}<th scope="col">{t(`outcomes.${outcome}`)}</th>{/each}
      {#if tested === undefined}<th scope="col">{t('results.bandColumn')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { rounds, shares, band } (rounds)}
      <tr>
        <th scope="row">{number(rounds)}</th>
        {#each OUTCOMES as outcome (outcome)}<td>{percent(shares[outcome])}</td>{/each}
        {#if tested === undefined}<td>{band.map(percent).join(' – ')}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>
