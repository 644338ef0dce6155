<script lang="ts">
  import { type Answer, CARDS, isCard } from '../../shared/answers';
  import type { RuleSetId } from '../../shared/domain';
  import { RUNG_LOOKS } from '../../shared/robots';
  import { prizeFor, ruleSet } from '../../shared/rule-sets';
  import type { LadderBoard } from '../../shared/view';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/language.svelte';
  import RobotFace from '../ui/RobotFace.svelte';

  interface Props {
    value: Answer;
    ladder?: LadderBoard;
    rules?: RuleSetId;
    /** What to press or type for it. */
    key: string;
    needsEnter: boolean;
    lit: boolean;
    onclick: () => void;
  }

  const { value, ladder, rules, key, needsEnter, lit, onclick }: Props = $props();

  const TINTS: Partial<Record<Answer, string>> = {
    yes: 'win',
    no: 'loss',
    quit: 'loss',
    next: 'win',
    again: 'draw',
    back: 'draw',
  };
</script>

<button
  type="button"
  class={{ tinted: !isCard(value) }}
  data-tint={TINTS[value] ?? value}
  data-lit={lit || undefined}
  {onclick}
>
  {#if isCard(value)}
    {const card = $derived(ladder?.cards?.[CARDS.indexOf(value)])}
    {#await import('../robots') then { RuleRows }}
      {#if ladder && card}<RuleRows rules={card} look={RUNG_LOOKS[ladder.rung]} />{/if}
    {/await}
  {:else if value === 'next'}
    {const next = $derived(ladder?.next)}
    {#if next}<RobotFace look={next.look} />{t('ladder.next', { name: next.name })}{/if}
  {:else if value === 'yes' || value === 'again' || value === 'no' || value === 'quit' || value === 'back'}
    <span class="sign">
      <Icon name={value === 'yes' || value === 'again' ? 'again' : 'leave'} />
    </span>
    {t(`answers.${value}`)}
  {:else}
    <ShapeIcon shape={value} />
    <span class="name">
      {t(`shapes.${value}`)}
      {#if ruleSet(rules).prizes}<small>
          {t('match.points', { points: prizeFor(value, rules) })}
        </small>{/if}
    </span>
  {/if}
  <span class="keys" aria-hidden="true">
    <kbd>{key}</kbd>
    {#if needsEnter}<kbd><Icon name="enter" /></kbd>{/if}
  </span>
</button>

<style>
  button {
    --icon: calc(0.8 * var(--choice-height));
    --face: var(--icon);
    --icon-skin: white;
    flex: 1 1 auto;
    gap: 0.3em;
    min-width: min-content;
    min-height: var(--choice-height);
    padding: 0.1em 0.3em;
    overflow-wrap: normal;
    font-size: var(--choice-size);
  }
  :global(.five) > button {
    flex-wrap: wrap;
    row-gap: 0;
  }
  :global(.five) .name {
    flex-basis: 100%;
    order: 1;
    line-height: 1.1;
  }
  small {
    display: block;
    font-size: 0.7em;
    line-height: 1;
  }
  .sign {
    display: flex;
    font-size: 1.3em;
  }
  .keys {
    display: flex;
    flex: none;
    gap: 0.15em;
    direction: ltr;
    font-size: 0.75em;
  }
  kbd {
    padding-inline: 0.25em;
  }
  kbd :global(svg) {
    width: 0.9em;
    height: 0.9em;
  }
  [data-lit] {
    outline: 0.22rem solid var(--text);
    outline-offset: 0.12rem;
    translate: 0 -0.15rem;
  }
  [data-lit]:focus-visible {
    outline-color: var(--focus);
  }
</style>
