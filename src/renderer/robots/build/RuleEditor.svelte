<script lang="ts">
  import { flushSync } from 'svelte';
  import {
    type Condition,
    type Look,
    type Play,
    ROBOT_LIMITS,
    type Rule,
  } from '../../../shared/robots';
  import { query } from '../../app/calls';
  import { t } from '../../ui/language.svelte';
  import Glyph from '../Glyph.svelte';
  import IfLabel from '../IfLabel.svelte';
  import IfPicker from './IfPicker.svelte';
  import { ANY_SHAPE, type Part, partsOf, swapPart } from '../parts';
  import PlayLabel from '../PlayLabel.svelte';
  import PlayPicker from './PlayPicker.svelte';
  import RuleRow from './RuleRow.svelte';

  interface Props {
    rules: Rule[];
    look: Look;
    onchange: (rules: Rule[]) => void;
  }

  const { rules, look, onchange }: Props = $props();

  /** The open question. A new rule is asked both, and its place is the one after the last. */
  let asking = $state.raw<{
    about: 'if' | 'play';
    place: number;
    part?: Part;
    condition?: Condition;
  }>();
  let unreachable = $state.raw<number[]>([]);
  let moved = $state('');
  let list: HTMLElement;
  let addButton: HTMLElement;

  const asked = $derived(asking && rules[asking.place]);
  const close = (): void => (asking = undefined);

  function focusRule(place: number, selector: string): void {
    flushSync();
    list.children[place]?.querySelector<HTMLElement>(selector)?.focus();
  }

  function pickIf(place: number, part?: Part): void {
    const condition = swapPart(asked?.if, asking?.part, part);
    if (!asked) return void (asking = { about: 'play', place, condition });
    onchange(rules.with(place, { ...asked, if: condition }));
    close();
    focusRule(place, 'button');
  }

  function pickPlay(place: number, play: Play): void {
    const condition = asking?.condition;
    // Below a rule with no `if`, a new one would hardly ever get its turn.
    const catchAll =
      partsOf(condition).length > 0 ? rules.findIndex((rule) => partsOf(rule.if).length === 0) : -1;
    if (asked) onchange(rules.with(place, { ...asked, play }));
    else onchange(rules.toSpliced(catchAll < 0 ? place : catchAll, 0, { if: condition, play }));
    close();
  }

  function move(from: number, to: number): void {
    if (!rules[to]) return;
    onchange(rules.toSpliced(from, 1).toSpliced(to, 0, rules[from] as Rule));
    moved = t('rule.moved', { number: to + 1 });
    focusRule(to, `[data-move=${to < from ? 'up' : 'down'}]`);
  }

  function remove(place: number): void {
    onchange(rules.toSpliced(place, 1));
    flushSync();
    addButton.focus();
  }

  $effect(() => {
    void query('unreachableRules', { rules }).then(
      (reply) => reply.ok && (unreachable = reply.value),
    );
  });
</script>

<div>
  <ol aria-label={t('rule.list')} bind:this={list}>
    {#each rules as rule, place (place)}
      <RuleRow
        {rule}
        {look}
        {place}
        count={rules.length}
        unreachable={unreachable.includes(place)}
        onif={(part) => (asking = { about: 'if', place, part })}
        onplay={() => (asking = { about: 'play', place })}
        onmove={(to) => move(place, to)}
        ondelete={() => remove(place)}
      />
    {/each}
  </ol>
  {#if !unreachable.includes(rules.length)}
    <p class="last">
      <IfLabel {look} late={rules.length > 0} /><Glyph name="then" /><PlayLabel
        play={ANY_SHAPE}
        {look}
      />
    </p>
  {/if}
</div>
<button
  class="add"
  disabled={rules.length >= ROBOT_LIMITS.rules}
  onclick={() => (asking = { about: 'if', place: rules.length })}
  bind:this={addButton}
>
  {#if rules.length < ROBOT_LIMITS.rules}<Glyph name="plus" />{t('rule.add')}{:else}{t(
      'robots.tooManyRules',
      { most: ROBOT_LIMITS.rules },
    )}{/if}
</button>
<p class="spoken" role="status">{moved}</p>

{#if asking?.about === 'if'}
  <IfPicker
    {look}
    current={asking.part}
    joined={partsOf(asked?.if).length > (asking.part ? 1 : 0)}
    onpick={(part) => asking && pickIf(asking.place, part)}
    onclose={close}
  />
{:else if asking}
  <PlayPicker
    {look}
    current={asked?.play}
    onpick={(play) => asking && pickPlay(asking.place, play)}
    onclose={close}
  />
{/if}

<style>
  .last {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    align-items: center;
    justify-content: center;
    padding: 0.3rem;
    border: var(--border);
    border-style: dotted;
    border-radius: var(--radius);
    font-size: 0.9rem;
  }
  .add {
    border-color: var(--ink);
    background: var(--win);
    color: var(--ink);
    font-size: 1.3rem;
  }
</style>
