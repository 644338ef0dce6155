<script lang="ts" module>
  import type { SavedLesson } from '../../../shared/contract/lessons';
  import { READY_MADE_IDS, type ReadyMadeId } from '../../../shared/ready-made-lessons';

  /** With neither, a free lesson. */
  export interface LessonKind {
    readyMade?: ReadyMadeId;
    savedId?: string;
  }
</script>

<script lang="ts">
  import { t } from '../../ui/language.svelte';

  interface Props {
    chosen: LessonKind;
    saved: SavedLesson[];
    /** There is room to describe every kind. */
    large: boolean;
    onchoose: (kind: LessonKind) => void;
  }

  const { chosen, saved, large, onchoose }: Props = $props();
</script>

{#snippet option(kind: LessonKind, title: string, blurb?: string)}
  <label class="option">
    <input
      type="radio"
      name="kind"
      checked={kind.readyMade === chosen.readyMade && kind.savedId === chosen.savedId}
      onchange={() => onchoose(kind)}
    />
    <span>
      <bdi>{title}</bdi>
      {#if large && blurb}<small>{blurb}</small>{/if}
    </span>
  </label>
{/snippet}

<div class={{ large }} role="radiogroup" aria-label={t('room.plan.kind')}>
  {#each [...READY_MADE_IDS, undefined] as readyMade (readyMade ?? 'free')}
    {const id = $derived(readyMade ?? 'free')}
    {@render option({ readyMade }, t(`room.lessons.${id}.title`), t(`room.lessons.${id}.blurb`))}
  {/each}
  {#each saved as { id, label, instructions } (id)}
    {@render option({ savedId: id }, label, instructions)}
  {/each}
</div>
{#if !large && !chosen.savedId}<small>
    {t(`room.lessons.${chosen.readyMade ?? 'free'}.blurb`)}
  </small>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
    gap: var(--gap-s);
  }
  .large {
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
  }
  .option {
    justify-content: start;
    padding: 0.15em 0.5em;
    line-height: 1.05;
  }
  .option:last-child:nth-child(odd) {
    grid-column: 1 / -1;
  }
  small {
    display: block;
    font-size: 0.8rem;
    font-weight: 450;
  }
</style>
