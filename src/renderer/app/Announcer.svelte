<script lang="ts">
  import type { Question } from '../../shared/answers';
  import { type Message, message } from '../../shared/i18n';
  import { shownName } from '../../shared/names';
  import type { MatchBoard, View } from '../../shared/view';
  import { goalOf, openingOf, quoteOf, standingOf } from '../play/match-words';
  import { announce, announcer } from '../ui/announcer.svelte';
  import { text } from '../ui/language.svelte';
  import { store } from './view-store.svelte';

  /** A screen reader drops waiting news when the focus moves, so the news comes just after that. */
  const AFTER_FOCUS_MS = 150;

  const waiting: number[] = [];
  let spoken = $state.raw<{ text: string }>();
  const { turn } = $derived(store.view);
  let heard = store.view;

  const betweenFriends = (question?: Question): boolean => question?.shortcuts === 'two-players';

  /** The score, where there is a goal to reach, and the rival's line if it is a new one. */
  function afterRound(match: MatchBoard, player: string, before?: MatchBoard): Message[] {
    const standing = goalOf(match) && !match.result ? standingOf(match, player) : undefined;
    const quote = match.ladder?.says.id === before?.ladder?.says.id ? undefined : quoteOf(match);
    return [standing, quote].filter((line) => line !== undefined);
  }

  function newsOf({ screen, said, question, game, player, threw }: View, before: View): Message[] {
    const { integer, match } = game ?? {};
    if (match?.ready && match.friend) {
      if (before.game?.match?.ready) return [];
      return [
        message('friend.ready', {
          name: shownName(match.ready === 'player' ? player : match.friend),
        }),
      ];
    }
    // The answer box leads with these, and a knockout match opens with its keys.
    if (screen === 'knockout' ? !threw : match?.friend && match.result && threw) return [];

    const news = said.map(({ line }) => line);
    if (integer && 'fault' in integer) news.push(message(`integer.faults.${integer.fault}`));
    if (match && threw) news.push(...afterRound(match, player, before.game?.match));
    // A screen's first question is read out as focus enters it.
    if (
      !question ||
      !game ||
      !before.game ||
      betweenFriends(before.question) !== betweenFriends(question)
    )
      return news;
    const isRematch = match && !match.result && before.game.match?.result;
    return [...news, ...(isRematch ? openingOf(match) : []), question.prompt];
  }

  /** When a dialog closes, what is still here would be spoken again. */
  function forgetBehindDialog({ target }: FocusEvent): void {
    if ((target as Element).closest('dialog')) queueMicrotask(() => announce());
  }

  // Old news is not left lying about to be read.
  $effect.pre(() => {
    void turn;
    announce();
  });

  $effect(() => {
    const { view } = store;
    const news = view.turn === heard.turn ? [] : newsOf(view, heard);
    if (news.length > 0) announce(...news.map(text));
    heard = view;
  });

  $effect(() => {
    const { news } = announcer;
    if (news?.text)
      return void waiting.push(window.setTimeout(() => (spoken = news), AFTER_FOCUS_MS));
    // At once, so that the next player finds nothing of the last one's.
    waiting.splice(0).forEach(clearTimeout);
    spoken = undefined;
  });
</script>

<svelte:document onfocusin={forgetBehindDialog} />

<div class="spoken" aria-live="polite">
  <!-- A new element each time, so the same words twice running are spoken twice. -->
  {#key spoken}
    {#if spoken?.text}<p>{spoken.text}</p>{/if}
  {/key}
</div>
