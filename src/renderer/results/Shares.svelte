<script lang="ts">
  import { OUTCOMES, SIDES } from '../../shared/domain';
  import type { Counts } from '../../shared/results';
  import { chancesIn, ruleSet } from '../../shared/rule-sets';
  import { number, percent, t } from '../ui/language.svelte';
  import Bar from './Bar.svelte';
  import { chartTitle, hasFifths } from './wording';

  interface Props {
    /** Without its shapes, only the outcomes are shown. */
    summary: Pick<Counts, 'rounds' | 'score'> & Partial<Counts>;
  }

  const { summary }: Props = $props();

  const { rounds, score, shapes, rules } = $derived(summary);
  const chances = $derived(chancesIn(rules));
  const groups = $derived([
    {
      title: t('results.shareGroups.score'),
      rows: OUTCOMES.map((tint) => ({
        tint,
        name: t(`outcomes.${tint}`),
        count: score[tint],
        chance: chances[tint],
      })),
    },
    ...SIDES.flatMap((side) =>
      shapes
        ? {
            title: t(`results.shareGroups.${side}`),
            rows: ruleSet(rules).shapes.map((tint) => ({
              tint,
              name: t(`shapes.${tint}`),
              count: shapes[side][tint] ?? 0,
              chance: chances.shape,
            })),
          }
        : [],
    ),
  ]);
</script>

<table aria-label={chartTitle('shares', rules)}>
  {#each groups as { title, rows } (title)}
    <tbody>
      {#if shapes}<tr><th class="group" colspan="4" scope="rowgroup">{title}</th></tr>{/if}
      {#each rows as { tint, name, count, chance } (tint)}
        <tr>
          <th scope="row">{name}</th>
          <td><span dir="ltr"><strong>{number(count)}</strong>/{number(rounds)}</span></td>
          <td>{percent(count / rounds)}</td>
          <td class="bar"><Bar {tint} {chance} share={count / rounds} /></td>
        </tr>
      {/each}
    </tbody>
  {/each}
</table>
{#if shapes}<small>
    {hasFifths(rules)
      ? t('results.fifths.expected')
      : t('results.expected', { third: rounds / 3, rounds })}
  </small>{/if}

<style>
  th,
  td {
    padding-block: 0;
    white-space: nowrap;
  }
  th {
    font-weight: 500;
  }
  td {
    text-align: end;
  }
  .group {
    padding-top: 0.2em;
    color: var(--soft-text);
    font-size: 0.8em;
    font-weight: 650;
  }
  .bar {
    width: 50%;
    min-width: 4em;
  }
</style>
