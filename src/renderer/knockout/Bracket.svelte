<script lang="ts">
  import type { KnockoutView } from '../../shared/knockout';
  import { number, t } from '../ui/language.svelte';
  import PictureOf from '../ui/PictureOf.svelte';
  import { stageName } from './stages';

  interface Props {
    knockout: KnockoutView;
  }

  const { knockout }: Props = $props();

  /** As many names as the back row can read in one column. A larger draw comes in parts. */
  const MAX_ROWS = 16;
  const LAST_STAGES = 4;

  const { names, stages, tie } = $derived(knockout);
  const size = $derived(stages[0]?.length ?? 0);
  const parts = $derived(size > MAX_ROWS ? size / MAX_ROWS : 0);
  const firstOfLast = $derived(parts ? stages.length - LAST_STAGES : 0);
  /** It follows the next tie until somebody picks another. The one after the parts is the finals. */
  let page = $derived(
    tie && tie.stage < firstOfLast
      ? Math.floor((tie.pair * 2 ** (tie.stage + 1)) / MAX_ROWS)
      : parts,
  );

  const columns = $derived(
    stages.flatMap((slots, stage) => {
      if (page === parts)
        return stage < firstOfLast ? [] : { stage, from: 0, count: slots.length, slots };
      const rows = slots.length / parts;
      const from = page * rows;
      return stage > firstOfLast
        ? []
        : { stage, from, count: slots.length, slots: slots.slice(from, from + rows) };
    }),
  );
</script>

{#if parts}
  <div class="row pages">
    {#each { length: parts + 1 }, index (index)}
      <button
        class={{ primary: index === page }}
        aria-current={index === page}
        onclick={() => (page = index)}
      >
        {index === parts ? stageName(8) : t('knockout.part', { number: index + 1 })}
      </button>
    {/each}
  </div>
{/if}
<div class="bracket" style:--rows={columns[0]?.slots.length} style:--columns={columns.length}>
  {#each columns as { stage, from, count, slots } (stage)}
    <section>
      <h2>{stageName(count)}</h2>
      <ol>
        {#each slots as { entrant, wins, state }, row (row)}
          {const next = $derived(tie?.stage === stage && tie.pair === Math.floor((from + row) / 2))}
          <li>
            <p
              class={[
                state,
                {
                  empty: entrant === undefined,
                  primary: next || (count === 1 && entrant !== undefined),
                },
              ]}
            >
              <bdi>
                <PictureOf name={names[entrant ?? -1]} />{state === 'bye'
                  ? t('knockout.bye')
                  : names[entrant ?? -1]}
              </bdi>
              {#if wins !== undefined}<strong>{number(wins)}</strong>{/if}
              {#if state && state !== 'bye'}<span class="spoken">
                  {t(`knockout.${state}`)}
                </span>{/if}
            </p>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .pages {
    gap: var(--gap-s);
    justify-content: center;
  }
  .bracket {
    display: flex;
    flex: 1 0 calc(var(--rows) * 1.35rem + 1.5rem);
    container-type: size;
  }
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
  }
  h2 {
    color: var(--soft-text);
    font-size: min(1rem, 12cqw / var(--columns));
    text-align: center;
  }
  ol {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    /* A line is 1.3em and its borders, and the heading takes its share of the height first. */
    --row: (100cqh - 1.5rem) / var(--rows);
    font-size: min(2.2rem, (var(--row) - 0.25rem) / 1.35, 13cqw / var(--columns));
    font-weight: 600;
    line-height: 1.15;
  }
  li {
    position: relative;
    display: grid;
    align-items: center;
    padding-inline-end: 0.9em;
  }
  /* The arm that joins two who meet. */
  section:not(:last-child) li::after {
    content: '';
    position: absolute;
    inset-block: 50% 0;
    inset-inline-end: 0.4em;
    width: 0.5em;
    border-block-start: var(--border);
    border-inline-end: var(--border);
  }
  section:not(:last-child) li:nth-child(even)::after {
    inset-block: 0 50%;
    border-block: 0;
    border-block-end: var(--border);
  }
  p {
    position: relative;
    display: flex;
    gap: 0.3em;
    min-height: 1.3em;
    padding: 0 0.35em 0.15em;
    border: 0.1rem solid var(--edge);
    border-radius: 0.35em;
    white-space: nowrap;
  }
  p:not(.primary, .empty) {
    background: var(--card);
  }
  bdi {
    flex: 1;
    /* Not downward, where the dots of Arabic letters are. */
    overflow-x: clip;
    text-align: match-parent;
    text-overflow: ellipsis;
  }
  .empty {
    border-style: dashed;
  }
  .bye,
  .out,
  .absent {
    color: var(--soft-text);
    font-weight: 400;
  }
  :is(.out, .absent) bdi {
    text-decoration: line-through;
  }
</style>
