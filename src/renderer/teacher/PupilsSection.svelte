<script lang="ts">
  import type { PupilSummary } from '../../shared/contract/pupils';
  import { foldLoosely } from '../../shared/folding';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { language, t } from '../ui/language.svelte';
  import TextField from '../ui/TextField.svelte';
  import ClassLists from './ClassLists.svelte';
  import ListRow from './ListRow.svelte';
  import Loading from './Loading.svelte';
  import MatchesDialog from './MatchesDialog.svelte';
  import PupilChoice from './PupilChoice.svelte';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const MOST_SHOWN = 40;

  const known = new Live('pupils');
  let typed = $state('');
  let everywhere = $state(true);
  let erasing = $state.raw<{ name: string; id?: string }>();
  let merging = $state.raw<PupilSummary>();
  let showing = $state.raw<PupilSummary>();

  const pupils = $derived.by(() => {
    const { compare } = new Intl.Collator(language.translator.locale, { numeric: true });
    return (known.value ?? []).toSorted((a, b) => compare(a.name, b.name));
  });
  const fitting = $derived(
    pupils.filter(({ name }) => foldLoosely(name).includes(foldLoosely(typed))),
  );

  function detailsOf({
    className,
    rounds,
    robots,
    stars,
    otherNames,
  }: PupilSummary): (string | undefined)[] {
    return [
      className,
      t('results.rounds', { rounds }),
      robots > 0 ? t('teacher.pupils.robots', { robots }) : undefined,
      stars > 0 ? t('teacher.pupils.stars', { stars }) : undefined,
      otherNames.length > 0
        ? t('teacher.pupils.also', { names: otherNames.join(', ') })
        : undefined,
    ];
  }

  function merge(id: string, into: Pick<PupilSummary, 'id' | 'name'>): void {
    void area.report(command('mergePupil', { id, into }));
    merging = undefined;
  }
</script>

<div class="columns">
  <div class="stack">
    <ClassLists {area} />
    <section class="card stack">
      <h2>{t('teacher.lessons.namesTitle')}</h2>
      <Setting {area} key="storeNames" label={t('teacher.lessons.storeNames')} />
      {#if area.view.classFolder}<small>{t('teacher.lessons.namesInRoom')}</small>{/if}
      <small class="path">{t('teacher.lessons.folder', { path: area.view.dataFolder })}</small>
    </section>
  </div>
  <section class="card stack">
    <div class="row">
      <h2>{t('teacher.sections.classes')}</h2>
      <Loading of={known} />
    </div>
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
        {const { id, name, merged } = $derived(pupil)}
        <ListRow {name} details={detailsOf(pupil)}>
          <button onclick={() => (showing = pupil)}>{t('teacher.pupils.matches')}</button>
          {#if merged}
            <button onclick={() => area.report(command('mergePupil', { id }))}>
              {t('teacher.pupils.unmerge')}
            </button>
          {/if}
          {#if pupils.length > 1}
            <button onclick={() => (merging = pupil)}>{t('teacher.pupils.merge')}</button>
          {/if}
          <button onclick={() => (erasing = { id, name })}>{t('teacher.lessons.delete')}</button>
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
    question={area.deletionQuestion(
      t(everywhere ? 'teacher.lessons.confirmEraseAll' : 'teacher.lessons.confirmErase', {
        name: who.name,
      }),
    )}
    onconfirm={() => (area.report(command('erasePupil', { ...who, everywhere })), (typed = ''))}
    onclose={() => (erasing = undefined)}
  />
{:else if merging}
  {const { id, name } = $derived(merging)}
  <Dialog title={t('teacher.pupils.merge')} onclose={() => (merging = undefined)}>
    <PupilChoice
      label={t('teacher.pupils.mergeInto', { name })}
      verb={t('teacher.pupils.merge')}
      {pupils}
      from={id}
      onchoose={(into) => merge(id, into)}
      oncancel={() => (merging = undefined)}
    />
  </Dialog>
{:else if showing}
  <MatchesDialog pupil={showing} everybody={pupils} onclose={() => (showing = undefined)} />
{/if}

<style>
  form.row > :global(input) {
    flex: 1 1 12rem;
  }
  .path {
    user-select: text;
  }
</style>
