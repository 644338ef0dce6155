<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Reply } from '../../shared/contract';
  import { ROUND_OPPONENTS, type RoundOpponent } from '../../shared/domain';
  import type { Message } from '../../shared/i18n';
  import type { ResultsQuery, RoundKind } from '../../shared/results';
  import { Live } from '../app/live.svelte';
  import { focusHome } from '../input/focus';
  import Empty from '../ui/Empty.svelte';
  import { language, t, text } from '../ui/language.svelte';
  import Progress from '../ui/Progress.svelte';
  import Headline from './Headline.svelte';
  import LessonMarks, { saysMoreThanTookPart } from './marks/LessonMarks.svelte';
  import Pictures from './Pictures.svelte';
  import TeacherTools from './TeacherTools.svelte';
  import { doubtsAbout, kindName, pupilName } from './wording';

  interface Props {
    /** Adds past lessons, comparing, the slides and printing. */
    teacher: boolean;
    /** The lesson that a teacher starts on. */
    lesson?: string;
    /** Shows the teacher what a command said. */
    onreply?: (reply: Reply<Message | undefined>) => void;
    /** Who is looking, and whether they may see more than their own rounds. */
    player?: { name: string; seesClass: boolean; atHome: boolean };
    /** Controls that act on the lesson shown, or on all lessons when there is no id. */
    actions?: Snippet<[id?: string]>;
  }

  const { teacher, lesson, onreply, player, actions }: Props = $props();

  let query: ResultsQuery = $derived({
    of: teacher ? { scope: 'lesson', id: lesson } : { scope: 'player' },
  });
  const live = new Live('results', () => ({ query }));
  const results = $derived(live.value);
  const kind = $derived(query.kind ?? results?.kind);
  const lessonShown = $derived(results?.lesson ?? '');
  // svelte-ignore state_referenced_locally (who is looking never changes)
  const marks = teacher ? new Live('lessonMarks', () => ({ id: lessonShown })) : undefined;
  const sheet = $derived(
    marks?.value?.rows.some((row) => saysMoreThanTookPart(row.marks[lessonShown]))
      ? marks.value
      : undefined,
  );
  const own = $derived(query.of.scope === 'player');
  const scopes = $derived(
    player?.seesClass ? (['player', 'lesson', 'all'] as const) : (['player'] as const),
  );

  /** At home there are no lessons and no pupils. */
  const atHome = $derived(player?.atHome ?? false);
  const AT_HOME = {
    player: 'results.scopes.player',
    lesson: 'record.today',
    all: 'record.ever',
  } as const;

  function show({ opponent, seeded, rules }: RoundKind): void {
    query = { ...query, kind: { opponent, seeded, rules } };
  }

  function showOpponent(opponent: RoundOpponent): void {
    const played = results?.leftOut.find((other) => other.opponent === opponent);
    show(played ?? { opponent, seeded: kind?.seeded ?? false });
  }
</script>

{#snippet opponents()}
  <select
    aria-label={t('results.opponent')}
    bind:value={() => kind?.opponent ?? 'fair', showOpponent}
  >
    {#each ROUND_OPPONENTS as opponent (opponent)}
      <option value={opponent}>{kindName({ opponent, seeded: false })}</option>
    {/each}
  </select>
{/snippet}

{#if teacher}
  <TeacherTools bind:query {results} onreply={(next) => onreply?.(next)}>
    {@render opponents()}
  </TeacherTools>
{:else}
  <div class="row filters">
    <h1>{t('results.title')}</h1>
    <div class="row" role="radiogroup" aria-label={t('results.whose')}>
      {#each scopes as scope (scope)}
        <label class="option">
          <input
            type="radio"
            name="scope"
            value={scope}
            checked={scope === query.of.scope}
            onchange={() =>
              (query = { of: { scope }, kind: results?.summary.rounds ? kind : query.kind })}
            data-home={scope === query.of.scope || undefined}
          />
          {t(atHome ? AT_HOME[scope] : `results.scopes.${scope}`)}
        </label>
      {/each}
    </div>
    {@render opponents()}
    {#if results}{@render actions?.(results.lesson)}{/if}
  </div>
{/if}

<p role="status">
  {#if sheet && results?.summary.rounds === 0}<strong><bdi>{text(results.title)}</bdi></strong>
  {:else if results}
    {const { opponent } = $derived(results.kind)}
    <strong>
      <Headline {results} {atHome} player={own && player ? pupilName(player.name) : undefined} />
    </strong>
    {opponent === 'fair' ? '' : t(`results.cautions.${opponent}`)}
    {doubtsAbout(results)}
    {#if results.hidesMystery}<span class="problem">{t('room.mysteryKept')}</span>{/if}
  {:else if live.problem}<span class="problem">{text(live.problem)}</span>{/if}
</p>
{#if live.done !== undefined}
  <div class="row"><Progress label={t('results.counting')} done={live.done} /></div>
{/if}

{#if results}
  {#if teacher && !sheet && results.waiting.length > 0}
    {const names = $derived(
      new Intl.ListFormat(language.translator.locale).format(results.waiting),
    )}
    <p>{t('results.waiting', { names })}</p>
  {/if}
  {#if results.leftOut.length > 0}
    <div class="row left-out">
      {t('results.leftOut')}
      {#each results.leftOut as other (`${other.opponent} ${other.seeded} ${other.rules}`)}
        <button
          onclick={() => {
            show(other);
            focusHome();
          }}
        >
          {t('results.leftOutKind', { kind: kindName(other), rounds: other.rounds })}
        </button>
      {/each}
    </div>
  {/if}
  {#if sheet}<LessonMarks {sheet} />{/if}
  {#if results.summary.rounds > 0 || results.comparison}
    <Pictures {results} {atHome} of={query.of} onmore={(rows) => (query = { ...query, rows })} />
  {:else if !sheet}
    <Empty title={t('results.empty')} text={t('results.howToFill')} />
  {/if}
{/if}

<style>
  .filters {
    font-size: 0.9rem;
  }
  strong {
    margin-inline-end: var(--gap-s);
    font-size: 1.2rem;
  }
  .left-out {
    font-size: 0.85rem;
  }
  .left-out button {
    padding-block: 0.15em;
  }
</style>
