<script lang="ts">
  import type { PupilSummary } from '../../shared/contract/pupils';
  import { foldLoosely } from '../../shared/folding';
  import { Live } from '../app/live.svelte';
  import { t } from '../ui/language.svelte';
  import TextField from '../ui/TextField.svelte';
  import ClassLists from './ClassLists.svelte';
  import ListRow from './ListRow.svelte';
  import Loading from './Loading.svelte';
  import { detailsOf, inNameOrder } from './pupil-details';
  import PupilDialog from './PupilDialog.svelte';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const MAX_SHOWN = 40;

  const known = new Live('pupils');
  let typed = $state('');
  let opened = $state.raw<PupilSummary>();

  const pupils = $derived(inNameOrder(known.value));
  const found = $derived(
    pupils.filter(({ name, className = '', otherNames }) =>
      [name, className, ...otherNames].some((each) =>
        foldLoosely(each).includes(foldLoosely(typed)),
      ),
    ),
  );

  function openOnlyPupil(event: SubmitEvent): void {
    event.preventDefault();
    if (found.length === 1) opened = found[0];
  }
</script>

<div class="columns">
  <div class="stack">
    <ClassLists {area} />
    <section class="card stack">
      <h2>{t('teacher.lessons.namesTitle')}</h2>
      <Setting {area} key="storeNames" label={t('teacher.lessons.storeNames')} />
      {#if area.view.classFolder}<small>{t('teacher.lessons.namesInRoom')}</small>{/if}
    </section>
  </div>
  <section class="card stack">
    <div class="row">
      <h2>{t('teacher.sections.pupils')}</h2>
      <Loading of={known} />
    </div>
    <form class="stack" role="search" onsubmit={openOnlyPupil}>
      <TextField
        type="search"
        aria-label={t('teacher.pupils.search')}
        placeholder={t('teacher.pupils.search')}
        bind:value={typed}
      />
      <small aria-live="polite">
        {#if found.length === 0 && typed}{t('teacher.pupils.noneFound')}
        {:else if known.value}{t('results.pupilCount', { pupils: found.length })}{/if}
      </small>
    </form>
    <ul>
      {#each found.slice(0, MAX_SHOWN) as pupil (pupil.id)}
        <ListRow name={pupil.name} picture={pupil.picture} details={detailsOf(pupil)}>
          <button onclick={() => (opened = pupil)}>{t('teacher.pupils.open')}</button>
        </ListRow>
      {/each}
    </ul>
    {#if found.length > MAX_SHOWN}<small>{t('teacher.pupils.more')}</small>{/if}
  </section>
</div>

{#if opened}<PupilDialog {area} pupil={opened} onclose={() => (opened = undefined)} />{/if}
