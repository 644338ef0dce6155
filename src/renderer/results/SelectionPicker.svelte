<script lang="ts">
  import type { LessonSummary } from '../../shared/contract/lessons';
  import { lessonName } from '../../shared/phrases';
  import type { Selection } from '../../shared/results';
  import { language, t, text } from '../ui/language.svelte';
  import { dayName } from './wording';

  type Choice = Selection | 'groups';

  interface Props {
    label: string;
    value: Choice;
    lessons: LessonSummary[];
    /** Given while there are older lessons to fetch. */
    onolder?: () => void;
    offersGroups?: boolean;
    onchange: (choice: Choice) => void;
  }

  const { label, value, lessons, onolder, offersGroups = false, onchange }: Props = $props();

  const keyOf = (choice: Choice): string =>
    choice !== 'groups' && choice.scope === 'dates' ? 'dates' : JSON.stringify(choice);

  const classes = $derived.by(() => {
    const latest = lessons.flatMap(({ classId: id, className: name, day }, place) =>
      id && name && lessons.findIndex(({ classId }) => classId === id) === place
        ? { id, name, day }
        : [],
    );
    const { compare } = new Intl.Collator(language.translator.locale, { numeric: true });
    return latest
      .map(({ id, name, day }) => {
        const hasNamesake = latest.some((other) => other.name === name && other.id !== id);
        return { id, name: hasNamesake ? `${name} · ${dayName(day)}` : name };
      })
      .sort((a, b) => compare(a.name, b.name));
  });

  function choose(key: string): void {
    if (key === 'older') return onolder?.();
    if (key !== 'dates') return onchange(JSON.parse(key));
    const to = lessons[0]?.day ?? new Date().toISOString().slice(0, 10);
    onchange({ scope: 'dates', from: lessons.at(-1)?.day ?? to, to });
  }
</script>

<select
  aria-label={label}
  bind:value={() => (void lessons, keyOf(value)), choose}
  data-home={!offersGroups || undefined}
>
  {#if offersGroups}<option value={keyOf('groups')}>{t('groups.title')}</option>{/if}
  <option value={keyOf({ scope: 'lesson' })}>{t('results.scopes.lesson')}</option>
  <option value={keyOf({ scope: 'all' })}>{t('results.scopes.all')}</option>
  <option value="dates">{t('results.scopes.dates')}</option>
  {#if classes.length > 0}
    <optgroup label={t('results.classes')}>
      {#each classes as { id, name } (id)}<option value={keyOf({ scope: 'class', id })}>
          {name}
        </option>{/each}
    </optgroup>
  {/if}
  <optgroup label={t('results.lessons')}>
    {#each lessons as { id, day, label, className } (id)}
      <option value={keyOf({ scope: 'lesson', id })}>
        {[dayName(day), className, label].filter(Boolean).join(' · ')}
      </option>
    {/each}
    {#if value !== 'groups' && value.scope === 'lesson' && value.id !== undefined}
      {const { id = '' } = $derived(value)}
      {#if !lessons.some((lesson) => lesson.id === id)}<option value={keyOf(value)}>
          {text(lessonName({ id }))}
        </option>{/if}
    {/if}
    {#if onolder}<option value="older">{t('teacher.lessons.more')}</option>{/if}
  </optgroup>
</select>
{#if value !== 'groups' && value.scope === 'dates'}
  {#each ['from', 'to'] as const as end (end)}
    <label>
      {t(`results.${end}`)}
      <!-- A half-typed date is empty, and changes nothing. -->
      <input
        type="date"
        max="9999-12-31"
        value={value[end]}
        onchange={({ currentTarget: { value: day } }) => day && onchange({ ...value, [end]: day })}
      />
    </label>
  {/each}
{/if}

<style>
  select {
    max-width: min(16rem, 100%);
    text-overflow: ellipsis;
  }
</style>
