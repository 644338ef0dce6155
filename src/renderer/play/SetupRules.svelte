<script lang="ts">
  import { type AnyShape, RULE_SET_IDS, type RuleSetId } from '../../shared/domain';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { t } from '../ui/language.svelte';

  interface Props {
    rules: RuleSetId;
    /** The opponent knows only the standard rules. */
    onlyStandard: boolean;
    onchoose: (rules: RuleSetId) => void;
  }

  const { rules, onlyStandard, onchoose }: Props = $props();

  const PICTURES: Record<RuleSetId, AnyShape[]> = {
    standard: ['scissors'],
    'lizard-spock': ['lizard', 'spock'],
    points: ['rock'],
  };
</script>

<div class="row" role="radiogroup" aria-label={t('ruleSets.which')}>
  {#each RULE_SET_IDS as id (id)}
    <label class="option">
      <input
        type="radio"
        name="rules"
        checked={id === rules}
        disabled={onlyStandard && id !== 'standard'}
        onchange={() => onchoose(id)}
      />
      <span class="picture">
        {#each PICTURES[id] as shape (shape)}<ShapeIcon {shape} />{/each}
      </span>
      <span>{t(`ruleSets.${id}.title`)}<small>{t(`ruleSets.${id}.blurb`)}</small></span>
    </label>
  {/each}
</div>

<style>
  .row {
    gap: var(--gap-s);
    align-items: stretch;
  }
  .option {
    flex: 1 1 12rem;
    justify-content: start;
    padding: 0.2em 0.5em;
  }
  .option:has(:disabled) {
    border-style: dashed;
    box-shadow: none;
    filter: grayscale(1);
    cursor: not-allowed;
  }
  .picture {
    display: flex;
    flex: none;
  }
  small {
    display: block;
    font-weight: 450;
    line-height: 1.1;
  }
</style>
