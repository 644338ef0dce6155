<script lang="ts">
  import { type Group, GROUPS } from '../../shared/results';
  import { Live } from '../app/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t, text } from '../ui/language.svelte';
  import PictureOf from '../ui/PictureOf.svelte';
  import { pupilName } from './wording';

  interface Props {
    lesson: string;
    /** What each of the groups is called. */
    names: string[];
    onsave: (groups: Record<string, Group>) => void;
    onclose: () => void;
  }

  const { lesson, names, onsave, onclose }: Props = $props();

  const pupils = new Live('lessonPupils', () => ({ lesson }));
  /** Kept apart from the pupils, which grows while the class plays. */
  let changes = $state<Record<string, Group | 'none'>>({});
  const rows = $derived(
    (pupils.value ?? []).map((row) => ({ ...row, group: changes[row.id] ?? row.group ?? 'none' })),
  );

  function halve(): void {
    changes = Object.fromEntries(rows.map(({ id }, place) => [id, place % 2 ? 'B' : 'A']));
  }

  function save(): void {
    const chosen = rows.flatMap(({ id, group }) => (group === 'none' ? [] : [[id, group]]));
    onsave(Object.fromEntries(chosen));
  }
</script>

<Dialog title={t('groups.title')} {onclose}>
  {#if pupils.problem}<p class="problem" role="alert">{text(pupils.problem)}</p>{/if}
  {#if pupils.value?.length === 0}<p>{t('groups.nobody')}</p>{/if}
  <div class="list">
    {#each rows as { id, name, group }, place (id)}
      <div class="row" role="radiogroup" aria-label={pupilName(name)}>
        <bdi><PictureOf {id} />{pupilName(name)}</bdi>
        {#each [...GROUPS, 'none' as const] as value, index (value)}
          <label class="option">
            <input
              type="radio"
              name="group-{place}"
              checked={group === value}
              onchange={() => (changes[id] = value)}
            />
            {names[index] ?? t('groups.none')}
          </label>
        {/each}
      </div>
    {/each}
  </div>
  <div class="row">
    {#if rows.length > 0}
      <button onclick={halve}>{t('groups.halve')}</button>
      <button class="primary" onclick={save}>{t('groups.save')}</button>
    {/if}
    <button onclick={onclose} data-home>{t('close')}</button>
  </div>
</Dialog>

<style>
  .list {
    max-height: 58vh;
    overflow-y: auto;
  }
  .list .row {
    font-size: 0.85rem;
    gap: var(--gap-s);
    padding: var(--gap-s);
  }
  .list .row:nth-child(odd) {
    background: var(--faint);
  }
  bdi {
    flex: 1 1 6rem;
    font-weight: 600;
    text-align: match-parent;
  }
</style>
