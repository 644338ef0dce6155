<script lang="ts">
  import { shortestStart } from '../../shared/answers';
  import { SHAPES, SIDES } from '../../shared/domain';
  import type { MessageId } from '../../shared/i18n';
  import type { Access } from '../../shared/settings';
  import { whyBeats } from '../../shared/phrases';
  import { ruleSet, winsIn } from '../../shared/rule-sets';
  import type { Screen } from '../../shared/view';
  import { connectedPads } from '../access/gamepad';
  import RulesPicture from '../hands/RulesPicture.svelte';
  import { friendKeyLabels } from '../input/layout.svelte';
  import { goalOf } from '../play/match-words';
  import Dialog from '../ui/Dialog.svelte';
  import { language, t, text } from '../ui/language.svelte';
  import { store } from './view-store.svelte';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();

  /** The names of keys, with spaces between. The space bar's is `_`. */
  type KeyHelp = readonly [keys: string, does: Extract<MessageId, `help.does.${string}`>];

  const CHOOSE: KeyHelp[] = [
    ['Tab ← →', 'help.does.moveButton'],
    ['Enter _', 'help.does.press'],
  ];
  const BACK: KeyHelp = ['Esc', 'help.does.back'];
  const NEXT: KeyHelp = ['Tab', 'help.does.next'];
  const FORMS: KeyHelp[] = [
    NEXT,
    ['← →', 'help.does.change'],
    ['PgUp PgDn', 'help.does.scroll'],
    BACK,
  ];
  const SCREENS: Partial<Record<Screen, KeyHelp[]>> = {
    welcome: [
      ['Enter', 'help.does.start'],
      ['_', 'help.does.holdSpace'],
    ],
    menu: [
      ['Tab ← → ↑ ↓', 'help.does.moveGame'],
      ['Enter', 'help.does.play'],
    ],
    setup: [
      ['↑ ↓', 'help.does.opponent'],
      ['Tab', 'help.does.rounds'],
      ['Enter', 'help.does.startMatch'],
      BACK,
    ],
    game: [['Enter', 'help.does.send'], ...CHOOSE, BACK],
    build: [NEXT, ['Ctrl+Z', 'help.does.undo'], BACK],
    code: [['1 2 3 4', 'help.does.test'], ['↑ ↓', 'help.does.line'], NEXT, BACK],
    goodbye: [...CHOOSE, BACK],
  };
  const PLACES: Partial<
    Record<Screen, 'rule.how' | 'ladder.secret' | 'league.invite' | 'hunt.help'>
  > = {
    build: 'rule.how',
    ladder: 'ladder.secret',
    league: 'league.invite',
    code: 'hunt.help',
  };
  const SWITCH_KEYS: Record<Access['switches'], KeyHelp[]> = {
    off: [],
    one: [['_ Enter', 'help.does.switchPress']],
    two: [
      ['_', 'help.does.switchMove'],
      ['Enter', 'help.does.switchPress'],
    ],
  };
  const PAD_BUTTONS: KeyHelp[] = [
    ['X Y B', 'help.does.digits'],
    ['← → ↑ ↓', 'help.does.moveButton'],
    ['A', 'help.does.press'],
    ['Select', 'help.does.back'],
    ['Start', 'help.does.help'],
  ];
  const HELP: KeyHelp = ['F1', 'help.does.help'];

  const { screen, game, question, computer } = $derived(store.view);
  const rules = $derived(game?.match?.rules);
  const { shapes, circles } = $derived(ruleSet(rules));
  const wins = $derived(circles.flatMap(winsIn));
  const hasFive = $derived(shapes.length > SHAPES.length);
  const goal = $derived(game?.match && goalOf(game.match));
  const place = $derived(computer.teacherOpen ? undefined : PLACES[screen]);
  const lastTwo = (names: string[]): KeyHelp[] =>
    hasFive ? [[names.slice(-2).join(' '), 'help.does.lastTwo']] : [];
  const shortcuts = $derived.by((): KeyHelp[] => {
    if (!question?.shortcuts) return [];
    if (question.shortcuts === 'two-players') {
      return [
        [friendKeyLabels('player', SHAPES).join(' '), 'help.does.left'],
        [friendKeyLabels('opponent', SHAPES).join(' '), 'help.does.right'],
        ...SIDES.flatMap((side) => lastTwo(friendKeyLabels(side, shapes))),
      ];
    }
    const starts = SHAPES.map((shape) => shortestStart(question, shape, language.translator));
    return [
      ['1 2 3', 'help.does.digits'],
      ...lastTwo(['4', '5']),
      [starts.join(' ').toUpperCase(), 'help.does.letters'],
    ];
  });
  const stepping = $derived<KeyHelp[]>(
    game && !game.match && computer.extras.includes('code')
      ? [['PgUp PgDn', 'help.does.step']]
      : [],
  );
  const switchKeys = $derived(SWITCH_KEYS[computer.switches]);
  // Where Space and Enter are switches, they no longer do what the screen's own help says.
  const screenKeys = $derived(
    (SCREENS[screen] ?? FORMS).filter(([names]) => !switchKeys[0] || !names.includes('Enter')),
  );
  const keys = $derived<KeyHelp[]>(
    computer.teacherOpen
      ? [NEXT, ['Esc', 'help.does.closeTeacher']]
      : [...switchKeys, ...shortcuts, ...screenKeys, ...stepping],
  );
</script>

{#snippet table(label: string, rows: KeyHelp[])}
  <table aria-label={label}>
    <tbody>
      {#each rows as [names, does] (names + does)}
        <tr>
          <th scope="row">
            {#each names.split(' ') as name, index (index)}<kbd>
                {name === '_' ? t('keyboard.keys.space') : name}
              </kbd>{/each}
          </th>
          <td>{t(does)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<Dialog title={t('help.title')} {onclose} wide>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, and is read first) -->
  <div class="stack" tabindex="0" role="group" aria-labelledby="help-rules" data-home>
    <div class="row">
      {#if game?.id !== 'integer'}<RulesPicture {wins} />{/if}
      <p id="help-rules">
        {game?.id === 'integer' ? '' : wins.map((win) => text(whyBeats(...win))).join(' ')}
        {rules && t(`ruleSets.${rules}.blurb`)}
        {goal ? text(goal) : game && t(`help.games.${game.id}`)}
        {place && t(place)}
      </p>
    </div>
    {@render table(t('help.keysTitle'), [...keys, HELP])}
    {#if connectedPads().length > 0}
      <h3>{t('help.gamepad')}</h3>
      {@render table(t('help.gamepad'), [...PAD_BUTTONS, ...lastTwo(['LB', 'RB'])])}
    {/if}
    {#if !game || game.sealed || game.opened}
      <h3>{t('help.sealTitle')}</h3>
      <p>{t('help.seal')} {t('help.sealCode')}</p>
    {/if}
  </div>
  <button class="primary" onclick={onclose}>{t('close')} <kbd>Esc</kbd></button>
</Dialog>

<style>
  [data-home] {
    gap: var(--gap-s);
    border-radius: var(--gap-s);
    outline-offset: 0.3rem;
  }
  #help-rules {
    flex: 1 1 12rem;
  }
  th kbd {
    margin-inline-end: 0.3em;
  }
</style>
