<script lang="ts">
  import type { RoomStatus } from '../../../shared/contract/room';
  import { t, text } from '../../ui/language.svelte';

  interface Props {
    status?: RoomStatus;
  }

  const { status }: Props = $props();
</script>

{#if status?.path}
  <strong class="path"><bdi>{status.path}</bdi></strong>
  {#if status.role !== 'needsKey'}
    <p class="card tinted" data-tint={status.problem ? 'loss' : 'win'} aria-live="polite">
      <strong>
        {status.problem
          ? text(status.problem)
          : t('teacher.room.computers', { computers: status.computers })}
      </strong>
      {t(status.behind ? 'teacher.room.behind' : 'teacher.room.upToDate')}
    </p>
  {/if}
{/if}

<style>
  .path,
  p {
    overflow-wrap: anywhere;
  }
</style>
