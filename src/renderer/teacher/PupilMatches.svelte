<script lang="ts">
  import type { PupilMatch, PupilSummary } from '../../shared/contract/pupils';
  import { lessonName } from '../../shared/phrases';
  import { command } from '../app/calls';
  import { Live } from '../app/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t, text } from '../ui/language.svelte';
  import ListRow from './ListRow.svelte';
  import Loading from './Loading.svelte';
  import PupilChoice from './PupilChoice.svelte';

  interface Props {
    /** The pupil's. */
    id: string;
    everybody: PupilSummary[];
  }

  const { id, everybody }: Props = $props();

  const PAGE = 10;

  const matches = new Live('pupilMatches', () => ({ id }));
  let shown = $state(PAGE);
  let moving = $state.raw<PupilMatch>();
  let said = $state('');

  async function move(
    { side }: PupilMatch,
    to?: Pick<PupilSummary, 'id' | 'name'> | null,
  ): Promise<void> {
    moving = undefined;
    const reply = await command('moveMatch', { side, to });
    if (!reply.ok) said = text(reply.problem);
    else if (to) said = t('teacher.matches.movedTo', to);
    else said = t(to === null ? 'teacher.matches.leftOut' : 'teacher.matches.putBack');
  }

  function changeOf({ leftOut, movedTo, movedFrom }: PupilMatch): string | undefined {
    if (leftOut) return t('teacher.matches.leftOut');
    if (movedTo !== undefined) return t('teacher.matches.movedTo', { name: movedTo });
    return movedFrom === undefined
      ? undefined
      : t('teacher.matches.movedFrom', { name: movedFrom || t('results.noName') });
  }

  function titleOf({ game, opponent }: PupilMatch): string {
    return game === 'match' ? t(`opponents.${opponent}.title`) : t(`games.${game}.title`);
  }
</script>

<h3>{t('teacher.matches.title')}</h3>
{#if matches.value?.length}<small>{t('teacher.matches.about')}</small>{/if}
<Loading of={matches} />
{#if matches.value?.length === 0}<p>{t('teacher.matches.none')}</p>{/if}
<ul>
  {#each matches.value?.slice(0, shown) ?? [] as match (match.side)}
    {const change = $derived(changeOf(match))}
    <ListRow
      name={t('teacher.matches.when', { moment: Date.parse(match.time) || 0 })}
      badge={change}
      details={[text(lessonName(match.lesson)), titleOf(match), t('match.finalScore', match.score)]}
    >
      {#if !change && everybody.length > 1}
        <button onclick={() => (moving = match)}>{t('teacher.matches.move')}</button>
      {/if}
      <button onclick={() => move(match, change ? undefined : null)}>
        {t(change ? 'teacher.matches.undo' : 'teacher.matches.leaveOut')}
      </button>
    </ListRow>
  {/each}
</ul>
<p role="status">{said}</p>
{#if (matches.value?.length ?? 0) > shown}
  <button onclick={() => (shown += PAGE)}>{t('teacher.matches.more')}</button>
{/if}

{#if moving}
  {const match = $derived(moving)}
  <Dialog title={t('teacher.matches.move')} onclose={() => (moving = undefined)}>
    <PupilChoice
      label={t('teacher.matches.moveTo')}
      verb={t('teacher.matches.move')}
      pupils={everybody}
      from={id}
      onchoose={(to) => move(match, to)}
      oncancel={() => (moving = undefined)}
    />
  </Dialog>
{/if}
