<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import {
    type Condition,
    type Look,
    type Play,
    ROBOT_LIMITS,
    type Rule,
  } from '../../../shared/robots';
  import { query } from '../../app/calls';
  import { focusHome, rescueFocus } from '../../input/focus';
  import { isUndo } from '../../input/keys';
  import { announce } from '../../ui/announcer.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/language.svelte';
  import Glyph from '../Glyph.svelte';
  import IfLabel from '../IfLabel.svelte';
  import IfPicker from './IfPicker.svelte';
  import { ANY_SHAPE, type Part, partsOf, swapPart } from '../parts';
  import PlayLabel from '../PlayLabel.svelte';
  import PlayPicker from './PlayPicker.svelte';
  import { ruleWords } from '../words';
  import RuleRow from './RuleRow.svelte';

  interface Props {
    rules: Rule[];
    look: Look;
    canUndo: boolean;
    onchange: (rules: Rule[]) => void;
    onundo: () => void;
    /** The robot's name, which goes one Tab before "Add a rule". */
    name: Snippet;
  }

  const { rules, look, canUndo, onchange, onundo, name }: Props = $props();

  /** The open question. A new rule is asked both, and its place is the one after the last. */
  let asking = $state.raw<{
    about: 'if' | 'play';
    place: number;
    part?: Part;
    condition?: Condition;
  }>();
  let unreachable = $state.raw<number[]>([]);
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
    if (!asked) {
      asking = { about: 'play', place, condition };
      flushSync();
      return focusHome();
    }
    const rule = { ...asked, if: condition };
    onchange(rules.with(place, rule));
    close();
    focusRule(place, 'button');
    announce(ruleWords(rule, place));
  }

  function pickPlay(place: number, play: Play): void {
    const condition = asking?.condition;
    // Below a rule with no `if`, a new one would hardly ever get its turn.
    const catchAll =
      partsOf(condition).length > 0 ? rules.findIndex((rule) => partsOf(rule.if).length === 0) : -1;
    const rule = { if: asked ? asked.if : condition, play };
    const at = asked || catchAll < 0 ? place : catchAll;
    onchange(rules.toSpliced(at, asked ? 1 : 0, rule));
    close();
    flushSync();
    announce(ruleWords(rule, at));
  }

  function move(from: number, to: number): void {
    if (!rules[to]) return;
    onchange(rules.toSpliced(from, 1).toSpliced(to, 0, rules[from] as Rule));
    focusRule(to, `[data-move=${to < from ? 'up' : 'down'}]`);
    announce(t('rule.moved', { number: to + 1 }));
  }

  function remove(place: number): void {
    onchange(rules.toSpliced(place, 1));
    flushSync();
    addButton.focus();
    announce(t('rule.removed', { number: place + 1 }));
  }

  function undo(): void {
    if (!canUndo) return;
    onundo();
    flushSync();
    rescueFocus();
    announce(t('robots.undone'));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isUndo(event) || (event.target as Element).matches('input:not([type])')) return;
    event.preventDefault();
    undo();
  }

  $effect(() => {
    void query('unreachableRules', { rules }).then(
      (reply) => reply.ok && (unreachable = reply.value),
    );
  });
</script>

<svelte:window {onkeydown} />

<div class="row tools">
  {@render name()}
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
  <button aria-disabled={!canUndo} onclick={undo}><Glyph name="last" />{t('robots.undo')}</button>
</div>
<h2>{t('rule.how')}</h2>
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

{#if asking}
  <!-- One dialog for both questions. A screen reader misses one that opens as another closes. -->
  <Dialog title={t(asking.about === 'if' ? 'rule.askIf' : 'rule.askPlay')} onclose={close}>
    {#if asking.about === 'if'}
      <IfPicker
        {look}
        current={asking.part}
        joined={partsOf(asked?.if).length > (asking.part ? 1 : 0)}
        onpick={(part) => asking && pickIf(asking.place, part)}
        onclose={close}
      />
    {:else}
      <PlayPicker
        {look}
        current={asked?.play}
        onpick={(play) => asking && pickPlay(asking.place, play)}
        onclose={close}
      />
    {/if}
  </Dialog>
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
  }
  .tools {
    gap: var(--gap-s);
    margin-bottom: var(--gap-s);
    font-size: 1.15rem;
  }
  [aria-disabled='true'] {
    opacity: 0.6;
  }
</style>
