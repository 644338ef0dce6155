<script lang="ts">
  import type { Reply } from '../../../shared/contract';
  import type { Message } from '../../../shared/i18n';
  import { READY_MADE_IDS, type ReadyMadeId } from '../../../shared/ready-made-lessons';
  import { query } from '../../app/calls';
  import { savePdf } from '../../app/print';
  import PrintDialog from '../../app/PrintDialog.svelte';
  import { loadHuntSheet, loadTaskSheets } from '../../code';
  import { t } from '../../ui/language.svelte';
  import Worksheet from './Worksheet.svelte';

  interface Props {
    /** With none, every sheet is offered. */
    lesson?: ReadyMadeId;
    onsave: (saving: Promise<Reply<Message>>) => void;
    onclose: () => void;
  }

  const { lesson, onsave, onclose }: Props = $props();

  function save(saving: Promise<Reply<Message>>): void {
    onsave(saving);
    onclose();
  }

  async function saveSheet(sheet: ReadyMadeId, answers: boolean): Promise<Reply<Message>> {
    const file = { name: `roshambo-${sheet}${answers ? '-answers' : ''}` };
    if (sheet !== 'bug') return savePdf(Worksheet, { sheet, answers }, file);
    const { default: HuntSheet } = await loadHuntSheet();
    if (!answers) return savePdf(HuntSheet, {}, file);
    const reply = await query('bugAnswers');
    return reply.ok ? savePdf(HuntSheet, { answers: reply.value }, file) : reply;
  }
</script>

<PrintDialog title={t('room.worksheet')} {onclose}>
  {#each lesson ? [lesson] : READY_MADE_IDS as sheet (sheet)}
    {const title = $derived(t(`room.lessons.${sheet}.title`))}
    <div class="row">
      <button class="sheet" onclick={() => save(saveSheet(sheet, false))} data-home>{title}</button>
      <button
        aria-label={t('print.answersFor', { title })}
        onclick={() => save(saveSheet(sheet, true))}
      >
        {t('print.answers')}
      </button>
    </div>
  {/each}
  {#if !lesson || lesson === 'bug'}
    {#await loadTaskSheets() then { default: TaskSheets }}<TaskSheets onsave={save} />{/await}
  {/if}
</PrintDialog>

<style>
  .sheet {
    flex: 1;
  }
</style>
