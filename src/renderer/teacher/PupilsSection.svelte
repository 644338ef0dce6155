<script lang="ts">
  import type { PupilSummary } from '../../shared/contract/lessons';
  import { foldLoosely } from '../../shared/folding';
  import { command } from '../app/calls';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { language, t } from '../ui/language.svelte';
  import TextField from '../ui/TextField.svelte';
  import Choice from './Choice.svelte';
  import ClassLists from './ClassLists.svelte';
  import ListRow from './ListRow.svelte';
  import { liveList } from './live-list.svelte';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const MOST_SHOWN = 40;

  // svelte-ignore state_referenced_locally (there is only ever one area)
  const known = liveList(area, 'pupils');
  let typed = $state('');
  let everywhere = $state(true);
  let erasing = $state.raw<{ name: string; id?: string }>();
  let merging = $state.raw<PupilSummary>();
  let into = $state<string>();

  const pupils = $derived.by(() => {
    const { compare } = new Intl.Collator(language.translator.locale, { numeric: true });
    return (known.value ?? []).toSorted((a, b) => compare(a.name, b.name));
  });
  const fitting = $derived(
    pupils.filter(({ name }) => foldLoosely(name).includes(foldLoosely(typed))),
  );
  const others = $derived(pupils.filter(({ id }) => id !== merging?.id));

  function askToMerge(pupil: PupilSummary): void {
    merging = pupil;
    // A mistyped name usually sorts right beside the real one.
    into = others[Math.max(0, pupils.indexOf(pupil) - 1)]?.id;
  }

  function merge(event: SubmitEvent): void {
    event.preventDefault();
    if (merging && into) void area.report(command('mergePupil', { id: merging.id, into }));
    merging = undefined;
  }
</script>

<div class="columns">
  <div class="stack">
    <ClassLists {area} />
    <section class="card stack">
      <h2>{t('teacher.lessons.namesTitle')}</h2>
      <Setting {area} key="storeNames" label={t('teacher.lessons.storeNames')} />
      <small class="path">{t('teacher.lessons.folder', { path: area.view.dataFolder })}</small>
    </section>
  </div>
  <section class="card stack">
    <h2>{t('teacher.sections.classes')}</h2>
    <form class="row" onsubmit={(event) => (event.preventDefault(), (erasing = { name: typed }))}>
      <TextField
        aria-label={t('teacher.lessons.pupil')}
        placeholder={t('teacher.lessons.pupil')}
        required
        pattern=".*\S.*"
        bind:value={typed}
      />
      <button>{t('teacher.lessons.erase')}</button>
    </form>
    <label>
      <input type="checkbox" bind:checked={everywhere} />
      {t('teacher.lessons.everywhere')}
    </label>
    <ul>
      {#each fitting.slice(0, MOST_SHOWN) as pupil (pupil.id)}
        {const { id, name, className, rounds, merged } = $derived(pupil)}
        <ListRow {name} details={[className, t('results.rounds', { rounds })]}>
          {#if merged}
            <button onclick={() => area.report(command('mergePupil', { id }))}>
              {t('teacher.pupils.unmerge')}
            </button>
          {/if}
          {#if pupils.length > 1}
            <button onclick={() => askToMerge(pupil)}>{t('teacher.pupils.merge')}</button>
          {/if}
          <button onclick={() => (erasing = { id, name })}>{t('teacher.pupils.erase')}</button>
        </ListRow>
      {/each}
    </ul>
    {#if fitting.length > MOST_SHOWN}<small>{t('teacher.pupils.more')}</small>{/if}
  </section>
</div>

{#if erasing}
  {const who = $derived(erasing)}
  <Confirm
    verb={t('teacher.lessons.erase')}
    question={t(everywhere ? 'teacher.lessons.confirmEraseAll' : 'teacher.lessons.confirmErase', {
      name: who.name,
    })}
    onconfirm={() => (area.report(command('erasePupil', { ...who, everywhere })), (typed = ''))}
    onclose={() => (erasing = undefined)}
  />
{:else if merging}
  <Dialog title={t('teacher.pupils.merge')} onclose={() => (merging = undefined)}>
    <form class="stack" onsubmit={merge}>
      <Choice
        label={t('teacher.pupils.mergeInto', { name: merging.name })}
        options={others.map(({ id, name, className }) => [
          id,
          className ? `${name} (${className})` : name,
        ])}
        bind:value={into}
      />
      <button class="primary">{t('teacher.pupils.merge')}</button>
      <button type="button" onclick={() => (merging = undefined)}>{t('cancel')}</button>
    </form>
  </Dialog>
{/if}

<style>
  form.row > :global(input) {
    flex: 1 1 8rem;
  }
  .path {
    user-select: text;
  }
</style>
