<script lang="ts">
  import { message, picture } from '../../shared/i18n';
  import type { PupilRow, ResultsQuery } from '../../shared/results';
  import { Live } from '../app/live.svelte';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { number, t, text } from '../ui/language.svelte';
  import { dayName, kindName, pupilName } from './wording';

  interface Props {
    query: Required<Pick<ResultsQuery, 'of' | 'kind'>>;
    pupil: PupilRow;
    onclose: () => void;
  }

  const { query, pupil, onclose }: Props = $props();

  let place = $state<number>();
  const live = new Live('replay', () => ({ query, pupil: pupil.id, place }));
  const replay = $derived(live.value);

  /** Wraps round, so that neither button is ever disabled under the focus. */
  function step(by: number): void {
    if (replay) place = ((replay.place - 1 + by + replay.matches) % replay.matches) + 1;
  }
</script>

<Dialog title={pupilName(pupil.name)} {onclose}>
  <p role="status">
    {#if replay}
      <strong>{t('replay.place', { place: replay.place, matches: replay.matches })}</strong>
      · <bdi>{replay.friend === undefined ? kindName(query.kind) : pupilName(replay.friend)}</bdi>
      · {dayName(replay.day)}
    {:else if live.problem}{text(live.problem)}{/if}
  </p>
  {#if replay}
    <small>{t('replay.key')}</small>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long match scrolls) -->
    <ol tabindex="0" aria-label={t('results.roundsColumn')}>
      {#each replay.rounds as { hands, outcome }, index (index)}
        <li class="tinted" data-tint={outcome}>
          <span class="spoken">
            {t('table.past', {
              round: index + 1,
              mine: picture(hands.player),
              theirs: picture(hands.opponent),
              verdict: message(`outcome.${outcome}`),
            })}
          </span>
          <small aria-hidden="true">{number(index + 1)}</small>
          <ShapeIcon shape={hands.player} />
          <ShapeIcon shape={hands.opponent} />
          <b aria-hidden="true">{{ win: '✓', draw: '=', loss: '✕' }[outcome]}</b>
        </li>
      {/each}
    </ol>
  {/if}
  <div class="row">
    {#if replay && replay.matches > 1}
      <button onclick={() => step(-1)}>{t('replay.earlier')}</button>
      <button onclick={() => step(1)}>{t('replay.later')}</button>
    {/if}
    <button class="primary" onclick={onclose} data-home>{t('close')}</button>
  </div>
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.7rem, 1fr));
    gap: 0.2rem;
    max-height: 52vh;
    overflow-y: auto;
  }
  li {
    --icon: 2rem;
    position: relative;
    display: grid;
    justify-items: center;
    border: 0.1rem solid var(--ink);
    border-radius: 0.6rem;
    content-visibility: auto;
    contain-intrinsic-block-size: auto 6.3rem;
  }
</style>
