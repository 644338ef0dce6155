<script lang="ts">
  import type { TeacherView } from '../../shared/contract/teacher';
  import { command } from '../app/calls';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from '../ui/language.svelte';
  import ClassEditor from './ClassEditor.svelte';
  import ListRow from './ListRow.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  type ClassList = TeacherView['classes'][number];

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  let editing = $state.raw<ClassList>();
  let deleting = $state.raw<ClassList>();

  /** In quotes where needed, so that every name reads back as it is. */
  function asList({ pupils }: ClassList): string {
    const cells = pupils.map((name) =>
      /[",;|]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name,
    );
    return cells.join('\n');
  }
</script>

<section class="card stack">
  <h2>{t('teacher.classes.title')}</h2>
  <p>{t('teacher.classes.about')}</p>
  <ul>
    {#each area.view.classes as list (list.id)}
      <ListRow
        name={list.name}
        details={[t('teacher.classes.size', { pupils: list.pupils.length })]}
      >
        <button onclick={() => (editing = list)}>{t('teacher.classes.edit')}</button>
        <button onclick={() => (deleting = list)}>{t('teacher.lessons.delete')}</button>
      </ListRow>
    {/each}
  </ul>
  <button class="primary" onclick={() => (editing = { id: '', name: '', pupils: [] })}>
    {t('teacher.classes.add')}
  </button>
</section>

{#if editing}
  <ClassEditor
    name={editing.name}
    list={asList(editing)}
    onsave={(name, names) =>
      area.report(command('saveClass', { id: editing?.id || undefined, name, names }))}
    onclose={() => (editing = undefined)}
  />
{:else if deleting}
  {const { id, name } = $derived(deleting)}
  <Confirm
    verb={t('teacher.lessons.delete')}
    question={t('teacher.classes.confirmDelete', { name })}
    onconfirm={() => area.report(command('deleteClass', { id }))}
    onclose={() => (deleting = undefined)}
  />
{/if}
