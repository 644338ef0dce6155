<script lang="ts">
  import type { SchoolClass } from '../../shared/contract/class-lists';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from '../ui/language.svelte';
  import ClassEditor from './classes/ClassEditor.svelte';
  import ListRow from './ListRow.svelte';
  import Loading from './Loading.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const saved = new Live('classes');
  const classes = $derived(saved.value ?? []);

  /** With no `list`, a new class. */
  let editing = $state.raw<{ list?: SchoolClass }>();
  let deleting = $state.raw<SchoolClass>();
</script>

<section class="card stack">
  <h2>{t('teacher.classes.title')}</h2>
  <p>{t('teacher.classes.about')}</p>
  <Loading of={saved} />
  <ul>
    {#each classes as list (list.id)}
      <ListRow
        name={list.name}
        details={[t('teacher.classes.size', { pupils: list.pupils.length })]}
      >
        <button onclick={() => (editing = { list })}>{t('teacher.classes.edit')}</button>
        <button onclick={() => (deleting = list)}>{t('teacher.lessons.delete')}</button>
      </ListRow>
    {/each}
  </ul>
  <button class="primary" onclick={() => (editing = {})}>{t('teacher.classes.add')}</button>
</section>

{#if editing}
  <ClassEditor
    original={editing.list}
    otherClasses={classes.filter(({ id }) => id !== editing?.list?.id)}
    onsaved={(reply) => ((editing = undefined), (area.reply = reply))}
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
