<script lang="ts">
  import type { SchoolClass, UnsavedClass } from '../../shared/contract/class-lists';
  import { printPictureCards } from '../access';
  import { query } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import { t } from '../ui/language.svelte';
  import ClassEditor from './classes/ClassEditor.svelte';
  import DeleteClass from './classes/DeleteClass.svelte';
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
  let editing = $state.raw<{ list?: SchoolClass; unsaved?: UnsavedClass }>();
  let deleting = $state.raw<SchoolClass>();

  const hasClasses = $derived(saved.value !== undefined);
  $effect(() => {
    if (hasClasses) void reopenUnsaved();
  });

  async function reopenUnsaved(): Promise<void> {
    const reply = await query('unsavedClass');
    if (!reply.ok) area.reply = reply;
    else if (reply.value) {
      const unsaved = reply.value;
      const list = unsaved.original;
      // The class may have been deleted on another computer meanwhile.
      if (!list || classes.some(({ id }) => id === list.id)) editing ??= { list, unsaved };
      else closeEditor();
    }
  }

  function closeEditor(): void {
    editing = undefined;
    void query('keepUnsavedClass');
  }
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
        <button onclick={() => area.report(printPictureCards(list))}>{t('picture.cards')}</button>
        <button onclick={() => (deleting = list)}>{t('teacher.lessons.delete')}</button>
      </ListRow>
    {/each}
  </ul>
  <button class="primary" onclick={() => (editing = {})}>{t('teacher.classes.add')}</button>
</section>

{#if editing}
  <ClassEditor
    original={editing.list}
    unsaved={editing.unsaved}
    otherClasses={classes.filter(({ id }) => id !== editing?.list?.id)}
    onsaved={(reply) => (closeEditor(), (area.reply = reply))}
    onclose={closeEditor}
  />
{:else if deleting}
  <DeleteClass {area} list={deleting} onclose={() => (deleting = undefined)} />
{/if}
