<script lang="ts">
  import type { Reply } from '../../../shared/contract';
  import type { SchoolClass } from '../../../shared/contract/class-lists';
  import type { Message } from '../../../shared/i18n';
  import { command } from '../../app/calls';
  import { Live } from '../../app/live.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { language, t, text } from '../../ui/language.svelte';
  import Loading from '../Loading.svelte';
  import type { TeacherStore } from '../teacher-store.svelte';

  interface Props {
    area: TeacherStore;
    list: SchoolClass;
    onclose: () => void;
  }

  const { area, list, onclose }: Props = $props();
  const id = $props.id();

  const deletion = new Live('classDeletion', () => ({ id: list.id }));
  let backup = $state.raw<Reply<Message>>();
  let isSaving = $state(false);

  function listOf(names: string[]): string {
    const { locale } = language.translator;
    return new Intl.ListFormat(locale).format(names.toSorted(new Intl.Collator(locale).compare));
  }

  async function saveBackup(): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    backup = await command('saveBackup');
    isSaving = false;
  }

  function confirm(): void {
    const request = { id: list.id };
    onclose();
    void area.work('deleteClass', request).then((said) => area.say(said));
  }
</script>

<Dialog title={t('year.title', { name: list.name })} {onclose}>
  <Loading of={deletion} />
  <div class="stack" {id}>
    {#if deletion.value}
      {const { lessons, rounds, leaving, staying } = $derived(deletion.value)}
      <p>{area.deletionQuestion(t('year.goes', { lessons, rounds }))}</p>
      {#if leaving.length > 0}
        <p><strong>{t('year.leaving', { count: leaving.length })}</strong> {listOf(leaving)}</p>
      {/if}
      {#if staying.length > 0}<p><strong>{t('year.staying')}</strong> {listOf(staying)}</p>{/if}
    {/if}
    <p>{t('year.backup')}</p>
  </div>
  <p role="status" class={{ problem: backup?.ok === false, spoken: !backup && !isSaving }}>
    {#if isSaving}{t('teacher.working')}
    {:else if backup}{text(backup.ok ? backup.value : backup.problem)}{/if}
  </p>
  <div class="row">
    <button aria-describedby={id} onclick={onclose} data-home>{t('cancel')}</button>
    <button onclick={saveBackup}>{t('teacher.room.backup')}</button>
    <!-- A backup that is still being written would lose what is deleted meanwhile. -->
    <button
      class="tinted"
      data-tint="loss"
      disabled={isSaving || !deletion.value}
      onclick={confirm}
    >
      {t('year.delete')}
    </button>
  </div>
</Dialog>
