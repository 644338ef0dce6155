<script lang="ts">
  import type { Token } from '../../shared/code';

  interface Props {
    tokens: readonly Token[];
    line?: number;
  }

  const { tokens, line }: Props = $props();

  // A line that wraps goes on under its own indent, which means something in Python.
  const indent = $derived(tokens[0]?.text.search(/[^ ]|$/) ?? 0);
</script>

{#if line}<span class="line">{line}</span>{/if}
<code style:--hang="{indent + 2}ch">
  {#each tokens as { text, kind }, index (index)}<span class={kind}>{text}</span>{/each}
</code>

<style>
  .line,
  code {
    color: var(--code-text);
    font: 0.73rem / 1.5 var(--code-font);
    text-align: left;
  }
  .line {
    flex: none;
    width: 3ch;
    margin-right: 1ch;
    color: #c8c3ee;
    text-align: right;
  }
  code {
    flex: 1;
    min-width: 0;
    padding-left: min(var(--hang), 40cqw);
    text-indent: calc(-1 * min(var(--hang), 40cqw));
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }
  .comment {
    color: #c8c3ee;
    font-style: italic;
  }
  .string {
    color: var(--win);
  }
  .number {
    color: var(--rock);
  }
  .keyword {
    color: var(--scissors);
    font-weight: bold;
  }
  .call {
    color: var(--paper);
  }
</style>
