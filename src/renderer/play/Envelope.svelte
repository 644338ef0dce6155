<script lang="ts">
  import type { AnyShape } from '../../shared/domain';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { t } from '../ui/language.svelte';

  interface Props {
    /** What was inside, once it is open. */
    shape?: AnyShape;
    /** Changes with each new pick, which then pops in. */
    digest?: string;
    onclick: () => void;
  }

  const { shape, digest, onclick }: Props = $props();
</script>

<button
  class="envelope"
  aria-label={t('seal.sealed')}
  title={t('seal.sealed')}
  aria-haspopup="dialog"
  {onclick}
>
  {#key digest}
    <span class={['picture', { open: shape }]} aria-hidden="true">
      <svg viewBox="0 0 100 64">
        <rect class="back" x="3" y="3" width="94" height="58" rx="5" />
        {#if shape}<path class="flap" d="M4 4 50-26 96 4Z" />{/if}
      </svg>
      {#if shape}<span class="letter tinted" data-tint={shape}><ShapeIcon {shape} /></span>{/if}
      <svg viewBox="0 0 100 64">
        <path d="M3 5 50 38 97 5V56q0 5-5 5H8q-5 0-5-5Z" />
        {#if !shape}
          <path d="M4 4 50 40 96 4Z" />
          <circle cx="50" cy="36" r="11" />
        {/if}
      </svg>
    </span>
  {/key}
</button>

<style>
  button {
    flex: none;
    align-items: end;
    padding: 0;
    border: 0;
    border-radius: var(--gap-s);
    background: none;
    box-shadow: none;
    font-size: min(var(--unit), 2.8cqw);
  }
  .picture {
    position: relative;
    width: 3.6em;
    height: 2.3em;
  }
  .picture:not(.open) {
    animation: pop 250ms;
  }

  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: #fffaf0;
    stroke: var(--ink);
    stroke-width: 4;
    stroke-linejoin: round;
  }

  .back,
  .flap {
    fill: #e9d6a8;
  }
  .flap {
    transform-origin: 0 4px;
    animation: lift 140ms;
  }
  circle {
    fill: #f2545b;
  }

  .letter {
    --icon: 2em;
    --icon-skin: white;
    position: absolute;
    inset: -1.2em 0.55em 0.3em;
    border: 0.12em solid;
    border-radius: 0.3em;
    text-align: center;
    animation: rise 240ms ease-out;
  }

  @keyframes lift {
    from {
      scale: 1 0;
    }
  }
  @keyframes rise {
    from {
      translate: 0 0.6em;
      scale: 1 0.6;
    }
  }
</style>
