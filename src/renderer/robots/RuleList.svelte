<script lang="ts">
  import type { Character, Rule } from '../../shared/robots';
  import { t } from '../ui/language.svelte';
  import Glyph from './Glyph.svelte';
  import IfLabel from './IfLabel.svelte';
  import { partsOf } from './parts';
  import PlayLabel from './PlayLabel.svelte';

  interface Props {
    rules: readonly Rule[];
    look: Character['look'];
    /** The place of the rule to light up. */
    lit?: number;
  }

  const { rules, look, lit }: Props = $props();

  /** Scrolls the list alone, never the page. */
  function keepInView(item: HTMLElement): void {
    const list = item.parentElement as HTMLElement;
    const { offsetTop, offsetHeight } = item;
    list.scrollTop = Math.min(
      offsetTop,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    );
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list scrolls) -->
<ol aria-label={t('rule.list')} tabindex="0">
  {#each rules as rule, place (place)}
    <li
      class={['card', { primary: place === lit }]}
      aria-current={place === lit}
      {@attach place === lit && keepInView}
    >
      <span class="if">
        {#each partsOf(rule.if) as part (part.key)}<IfLabel {part} {look} />{:else}<IfLabel
            {look}
            late={place > 0}
          />{/each}
      </span>
      <Glyph name="then" />
      <PlayLabel play={rule.play} {look} />
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    gap: 0.25rem;
    align-content: start;
    overflow-y: auto;
  }
  li {
    display: grid;
    grid-template-columns: 2fr auto 3fr;
    gap: var(--gap-s);
    align-items: center;
    padding: 0.15rem var(--gap-s);
  }
  .if {
    display: grid;
  }
</style>
