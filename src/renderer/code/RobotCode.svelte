<script lang="ts">
  import { untrack } from 'svelte';
  import type { RobotCode } from '../../shared/code';
  import type { Reply } from '../../shared/contract';
  import { type Hands, type Shape, SHAPES } from '../../shared/domain';
  import { type Message, message } from '../../shared/i18n';
  import type { Robot } from '../../shared/robots';
  import { command } from '../app/calls';
  import { announce } from '../ui/announcer.svelte';
  import { t, text } from '../ui/language.svelte';
  import RichText from '../ui/RichText.svelte';
  import AnswerButtons from './AnswerButtons.svelte';
  import Listing from './Listing.svelte';
  import { lineInWords } from './line-in-words';
  import Variables from './Variables.svelte';

  interface Props {
    robot: Robot;
    /** Saves the robot as it stands, and gives its id. Missing where no file may be saved. */
    save?: () => Promise<string | undefined>;
    onreply: (reply: Reply<Message>) => void;
  }

  const { robot, save, onreply }: Props = $props();

  const { name, rules } = $derived(robot);
  let code = $state.raw<RobotCode>();
  let played = $state.raw<Hands[]>([]);
  let asking = Promise.resolve();

  const result = $derived.by(() => {
    if (!code?.round) return undefined;
    const { hands, outcome } = code.round;
    const args = { round: played.length, name, mine: hands.player, theirs: hands.opponent };
    return message('code.robot.round', { ...args, outcome });
  });

  /** With no choice it starts again. One call at a time, so that each round knows of the last. */
  function ask(choice?: Shape): void {
    asking = asking.then(async () => {
      if (!choice) played = [];
      const reply = await command('robotCode', { rules, played, choice });
      if (!reply.ok) return onreply(reply);
      const { listing, round } = (code = reply.value);
      if (!round) return;
      played = [...played, round.hands];
      announce(text(result ?? ''), ...round.lit.map((line) => lineInWords(listing, line)));
    });
  }

  async function saveProgram(): Promise<void> {
    const id = await save?.();
    if (id) onreply(await command('saveProgram', { of: 'robot', id }));
  }

  $effect(() => {
    void rules;
    untrack(ask);
  });
</script>

{#if code}
  <Listing listing={code.listing} lit={code.round?.lit} />
  <Variables variables={code.round?.variables ?? []} />
  <p>
    {#if result}<RichText message={result} />{:else}{t('code.robot.try')}{/if}
  </p>
  <AnswerButtons answers={SHAPES} label={t('code.robot.try')} onanswer={ask} />
  <div class="row">
    <button onclick={() => ask()}>{t('code.robot.restart')}</button>
    {#if save}<button data-no-scan onclick={saveProgram}>{t('code.save')}</button>{/if}
  </div>
{/if}

<style>
  p {
    min-height: 2lh;
    font-weight: 550;
  }
  .row {
    gap: var(--gap-s);
    font-size: 0.85rem;
  }
</style>
