<script lang="ts">
  import type { AnyShape, Outcome } from '../../shared/domain';

  interface Props {
    tint: AnyShape | Outcome;
    share: number;
    /** Where the mark goes. */
    chance: number;
  }

  const { tint, share, chance }: Props = $props();
</script>

<div dir="ltr" data-tint={tint} style:--chance="{100 * chance}%">
  <i style:width="{100 * share}%"></i>
</div>

<style>
  div {
    position: relative;
    height: 0.95em;
    border-radius: 0.25em;
    background: var(--faint);
    forced-color-adjust: none;
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--tint);
    outline: 0.08em solid var(--ink);
    outline-offset: -0.08em;
  }
  div::after {
    content: '';
    position: absolute;
    inset-block: -0.15em;
    inset-inline-start: var(--chance);
    border-inline-start: 0.14em solid var(--text);
  }
</style>
