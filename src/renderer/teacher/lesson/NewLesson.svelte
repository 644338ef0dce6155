<script lang="ts">
  import type { OwnLesson } from '../../../shared/contract/lessons';
  import {
    type GameId,
    OPPONENTS,
    GAMES,
    LIMITS,
    MYSTERY_KINDS,
    type MysteryKind,
    RULE_SET_IDS,
    type RuleSetId,
  } from '../../../shared/domain';
  import { message } from '../../../shared/i18n';
  import { readyMadeLesson } from '../../../shared/ready-made-lessons';
  import { playsOtherRules } from '../../../shared/rule-sets';
  import { command } from '../../app/calls';
  import { Live } from '../../app/live.svelte';
  import { WorksheetDialog } from '../../results';
  import Confirm from '../../ui/Confirm.svelte';
  import { t } from '../../ui/language.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Choice from '../Choice.svelte';
  import { optionsOf } from '../options';
  import type { TeacherStore } from '../teacher-store.svelte';
  import LessonKinds, { type LessonKind } from './LessonKinds.svelte';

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
  let savedId = $state<string>();
  let label = $state('');
  let instructions = $state('');
  let classId = $state(currentClass);
  let start = $state<Start | undefined>(usual.games.find((id) => id === usual.startGame));
  let opponent = $state(
    usual.opponents.find((id) => id === usual.startOpponent) ?? usual.opponents[0],
  );
  let rounds = $state(usual.matchRounds);
  let rules = $state<RuleSetId>('standard');
  let mystery = $state<MysteryKind>();
  let oneMatch = $state(choices.oneMatch);
  let listedOnly = $state(choices.listedOnly);
  let dialog = $state<'worksheet' | 'delete'>();

  const saved = new Live('savedLessons');
  const chosenSaved = $derived(saved.value?.find(({ id }) => id === savedId));

  const offersRules = $derived(opponent !== undefined && playsOtherRules(opponent));
  const activity = $derived.by((): Omit<OwnLesson, 'label' | 'instructions'> => {
    const set = readyMadeLesson(readyMade)?.activity;
    if (set) return set;
    const otherRules = offersRules && rules !== 'standard' ? rules : undefined;
    if (start === 'match') return { game: start, opponent, rounds, rules: otherRules };
    return isGame(start) ? { game: start } : { place: start };
  });
  const title = $derived(readyMade && t(`room.lessons.${readyMade}.title`));
  const starts = $derived<[Start | undefined, string][]>([
    [undefined, t('teacher.plan.usualStart')],
    ['menu', t('teacher.games.menu')],
    ...optionsOf(
      GAMES.filter((id) => id === start || settings.games.includes(id)),
      (id) => t(`games.${id}.title`),
    ),
    ...optionsOf(
      [...PLACES.filter((id) => id === start || settings.extras.includes(id)), 'lab' as const],
      (id) => t(`menu.places.${id}`),
    ),
  ]);

  function isGame(id?: Start): id is GameId {
    return GAMES.some((game) => game === id);
  }

  function choose(kind: LessonKind): void {
    const wasSaved = savedId !== undefined;
    readyMade = kind.readyMade;
    savedId = kind.savedId;
    if (!chosenSaved && !wasSaved) return;
    label = chosenSaved?.label ?? '';
    instructions = chosenSaved?.instructions ?? '';
    start = (chosenSaved?.game ?? chosenSaved?.place) as Start | undefined;
    opponent = chosenSaved?.opponent ?? opponent;
    rounds = chosenSaved?.rounds ?? rounds;
    rules = chosenSaved?.rules ?? 'standard';
  }

  async function save(): Promise<void> {
    const lesson = { ...activity, label, instructions };
    const reply = await command('saveOwnLesson', { id: savedId, lesson });
    if (!reply.ok) return void (area.reply = reply);
    savedId = reply.value;
    area.say(message('plans.saved', { label: label.trim() }));
  }

  function deleteSaved(id: string): void {
    choose({});
    void area.report(command('deleteSavedLesson', { id }));
  }

  function rememberTicks(): void {
    void command('rememberChoices', { oneMatch, listedOnly });
  }

  /** A refusal is about the form as it was. */
  function oninput(): void {
    if (area.reply?.ok === false) area.reply = undefined;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const plan = {
      ...activity,
      label: label.trim() || (title ?? ''),
      instructions: readyMade ? undefined : instructions,
      readyMade,
      classId,
      mystery: activity.opponent === 'mystery' ? mystery : undefined,
      oneMatch: activity.game === 'match' && oneMatch,
      listedOnly: classId !== undefined && listedOnly,
    };
    void area.report(command('startLesson', plan));
    // Left showing, a chosen rule would be there for the class to read.
    mystery = undefined;
    if (!savedId) label = '';
  }
</script>

<form class={['card stack', { large }]} {oninput} {onsubmit}>
  <h2>{t('teacher.plan.title')}</h2>
  <LessonKinds
    chosen={{ readyMade, savedId }}
    saved={saved.value ?? []}
    {large}
    onchoose={choose}
  />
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
    <label class="row">
      <span>{t('plans.instructions')}</span>
      <TextField maxlength={LIMITS.instructions} bind:value={instructions} />
    </label>
    <Choice
      label={t('teacher.games.startGame')}
      options={starts}
      bind:value={() => start, (id) => (start = id)}
    />
    {#if start === 'match'}
      <Choice
        label={t('teacher.games.startOpponent')}
        options={optionsOf(
          OPPONENTS.filter((id) => id === opponent || settings.opponents.includes(id)),
          (id) => t(`opponents.${id}.title`),
        )}
        bind:value={opponent}
      />
      <label class="row">
        <span>{t('teacher.games.matchRounds')}</span>
        <NumberField min={1} max={LIMITS.matchRounds} bind:value={rounds} />
      </label>
      {#if offersRules}
        <Choice
          label={t('ruleSets.which')}
          options={optionsOf(RULE_SET_IDS, (id) => t(`ruleSets.${id}.title`))}
          bind:value={rules}
        />
      {/if}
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
  <div class="row buttons">
    <button class="primary">{t('teacher.lessons.start')}</button>
    <button type="button" onclick={() => (dialog = 'worksheet')}>{t('room.worksheet')}</button>
    {#if !readyMade}<button type="button" onclick={save}>{t('plans.save')}</button>{/if}
    {#if chosenSaved}
      <button type="button" onclick={() => (dialog = 'delete')}>
        {t('teacher.lessons.delete')}
      </button>
    {/if}
  </div>
</form>

{#if dialog === 'worksheet'}
  <WorksheetDialog
    lesson={readyMade}
    onsave={(saving) => area.report(saving)}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'delete' && chosenSaved}
  {const { id, label } = $derived(chosenSaved)}
  <Confirm
    verb={t('teacher.lessons.delete')}
    question={t('plans.confirmDelete', { label })}
    onconfirm={() => deleteSaved(id)}
    onclose={() => (dialog = undefined)}
  />
{/if}

<style>
  form {
    flex: 1 1 18.5rem;
    gap: var(--gap-s);
    font-size: 0.85rem;
  }
  .large {
    flex: 100 1 28rem;
    font-size: 1rem;
  }
  form :global(.row > :is(input, select)) {
    flex: 3 1 9em;
  }
  .row > :global(input) {
    width: 0;
  }
  form :global(select) {
    min-width: fit-content;
  }
  span {
    flex: 1 1 6rem;
  }
  .ticks {
    row-gap: 0;
  }
  .primary {
    font-size: 1.05rem;
  }
  .buttons {
    gap: var(--gap-s);
  }
  .buttons button {
    padding-inline: 0.5em;
    flex: 1 1 auto;
  }
</style>
