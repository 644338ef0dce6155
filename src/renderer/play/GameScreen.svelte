<script lang="ts">
  import { fold } from '../../shared/folding';
  import { shownName } from '../../shared/names';
  import type { RungId } from '../../shared/robots';
  import { ruleSet } from '../../shared/rule-sets';
  import type { GameView } from '../../shared/view';
  import { command } from '../app/calls';
  import { store } from '../app/view-store.svelte';
  import { friendColourOf } from '../hands/colours';
  import WearButton from '../hands/WearButton.svelte';
  import { focusHome } from '../input/focus';
  import { t, text } from '../ui/language.svelte';
  import AnswerBox from './AnswerBox.svelte';
  import Arena from './Arena.svelte';
  import FriendBox from './FriendBox.svelte';
  import { followsHello } from './greeting';
  import IntegerCheck from './IntegerCheck.svelte';
  import KnownPlayers from './KnownPlayers.svelte';
  import { goalOf, openingOf } from './match-words';
  import MatchBar from './MatchBar.svelte';
  import MysteryGuess from './MysteryGuess.svelte';
  import NamePicker from './NamePicker.svelte';
  import Notice from './Notice.svelte';
  import Remarks from './Remarks.svelte';

  interface Props {
    game: GameView;
  }

  const { game }: Props = $props();

  /** Lines that have a place of their own on the screen. */
  const ON_THE_TABLE = ['ladder.hint', 'ladder.star'];

  const { question, player, threw, said, computer } = $derived(store.view);
  const { handColour, costume } = $derived(computer);
  const { match } = $derived(game);
  // A new field is read out before any announcement, so it leads with what must be heard first.
  const lead = $derived.by(() => {
    if (match?.friend) return threw ? said.map(({ line }) => line) : [];
    return match?.played.length === 0 ? openingOf(match) : [];
  });
  // The table shows a round's result and an integer's verdict by itself.
  const remarks = $derived.by(() => {
    if (game.integer) return [];
    const hint = match?.ladder?.hint;
    const news = said.filter(
      (entry) => !followsHello(entry) && !ON_THE_TABLE.includes(entry.line.id),
    );
    const fresh = threw ? (match?.remarks ?? []) : news;
    return [...(store.throwing ? [] : fresh), ...(hint ? [{ line: hint }] : [])];
  });

  // While Enter opens the lesson's questions, no answer is lit as if Enter took it.
  const asked = $derived(
    question && computer.lesson?.nextQuestion ? { ...question, highlighted: undefined } : question,
  );

  let typed = $state('');
  let beat = $state<number>();

  /** Enter must go on to the highlighted answer, and not take the hand off again. */
  function wear(costume: RungId | null): void {
    focusHome();
    void command('prefer', { costume });
  }

  function pickFriend(name: string, pupil?: string | null): void {
    typed = '';
    store.answer(name, pupil);
  }
</script>

<h1 class="spoken">{t(`games.${game.id}.title`)}</h1>
<Notice {said} />
{#if match}<MatchBar {match} {player} />{/if}
{#if game.id === 'integer'}
  <IntegerCheck check={game.integer} />
{:else if question?.id === 'friend-name' && computer.classNames.length > 0}
  <NamePicker
    names={computer.classNames}
    taken={player}
    listedOnly={computer.lesson?.listedOnly}
    {typed}
    onpick={pickFriend}
  />
{:else}
  <Arena
    {game}
    {player}
    {handColour}
    wears={costume}
    throwing={store.throwing}
    beatMs={store.beatMs}
    {beat}
  />
{/if}

{#if question?.id === 'friend-name' && computer.classNames.length === 0}
  {const others = $derived(
    computer.recentPlayers.filter(({ name }) => fold(name) !== fold(player)),
  )}
  <KnownPlayers recent={others} {typed} onpick={pickFriend} />
{/if}
{#if match?.friend && question?.shortcuts === 'two-players'}
  <FriendBox
    prompt={text((match.firstTo && goalOf(match)) || question.prompt)}
    names={{ player: text(shownName(player)), opponent: text(shownName(match.friend)) }}
    colours={{ player: handColour, opponent: friendColourOf(handColour, match.friendColour) }}
    shapes={ruleSet(match.rules).shapes}
    ready={match.ready}
    throwing={store.throwing !== undefined}
    {computer}
    onbeat={(called) => (beat = called)}
    onpick={(choice, side) => store.act({ type: 'choose', choice, side })}
  />
{:else}
  <div class="answer">
    <Remarks {remarks} lines={match?.opponent === 'mind-reader' ? 2 : 1}>
      {#if match?.opponent === 'mystery'}
        <MysteryGuess onguess={(kind) => store.act({ type: 'guess', kind })} />
      {:else if match?.ladder?.met}
        <WearButton rung={match.ladder.rung} worn={costume} onwear={wear} />
      {/if}
    </Remarks>
    <AnswerBox
      question={asked}
      lead={lead.map(text).join(' ')}
      ladder={match?.ladder}
      rules={match?.rules}
      bind:typed
      onanswer={store.answer}
      onchoose={(choice) => store.act({ type: 'choose', choice })}
      fieldLabel={t('field.answer')}
      submitLabel={match ? t('field.go') : t('field.check')}
    />
  </div>
{/if}

<style>
  .answer {
    display: grid;
    gap: var(--gap-s);
    margin-top: calc(-1 * var(--gap-s));
  }
</style>
