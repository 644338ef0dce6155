<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Reply } from '../../../shared/contract';
  import type { SchoolClass, UnsavedClass } from '../../../shared/contract/class-lists';
  import { LIMITS } from '../../../shared/domain';
  import { type Message, message } from '../../../shared/i18n';
  import { command, query } from '../../app/calls';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t, text } from '../../ui/language.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { ClassDraft, type DraftRow } from './class-draft.svelte';
  import ImportTable from './ImportTable.svelte';
  import { ListImport } from './list-import.svelte';
  import PupilRow from './PupilRow.svelte';

  interface Props {
    /** With none, the class is new. */
    original?: SchoolClass;
    /** Where the editor was when the teacher's area locked, or the page was reloaded. */
    unsaved?: UnsavedClass;
    otherClasses: SchoolClass[];
    onsaved: (reply: Reply<Message>) => void;
    onclose: () => void;
  }

  const { original, unsaved, otherClasses, onsaved, onclose }: Props = $props();

  const MAX_NAMED = 3;

  const list = new ListImport();
  // svelte-ignore state_referenced_locally (only where it starts)
  const draft = new ClassDraft(original, list);
  untrack(() => {
    if (!unsaved) return;
    list.restore(unsaved.list);
    draft.restore(unsaved.edits);
  });

  let refusal = $state.raw<Message>();
  let askingToDiscard = $state(false);
  let saving = false;
  let rowList = $state<HTMLElement>();

  const isTooLong = $derived(draft.staying.length > LIMITS.classSize);
  const problem = $derived(
    refusal ??
      list.problem ??
      (isTooLong ? message('classList.tooLong', { limit: LIMITS.classSize }) : undefined),
  );
  const offers = $derived(
    isTooLong ? 0 : draft.staying.filter((row) => draft.hasOffer(row)).length,
  );

  $effect(() => {
    const closing = new AbortController();
    void query('pupils', undefined, closing).then(
      (reply) => reply.ok && (draft.known = reply.value),
    );
    return () => closing.abort();
  });

  $effect(() => {
    const hasChanges = draft.isChanged || list.source !== '';
    const state = { original, list: list.state, edits: draft.edits };
    untrack(() => void query('keepUnsavedClass', hasChanges ? state : undefined));
  });

  $effect(() => {
    // A refusal is about the class as it was.
    void [draft.name, draft.rows];
    refusal = undefined;
  });

  /** Past the last row, it adds one. */
  async function focusRow(index: number): Promise<void> {
    if (index >= draft.rows.length) draft.add();
    await tick();
    rowList?.querySelectorAll('input')[index]?.focus();
  }

  async function save(): Promise<void> {
    await list.reading;
    await tick();
    if (isTooLong) return;
    if (!original && draft.staying.length === 0) {
      refusal = list.problem ?? message('classList.noPupils');
      return;
    }
    const reply = await command('saveClass', draft.toEdit());
    if (reply.ok) onsaved(reply);
    else refusal = reply.problem;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (saving) return;
    saving = true;
    void save().finally(() => (saving = false));
  }

  function close(): void {
    if (draft.isChanged) askingToDiscard = true;
    else onclose();
  }
</script>

{#snippet few(label: string, rows: DraftRow[])}
  {#if rows.length > 0}
    {const names = $derived(rows.slice(0, MAX_NAMED).map(({ name }) => name))}
    <p>
      {t('teacher.classes.changes', {
        label,
        pupils: rows.length,
        names: [...names, ...(rows.length > MAX_NAMED ? ['…'] : [])].join(' · '),
      })}
    </p>
  {/if}
{/snippet}

<Dialog title={original?.name ?? t('teacher.classes.add')} onclose={close}>
  <form class="stack class-editor" {onsubmit}>
    <label class="row">
      {t('teacher.classes.name')}
      <TextField
        maxlength={LIMITS.lessonLabel}
        required
        pattern=".*\S.*"
        bind:value={draft.name}
        data-home
      />
    </label>
    <div class="row">
      <textarea
        class="card"
        aria-label={t('teacher.classes.paste')}
        placeholder={t('teacher.classes.paste')}
        rows="2"
        dir="auto"
        bind:value={
          () => (typeof list.source === 'string' ? list.source : ''), (text) => list.paste(text)
        }></textarea>
      <button type="button" onclick={() => ((refusal = undefined), list.load())}>
        {t('teacher.classes.load')}
      </button>
    </div>

    <!-- Before the names, so that Tab need not pass a whole class to reach it. -->
    <div class="row actions">
      <div role="status">
        <strong>{t('teacher.classes.size', { pupils: draft.staying.length })}</strong>
        {#if unsaved}<p>{t('teacher.classes.restored')}</p>{/if}
        {#if original}
          {@render few(t('teacher.classes.new'), draft.arriving)}
          {@render few(t('teacher.classes.leaves'), draft.leaving)}
        {/if}
        {#if offers > 0}<p>{t('teacher.classes.link.offers', { pupils: offers })}</p>{/if}
        {#if problem}<p class="problem">{text(problem)}</p>{/if}
      </div>
      <button class="primary">{t('teacher.classes.save')}</button>
      <button type="button" onclick={close}>{t('cancel')}</button>
    </div>

    {#if list.table}<ImportTable {list} table={list.table} />{/if}

    <!-- Of a whole school's register, the table is enough until a class is picked from it. -->
    {#if list.pupils.length <= LIMITS.classSize}
      <div class="row heading">
        <h3>{t('teacher.classes.pupils')}</h3>
        <button type="button" onclick={() => focusRow(draft.rows.length)}>
          {t('teacher.classes.addPupil')}
        </button>
      </div>
      {#if draft.hasMissing}
        <label>
          <input type="checkbox" bind:checked={draft.removesMissing} />
          {t('teacher.classes.removeMissing')}
        </label>
      {/if}
      <ul bind:this={rowList}>
        {#each draft.rows as row, index (row.key)}
          <PupilRow
            {draft}
            {row}
            place={index + 1}
            {otherClasses}
            marksNew={Boolean(original)}
            onenter={() => focusRow(index + 1)}
          />
        {/each}
      </ul>
    {/if}
  </form>
</Dialog>

{#if askingToDiscard}
  <Confirm
    verb={t('teacher.classes.discard')}
    question={t('teacher.classes.confirmDiscard')}
    onconfirm={onclose}
    onclose={() => (askingToDiscard = false)}
  />
{/if}

<style>
  /* Its top stays put as rows come and go, and so do the buttons under a finger. */
  :global(dialog.card:has(> div > .class-editor)) {
    width: min(54rem, 94vw);
    margin-top: 3vh;
    scroll-padding-top: 8rem;
  }
  form,
  .row {
    gap: var(--gap-s) var(--gap);
  }
  label.row > :global(input),
  textarea,
  h3,
  [role='status'] {
    flex: 1 1 12rem;
  }
  textarea {
    padding: 0.4em 0.85em;
    color: inherit;
    font: inherit;
    resize: none;
  }
  .actions {
    z-index: 1;
    top: calc(-1 * var(--gap-l));
    padding-block: var(--gap-s) var(--gap);
    border-bottom: var(--border);
    background: var(--card);
  }
  /* With large text in a small window it would leave no room for the rows. */
  form {
    container-type: inline-size;
  }
  @container (width > 40rem) {
    .actions {
      position: sticky;
    }
  }
  .heading {
    margin-top: var(--gap-s);
  }
</style>
