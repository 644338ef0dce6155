<script lang="ts">
  import type { LessonPlan } from '../../../shared/contract/lessons';
  import {
    type GameId,
    GAMES,
    LIMITS,
    MYSTERY_KINDS,
    type MysteryKind,
  } from '../../../shared/domain';
  import { READY_MADE_IDS, readyMadeLesson } from '../../../shared/ready-made-lessons';
  import { command } from '../../app/calls';
  import { WorksheetDialog } from '../../results';
  import { t } from '../../ui/language.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Choice from '../Choice.svelte';
  import { optionsOf } from '../options';
  import type { TeacherStore } from '../teacher-store.svelte';

  interface Props {
    area: TeacherStore;
    /** Before the day's first lesson, it has room to describe every kind. */
    large: boolean;
  }

  const { area, large }: Props = $props();

  const PLACES = ['ladder', 'build', 'code'] as const;
  type Start = GameId | 'menu' | 'lab' | (typeof PLACES)[number];

  const { settings, classes } = $derived(area.view);
  // svelte-ignore state_referenced_locally (only where it starts)
  const { settings: usual, currentClass, currentKind, choices } = area.view;
  let readyMade = $state(currentKind);
  let label = $state('');
  let classId = $state(currentClass);
  let start = $state<Start | undefined>(usual.games.find((id) => id === usual.startGame));
  let opponent = $state(
    usual.opponents.find((id) => id === usual.startOpponent) ?? usual.opponents[0],
  );
  let rounds = $state(usual.matchRounds);
  let mystery = $state<MysteryKind>();
  let oneMatch = $state(choices.oneMatch);
  let listedOnly = $state(choices.listedOnly);
  let choosesSheet = $state(false);

  const activity = $derived.by((): Pick<LessonPlan, 'game' | 'place' | 'opponent' | 'rounds'> => {
    const set = readyMadeLesson(readyMade)?.activity;
    if (set) return set;
    if (start === 'match') return { game: start, opponent, rounds };
    return isGame(start) ? { game: start } : { place: start };
  });
  const title = $derived(readyMade && t(`room.lessons.${readyMade}.title`));
  const starts = $derived<[Start | undefined, string][]>([
    [undefined, t('teacher.plan.asUsual')],
    ['menu', t('teacher.games.menu')],
    ...optionsOf(settings.games, (id) => t(`games.${id}.title`)),
    ...optionsOf([...PLACES.filter((id) => settings.extras.includes(id)), 'lab' as const], (id) =>
      t(`menu.places.${id}`),
    ),
  ]);

  function isGame(id?: Start): id is GameId {
    return GAMES.some((game) => game === id);
  }

  function rememberTicks(): void {
    void command('rememberChoices', { oneMatch, listedOnly });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const plan = {
      ...activity,
      label: label.trim() || (title ?? ''),
      readyMade,
      classId,
      mystery: activity.opponent === 'mystery' ? mystery : undefined,
      oneMatch: activity.game === 'match' && oneMatch,
      listedOnly: classId !== undefined && listedOnly,
    };
    void area.report(command('startLesson', plan));
    // Left showing, a chosen rule would be there for the class to read.
    [label, mystery] = ['', undefined];
  }
</script>

<form class={['card stack', { large }]} {onsubmit}>
  <h2>{t('teacher.plan.title')}</h2>
  <div class="kinds" role="radiogroup" aria-label={t('room.plan.kind')}>
    {#each [...READY_MADE_IDS, undefined] as id (id ?? 'free')}
      <label class="option">
        <input
          type="radio"
          name="kind"
          checked={id === readyMade}
          onchange={() => (readyMade = id)}
        />
        <span>
          {t(`room.lessons.${id ?? 'free'}.title`)}
          {#if large}<small>{t(`room.lessons.${id ?? 'free'}.blurb`)}</small>{/if}
        </span>
      </label>
    {/each}
  </div>
  {#if !large}<small>{t(`room.lessons.${readyMade ?? 'free'}.blurb`)}</small>{/if}
  <label class="row">
    <span>{t('teacher.lessons.label')}</span>
    <TextField
      placeholder={title ?? t('teacher.lessons.example')}
      maxlength={LIMITS.lessonLabel}
      bind:value={label}
    />
  </label>
  <Choice
    label={t('teacher.plan.class')}
    options={[
      [undefined, t('teacher.plan.noClass')],
      ...classes.map(({ id, name }): [string, string] => [id, name]),
    ]}
    bind:value={() => classId, (id) => (classId = id)}
  />
  {#if !readyMade}
    <Choice
      label={t('teacher.games.startGame')}
      options={starts}
      bind:value={() => start, (id) => (start = id)}
    />
    {#if start === 'match'}
      <Choice
        label={t('teacher.games.startOpponent')}
        options={optionsOf(settings.opponents, (id) => t(`opponents.${id}.title`))}
        bind:value={opponent}
      />
      <label class="row">
        <span>{t('teacher.games.matchRounds')}</span>
        <NumberField min={1} max={LIMITS.matchRounds} bind:value={rounds} />
      </label>
    {/if}
  {/if}
  {#if activity.opponent === 'mystery'}
    <Choice
      label={t('teacher.plan.mystery')}
      options={[
        [undefined, t('teacher.plan.drawn')],
        ...optionsOf(MYSTERY_KINDS, (id) => t(`mystery.kinds.${id}`)),
      ]}
      bind:value={() => mystery, (id) => (mystery = id)}
    />
  {/if}
  <div class="row ticks">
    {#if activity.game === 'match'}
      <label>
        <input type="checkbox" bind:checked={oneMatch} onchange={rememberTicks} />{t(
          'room.plan.oneMatch',
        )}
      </label>
    {/if}
    {#if classId !== undefined}
      <label>
        <input type="checkbox" bind:checked={listedOnly} onchange={rememberTicks} />{t(
          'room.plan.listedOnly',
        )}
      </label>
    {/if}
  </div>
  <button class="primary">{t('teacher.lessons.start')}</button>
  <div class="row more">
    <button type="button" onclick={() => (choosesSheet = true)}>{t('room.worksheet')}</button>
  </div>
</form>

{#if choosesSheet}
  <WorksheetDialog
    lesson={readyMade}
    onsave={(saving) => area.report(saving)}
    onclose={() => (choosesSheet = false)}
  />
{/if}

<style>
  form {
    flex: 1 1 18.5rem;
    gap: var(--gap-s);
    font-size: 0.85rem;
  }
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
    gap: var(--gap-s);
  }
  .option {
    justify-content: start;
    padding: 0.15em 0.5em;
    line-height: 1.05;
  }
  small {
    display: block;
    font-size: 0.8rem;
    font-weight: 450;
  }
  .large {
    flex: 100 1 28rem;
    font-size: 1rem;
  }
  .large .kinds {
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
  }
  .large .option {
    padding-block: 0.4em;
  }
  .row > :global(input) {
    flex: 3 1 9em;
    width: 0;
  }
  span {
    flex: 1 1 auto;
  }
  .ticks {
    row-gap: 0;
  }
  .primary {
    font-size: 1.05rem;
  }
  .more {
    gap: var(--gap-s);
  }
  .more button {
    flex: 1 1 auto;
  }
</style>
