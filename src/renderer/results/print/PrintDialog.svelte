<script lang="ts">
  import type { Reply } from '../../../shared/contract';
  import type { Message } from '../../../shared/i18n';
  import type { ResultsQuery } from '../../../shared/results';
  import { type Paper, PAPERS } from '../../../shared/settings';
  import { query } from '../../app/calls';
  import { savePdf } from '../../app/print';
  import { loadTaskSheets } from '../../code';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/language.svelte';
  import Report from './Report.svelte';
  import Worksheet, { WORKSHEETS } from './Worksheet.svelte';

  interface Props {
    /** Given if there are rounds to make a report of. */
    report?: ResultsQuery;
    /** The lesson whose worksheet is wanted. */
    only?: string;
    onsave: (saving: Promise<Reply<Message>>) => void;
    onclose: () => void;
  }

  const { report, only, onsave, onclose }: Props = $props();

  const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR)$/;

  let paper = $state<Paper>(LETTER_COUNTRIES.test(navigator.language) ? 'Letter' : 'A4');

  function save(saving: Promise<Reply<Message>>): void {
    onsave(saving);
    onclose();
  }

  async function saveReport(of: ResultsQuery): Promise<Reply<Message>> {
    const file = { name: 'roshambo-report', paper };
    const reply = await query('report', { query: of });
    return reply.ok ? savePdf(Report, { results: reply.value }, file) : reply;
  }

  function saveWorksheet(sheet: (typeof WORKSHEETS)[number], answers: boolean): void {
    const name = `roshambo-${sheet}${answers ? '-answers' : ''}`;
    save(savePdf(Worksheet, { sheet, answers }, { name, paper }));
  }
</script>

<Dialog title={t('print.open')} {onclose}>
  <div class="row" role="radiogroup" aria-label={t('print.paper')}>
    {#each PAPERS as value (value)}
      <label class="option">
        <input
          type="radio"
          name="paper"
          {value}
          bind:group={paper}
          data-home={value === paper || undefined}
        />
        {t(`print.papers.${value}`)}
      </label>
    {/each}
  </div>
  {#if report}
    <button class="primary" onclick={() => save(saveReport(report))}>
      {t('print.report')}
    </button>
  {/if}
  {#if only !== 'bug'}<h3>{t('print.worksheets')}</h3>{/if}
  {#each WORKSHEETS.filter((id) => id === (only ?? id)) as sheet (sheet)}
    {const title = $derived(t(`sheet.${sheet}.title`))}
    <div class="row">
      <button class="sheet" onclick={() => saveWorksheet(sheet, false)}>{title}</button>
      <button
        aria-label={t('print.answersFor', { title })}
        onclick={() => saveWorksheet(sheet, true)}
      >
        {t('print.answers')}
      </button>
    </div>
  {/each}
  {#if !only || only === 'bug'}
    {#await loadTaskSheets() then { default: TaskSheets }}<TaskSheets
        {paper}
        onsave={save}
      />{/await}
  {/if}
  <div><button onclick={onclose}>{t('close')}</button></div>
</Dialog>

<style>
  .sheet {
    flex: 1;
  }
</style>
