<script lang="ts">
  import { shortestStart } from '../../shared/answers';
  import { SHAPES } from '../../shared/domain';
  import type { MessageId } from '../../shared/i18n';
  import type { Screen } from '../../shared/view';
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
    welcome: [['Enter', 'help.does.start']],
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
  const HELP: KeyHelp = ['F1', 'help.does.help'];

  const { screen, game, question, computer } = $derived(store.view);
  const goal = $derived(game?.match && goalOf(game.match));
  const place = $derived(computer.teacherOpen ? undefined : PLACES[screen]);
  const shortcuts = $derived.by((): KeyHelp[] => {
    if (!question?.shortcuts) return [];
    if (question.shortcuts === 'two-players') {
      return [
        [friendKeyLabels('player').join(' '), 'help.does.left'],
        [friendKeyLabels('opponent').join(' '), 'help.does.right'],
      ];
    }
    const starts = SHAPES.map((shape) => shortestStart(question, shape, language.translator));
    return [
      ['1 2 3', 'help.does.digits'],
      [starts.join(' ').toUpperCase(), 'help.does.letters'],
    ];
  });
  const stepping = $derived<KeyHelp[]>(
    game && !game.match && computer.extras.includes('code')
      ? [['PgUp PgDn', 'help.does.step']]
      : [],
  );
  const keys = $derived<KeyHelp[]>(
    computer.teacherOpen
      ? [NEXT, ['Esc', 'help.does.closeTeacher']]
      : [...shortcuts, ...(SCREENS[screen] ?? FORMS), ...stepping],
  );
</script>

<Dialog title={t('help.title')} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, and is read first) -->
  <div class="stack" tabindex="0" role="group" aria-labelledby="help-rules" data-home>
    <p id="help-rules">
      {game?.id === 'integer' ? '' : t('help.rules')}
      {goal ? text(goal) : game && t(`help.games.${game.id}`)}
      {place && t(place)}
    </p>
    <table aria-label={t('help.keysTitle')}>
      <tbody>
        {#each [...keys, HELP] as [names, does] (does)}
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
  th kbd {
    margin-inline-end: 0.3em;
  }
</style>
