<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import { text } from './language.svelte';

  interface Props {
    reply?: Reply<Message | undefined>;
  }

  const { reply }: Props = $props();

  const said = $derived(reply && (reply.ok ? reply.value : reply.problem));

  /**
   * A new message floats over the page, so that it is seen. At the next key, click or scroll it drops
   * to the foot of the page, where it covers nothing and can still be read.
   */
  let seen = $state.raw<Props['reply']>();
  const moveOn = (): void => void (seen = reply);
</script>

<svelte:window
  onkeydowncapture={moveOn}
  onclickcapture={moveOn}
  onwheel={moveOn}
  ontouchmove={moveOn}
/>

<div role="status" class={{ floating: seen !== reply }}>
  {#key reply}
    {#if said}<p class="card tinted" data-tint={reply?.ok ? 'win' : 'loss'}>{text(said)}</p>{/if}
  {/key}
</div>

<style>
  div {
    margin-top: auto;
    font-size: 1.15rem;
    font-weight: 600;
    white-space: pre-line;
  }
  .floating {
    position: sticky;
    z-index: 2;
    bottom: calc(var(--gap-s) + var(--keyboard));
  }
  /* The message must not cover what has focus. */
  :global(html:has([role='status'].floating > .card)) {
    scroll-padding-bottom: calc(5rem + var(--keyboard));
  }
</style>
