<!-- A choice with its tick or cross. With no `isRight`, it has neither. -->
<script lang="ts">
  import { t } from '../../ui/language.svelte';

  interface Props {
    words: string;
    isRight?: boolean;
  }

  const { words, isRight }: Props = $props();
</script>

{#if isRight !== undefined}
  <b
    class="tinted"
    data-tint={isRight ? 'win' : 'loss'}
    role="img"
    aria-label={t(isRight ? 'marks.right' : 'marks.wrong')}
  >
    {isRight ? '✓' : '✗'}
  </b>
{/if}
{words}

<style>
  b {
    padding-inline: 0.3em;
    border-radius: 0.3em;
  }
</style>
