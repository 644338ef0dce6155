<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { message } from '../../../shared/i18n';
  import { command } from '../../app/calls';
  import { loadRobotCode } from '../../code';
  import { focusHome } from '../../input/focus';
  import Confirm from '../../ui/Confirm.svelte';
  import { t } from '../../ui/language.svelte';
  import RichText from '../../ui/RichText.svelte';
  import RobotFace from '../../ui/RobotFace.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { RobotDraft } from './robot-draft.svelte';
  import LookPicker from './LookPicker.svelte';
  import { OTHERWISE } from '../parts';
  import RuleEditor from './RuleEditor.svelte';
  import RuleList from '../RuleList.svelte';

  interface Props {
    draft: RobotDraft;
    /** Whether file dialogs may be opened. */
    files: boolean;
    /** The robot as Python takes the place of its portrait. */
    showsCode: boolean;
    /** The teacher's deletions can't be undone. */
    deletesForGood?: boolean;
    ondeleted: () => void;
    /** What can be done with the robot. */
    children?: Snippet;
  }

  const { draft, files, showsCode, deletesForGood = false, ondeleted, children }: Props = $props();

  const { name, look, rules } = $derived(draft.robot);
  // The field may be empty for a while, and the robot keeps its name meanwhile.
  // svelte-ignore state_referenced_locally
  let typed = $state(draft.robot.name);
  // Only a new robot starts in its name, which the first key replaces.
  // svelte-ignore state_referenced_locally
  const isNew = draft.id === undefined;
  let deleting = $state(false);

  function rename(text = ''): void {
    typed = text;
    if (text.trim()) draft.change({ name: text });
  }

  async function saveToFile(): Promise<void> {
    const id = await draft.save();
    if (id) draft.reply = await command('exportRobot', { id });
  }

  async function remove(id: string): Promise<void> {
    const reply = await command('deleteRobot', { id });
    if (reply.ok) ondeleted();
    else draft.reply = reply;
  }

  onMount(focusHome);
</script>

<div class="bench" data-paint={look.colour}>
  {#if showsCode}
    <div class="stack code">
      {#await loadRobotCode() then { default: RobotCode }}
        <RobotCode
          robot={draft.robot}
          save={files ? () => draft.save() : undefined}
          onreply={(reply) => (draft.reply = reply)}
        />
      {/await}
    </div>
  {:else}
    <div class="card stack body">
      <div class="portrait">
        {#key `${look.face} ${look.colour}`}<span><RobotFace {look} mood="win" /></span>{/key}
      </div>
      {#if draft.changeable}
        <LookPicker {look} onchange={(look) => draft.change({ look })} />
      {:else}
        <h2><bdi>{name}</bdi></h2>
        <p>
          <RichText
            pictured
            message={draft.maker
              ? message('robots.by', { name: draft.maker })
              : message('robots.notYours')}
          />
        </p>
      {/if}
      <div class="row small">
        {#if files}<button data-no-scan onclick={saveToFile}>{t('robots.saveFile')}</button>{/if}
        {#if draft.changeable && draft.id}
          <button onclick={() => (deleting = true)}>{t('robots.delete')}</button>
        {/if}
      </div>
      <div class="stack actions">{@render children?.()}</div>
    </div>
  {/if}
  <div class="stack brain">
    {#if draft.changeable}
      <RuleEditor
        {rules}
        {look}
        canUndo={draft.canUndo}
        onchange={(rules) => draft.change({ rules })}
        onundo={() => draft.undo()}
      >
        {#snippet name()}
          <TextField
            aria-label={t('robots.name')}
            data-name
            bind:value={() => typed, rename}
            onfocus={({ currentTarget }) => currentTarget.select()}
            onblur={() => (typed = draft.robot.name)}
            data-home={isNew || undefined}
          />
        {/snippet}
      </RuleEditor>
    {:else}
      <h2>{t('rule.how')}</h2>
      <RuleList rules={rules.length > 0 ? rules : [OTHERWISE]} {look} />
    {/if}
  </div>
</div>

{#if deleting}
  <Confirm
    verb={t('robots.delete')}
    question={t(deletesForGood ? 'robots.askDelete' : 'robots.askBin', { name })}
    onconfirm={() => draft.id && remove(draft.id)}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  .bench {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .body {
    flex: 1 1 14rem;
    gap: var(--gap-s);
    padding: var(--gap-s);
    text-align: center;
  }
  .brain :global(input[data-name]) {
    flex: 1 1 6em;
    width: 6em;
    font-weight: 600;
  }
  .code {
    position: sticky;
    top: var(--gap-s);
    flex: 100 1 22rem;
    /* It stays in view beside a long list of rules. */
    max-height: max(32rem, 100vh - 7.5rem);
    gap: var(--gap-s);
  }
  .portrait {
    --face: 8.5rem;
    display: grid;
    flex: 1;
    place-content: center;
    max-height: 15rem;
    padding: var(--gap-s);
    border-radius: calc(var(--radius) - 0.3rem);
    background: radial-gradient(circle, var(--felt-ring) 5.6rem, var(--felt) 5.65rem);
  }
  .portrait span {
    animation: pop 300ms;
  }
  .small {
    gap: var(--gap-s);
    justify-content: center;
    font-size: 0.85rem;
  }
  .brain {
    flex: 100 1 26rem;
    gap: var(--gap-s);
  }
  .actions {
    --face: 1.7em;
    margin-top: auto;
    padding-bottom: 0.2rem;
    font-size: 1.1rem;
  }

  /* In one column, as with large text, the rules come before the robot's looks. */
  @container window (width < 42rem) {
    .body {
      display: contents;
    }
    .body > :global(*) {
      flex: 1 1 100%;
    }
    .actions {
      flex-flow: row wrap;
      order: -2;
      margin: 0;
      font-size: 0.9rem;
    }
    .actions > :global(*) {
      flex: 1 1 auto;
    }
    .body + .brain {
      order: -1;
    }
  }
</style>
