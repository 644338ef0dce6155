<script lang="ts">
  import type { FolderStatus } from '../../../shared/contract/lessons';
  import { t, text } from '../../ui/language.svelte';

  interface Props {
    path: string;
    status?: FolderStatus;
  }

  const { path, status }: Props = $props();
</script>

<strong class="path"><bdi>{status?.path ?? path}</bdi></strong>
{#if status}
  <p class="card tinted" data-tint={status.problem ? 'loss' : 'win'} aria-live="polite">
    <strong>
      {status.problem
        ? text(status.problem)
        : t('teacher.room.computers', { computers: status.computers })}
    </strong>
    {t(status.behind ? 'teacher.room.behind' : 'teacher.room.upToDate')}
  </p>
{/if}

<style>
  .path,
  p {
    overflow-wrap: anywhere;
  }
</style>
