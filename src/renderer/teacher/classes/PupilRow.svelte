<script lang="ts">
  import type { SchoolClass } from '../../../shared/contract/class-lists';
  import { t } from '../../ui/language.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Choice from '../Choice.svelte';
  import type { Candidate, ClassDraft, DraftRow } from './class-draft.svelte';

  interface Props {
    draft: ClassDraft;
    row: DraftRow;
    place: number;
    otherClasses: SchoolClass[];
    /** In a class that is all new, nobody need be marked as new. */
    marksNew: boolean;
    onenter: () => void;
  }

  const { draft, row, place, otherClasses, marksNew, onenter }: Props = $props();
  const id = $props.id();

  const { key, name, isSaved, savedName, pupilId, removed, moveTo } = $derived(row);
  const candidates = $derived(removed ? [] : draft.candidatesFor(row));
  const numbered = $derived(draft.numberedName(row));

  function describe({ name, className, rounds, typed }: Candidate): string {
    if (rounds === undefined) return t('teacher.classes.link.listed', { name });
    if (className) return t('teacher.classes.link.otherClass', { name, className });
    const played = t('results.rounds', { rounds });
    return t(typed ? 'teacher.classes.link.typed' : 'teacher.classes.link.former', {
      name,
      played,
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (name.trim()) onenter();
  }
</script>

<li class={['row', { removed }]}>
  <TextField
    aria-label={t('teacher.classes.pupilName', { place })}
    aria-describedby={id}
    readonly={removed}
    maxlength={200}
    {onkeydown}
    bind:value={() => name, (name) => draft.change(key, { name })}
  />
  <span {id} class="row notes">
    {#if removed && savedName}
      <b class="tinted" data-tint="loss">{t('teacher.classes.leaves')}</b>
    {:else if marksNew && !savedName && !removed && name}
      <b class="tinted" data-tint="win">{t('teacher.classes.new')}</b>
    {:else if isSaved && savedName && savedName !== name}
      <small>{t('teacher.classes.was', { name: savedName })}</small>
    {/if}
    {#if numbered}<small>{t('teacher.classes.shownAs', { name: numbered })}</small>{/if}
    {#if draft.hasOffer(row)}
      <b class="primary">{t('teacher.classes.link.check', { name: candidates[0]?.name ?? '' })}</b>
    {/if}
  </span>
  {#if savedName && !removed && otherClasses.length > 0}
    <select
      aria-label={t('teacher.classes.classOf', { name })}
      bind:value={() => moveTo ?? '', (id) => draft.change(key, { moveTo: id || undefined })}
    >
      <option value="">{t('teacher.classes.stays')}</option>
      {#each otherClasses as other (other.id)}
        <option value={other.id}>{t('teacher.classes.moveTo', { name: other.name })}</option>
      {/each}
    </select>
  {/if}
  <button
    type="button"
    aria-label={t(removed ? 'teacher.classes.keepPupil' : 'teacher.classes.removePupil', { name })}
    onclick={() => draft.change(key, { removed: !removed })}
  >
    {t(removed ? 'teacher.classes.keep' : 'teacher.classes.remove')}
  </button>
  {#if candidates.length > 0}
    <div class="link">
      <Choice
        label={t('teacher.classes.link.who', { name })}
        options={[
          [undefined, t('teacher.classes.link.nobody')],
          ...candidates.map((one): [string, string] => [one.id, describe(one)]),
        ]}
        bind:value={() => pupilId, (id) => draft.link(row, id)}
      />
    </div>
  {/if}
</li>

<style>
  li {
    gap: var(--gap-s);
    padding-block: var(--gap-s);
    border-top: 0.1rem solid var(--faint);
  }
  li > :global(input) {
    flex: 9 1 10rem;
    max-width: 20rem;
  }
  .removed > :global(input) {
    text-decoration: line-through;
  }
  .notes {
    flex: 1 1 auto;
    gap: var(--gap-s);
  }
  b {
    padding: 0 0.4em;
    border-radius: 0.4em;
  }
  b,
  select,
  button,
  .link {
    font-size: 0.85rem;
  }
  .link {
    flex-basis: 100%;
  }
  .link :global(span) {
    flex: 0 1 auto;
  }
</style>
