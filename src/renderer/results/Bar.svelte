<script lang="ts">
  import type { AnyShape, Outcome } from '../../shared/domain';

  interface Props {
    tint: AnyShape | Outcome;
    share: number;
    /** Where the mark goes, if there is one. */
    chance?: number;
  }

  const { tint, share, chance }: Props = $props();
</script>

<div dir="ltr" data-tint={tint}>
  {#if share > 0}<i style:width="{100 * share}%"></i>{/if}
  {#if chance !== undefined}<span style:inset-inline-start="{100 * chance}%"></span>{/if}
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
  span {
    position: absolute;
    inset-block: -0.15em;
    border-inline-start: 0.14em solid var(--text);
  }
</style>
