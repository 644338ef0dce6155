<script lang="ts">
  import type { Reply } from '../../shared/contract';
  import type { Message } from '../../shared/i18n';
  import { text } from './language.svelte';

  interface Props {
    reply?: Reply<Message | undefined>;
  }

  const { reply }: Props = $props();

  const said = $derived(reply && (reply.ok ? reply.value : reply.problem));
</script>

<div role="status">
  {#key reply}
    {#if said}<p class="card tinted" data-tint={reply?.ok ? 'win' : 'loss'}>{text(said)}</p>{/if}
  {/key}
</div>

<style>
  div {
    position: sticky;
    z-index: 2;
    bottom: calc(var(--gap-s) + var(--keyboard));
    margin-top: auto;
    font-size: 1.15rem;
    font-weight: 600;
    white-space: pre-line;
  }
  /* The message must not cover what has focus. */
  :global(html:has([role='status'] > .card)) {
    scroll-padding-bottom: calc(5rem + var(--keyboard));
  }
</style>
