<!-- One pupil, opened from the register or from the list of pupils. -->
<script lang="ts">
  import type { PupilSummary } from '../../shared/contract/pupils';
  import { PupilAccessDialog } from '../access';
  import { command, query } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import { savePdf } from '../app/print';
  import { pupilName } from '../results';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';
  import { detailsOf, inNameOrder } from './pupil-details';
  import PupilChoice from './PupilChoice.svelte';
  import PupilFileSheet from './PupilFileSheet.svelte';
  import PupilMatches from './PupilMatches.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
    pupil: Pick<PupilSummary, 'id' | 'name'>;
    onclose: () => void;
  }

  const { area, pupil, onclose }: Props = $props();

  const { id, name } = $derived(pupil);
  const known = new Live('pupils');
  const everybody = $derived(inNameOrder(known.value));
  /** Missing where names are not saved. */
  const summary = $derived(everybody.find((each) => each.id === id));
  let asking = $state<'access' | 'merge' | 'delete'>();
  let everywhere = $state(true);

  const cancel = (): void => (asking = undefined);

  function finish(sent: Parameters<TeacherStore['report']>[0]): void {
    onclose();
    void area.report(sent);
  }

  async function saveFile(): Promise<void> {
    const reply = await query('pupilFile', { id });
    const file = { name: 'roshambo-pupil', secret: true };
    finish(
      reply.ok ? savePdf(PupilFileSheet, { file: reply.value }, file) : Promise.resolve(reply),
    );
  }
</script>

<Dialog title={pupilName(name)} {onclose}>
  {#if summary}
    <p>
      {#each detailsOf(summary) as detail, index (index)}{index > 0 ? ' · ' : ''}<bdi>
          {detail}
        </bdi>{/each}
    </p>
  {/if}
  <div class="row">
    <button class="primary" onclick={onclose} data-home>{t('close')}</button>
    {#if summary}
      <button onclick={() => (asking = 'access')}>{t('access.forPupil')}</button>
      {#if everybody.length > 1}
        <button onclick={() => (asking = 'merge')}>{t('teacher.pupils.merge')}</button>
      {/if}
      {#if summary.merged}
        <button onclick={() => finish(command('mergePupil', { id }))}>
          {t('teacher.pupils.unmerge')}
        </button>
      {/if}
      <button onclick={saveFile}>{t('pupilFile.save')}</button>
      <button onclick={() => (asking = 'delete')}>{t('teacher.lessons.erase')}</button>
    {/if}
  </div>
  <PupilMatches {id} {everybody} />
</Dialog>

{#if asking === 'delete'}
  <Confirm
    verb={t('teacher.lessons.erase')}
    question={area.deletionQuestion(
      t(everywhere ? 'teacher.lessons.confirmEraseAll' : 'teacher.lessons.confirmErase', { name }),
    )}
    onconfirm={() => finish(command('erasePupil', { id, name, everywhere }))}
    onclose={cancel}
  >
    <label>
      <input type="checkbox" bind:checked={everywhere} />
      {t('teacher.lessons.everywhere')}
    </label>
  </Confirm>
{:else if asking === 'access'}
  <PupilAccessDialog {pupil} onclose={cancel} />
{:else if asking === 'merge'}
  <Dialog title={t('teacher.pupils.merge')} onclose={cancel}>
    <PupilChoice
      label={t('teacher.pupils.mergeInto', { name })}
      verb={t('teacher.pupils.merge')}
      pupils={everybody}
      from={id}
      onchoose={(into) => finish(command('mergePupil', { id, into }))}
      oncancel={cancel}
    />
  </Dialog>
{/if}

<style>
  .row {
    gap: var(--gap-s);
    font-size: 0.9rem;
  }
</style>
