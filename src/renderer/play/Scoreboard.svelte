<script lang="ts">
  import { type Outcome, OUTCOMES, type Score } from '../../shared/domain';
  import { number, t } from '../ui/language.svelte';
  import PictureOf from '../ui/PictureOf.svelte';

  interface Props {
    score: Score;
    /** Between friends, one's loss is the other's win, so those two counts go by name. */
    names?: Partial<Record<Outcome, string>>;
    /** As small as it can be, for the bar above a match. */
    compact?: boolean;
  }

  const { score, names, compact = false }: Props = $props();

  const labelOf = (outcome: Outcome): string => names?.[outcome] ?? t(`outcomes.${outcome}`);
  /** Long words get smaller type. A long name is cut short instead. */
  const letters = $derived(
    OUTCOMES.reduce(
      (sum, outcome) => sum + Math.min(labelOf(outcome).length, names?.[outcome] ? 8 : 20),
      0,
    ),
  );
</script>

<ul style:--letters={letters} class={{ sides: names, compact }} aria-label={t('score')}>
  {#each OUTCOMES as outcome (outcome)}
    <li class="card tinted" data-tint={names?.[outcome] ? 'win' : outcome}>
      <bdi class={{ name: names?.[outcome] }}>
        <PictureOf name={names?.[outcome]} />{labelOf(outcome)}
      </bdi>
      {#key score[outcome]}<strong class={{ scored: score[outcome] > 0 }}>
          {number(score[outcome])}
        </strong>{/key}
    </li>
  {/each}
</ul>

<style>
  ul {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-s);
  }

  li {
    display: flex;
    flex: 1 1 auto;
    min-width: 18%;
    flex-direction: column-reverse;
    align-items: center;
    padding: 0.25em 0.1em;
    font-weight: 600;
    white-space: nowrap;
  }

  bdi {
    font-size: clamp(0.6em, (100cqw - 3rem) / var(--letters) / 0.56, 1em);
  }
  .name {
    max-width: max(4.2em, 24cqw);
    overflow-x: clip;
    text-overflow: ellipsis;
  }
  strong {
    font-size: 2.2em;
    line-height: 1;
  }
  .scored {
    animation: pop 250ms;
  }

  .compact {
    container-type: normal;
    flex: none;
    flex-wrap: nowrap;
    line-height: 1.1;
  }
  .compact li {
    flex: none;
    min-width: 3.2rem;
    padding: 0 0.4em 0.1em;
  }
  .compact bdi {
    font-size: 0.75em;
  }
  .compact .name {
    max-width: 7em;
  }
  .compact strong {
    font-size: 1.5em;
  }
  @container window (height < 26rem) {
    .compact li {
      flex-direction: row;
      gap: 0.3em;
      min-width: 0;
      font-size: 0.8em;
    }
  }
</style>
