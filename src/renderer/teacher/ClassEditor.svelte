<script lang="ts">
  import type { ClassReading } from '../../shared/contract/class-lists';
  import { LIMITS } from '../../shared/domain';
  import type { Message } from '../../shared/i18n';
  import { command, query } from '../app/calls';
  import Dialog from '../ui/Dialog.svelte';
  import { t, text } from '../ui/language.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    name: string;
    list: string;
    onsave: (name: string, names: string[]) => void;
    onclose: () => void;
  }

  let { name, list, onsave, onclose }: Props = $props();

  /** The teacher's choice of columns, once they have made one. */
  let used = $state.raw<number[]>();
  let reading = $state.raw<ClassReading>();
  let problem = $state.raw<Message>();

  $effect(() => {
    let wanted = true;
    void query('readClassList', { text: list.slice(0, LIMITS.classListBytes), used }).then(
      (reply) => {
        if (wanted) [reading, problem] = reply.ok ? [reply.value] : [undefined, reply.problem];
      },
    );
    return () => (wanted = false);
  });

  async function load(): Promise<void> {
    const reply = await command('openClassList');
    if (reply.ok) [list, used] = [reply.value, undefined];
    else problem = reply.problem;
  }

  function toggle(column: number, now: number[]): void {
    used = now.includes(column) ? now.filter((other) => other !== column) : [...now, column];
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!reading?.names.length) return;
    onsave(name, reading.names);
    onclose();
  }
</script>

<Dialog title={t('teacher.classes.title')} {onclose}>
  <form class="stack" {onsubmit}>
    <TextField
      aria-label={t('teacher.classes.name')}
      placeholder={t('teacher.classes.name')}
      maxlength={LIMITS.lessonLabel}
      required
      pattern=".*\S.*"
      bind:value={name}
      data-home
    />
    <textarea
      class="card"
      aria-label={t('teacher.classes.paste')}
      placeholder={t('teacher.classes.paste')}
      rows="4"
      dir="auto"
      required
      bind:value={list}></textarea>
    <button type="button" onclick={load}>{t('teacher.classes.load')}</button>
    {#if reading && reading.columns.length > 1}
      {const { columns, used: now } = $derived(reading)}
      <fieldset>
        <legend>{t('teacher.classes.columns')}</legend>
        <div class="row">
          {#each columns as top, column (column)}
            <label class="option">
              <input
                type="checkbox"
                checked={now.includes(column)}
                onchange={() => toggle(column, now)}
              />
              <bdi>{top}</bdi>
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}
    <div role="status">
      {#if problem}<p class="problem">{text(problem)}</p>{/if}
      {#if reading?.names.length}<strong>
          {t('teacher.classes.size', { pupils: reading.names.length })}
        </strong>{/if}
      {#each reading?.remarks ?? [] as remark, index (index)}<p>
          <small>{text(remark)}</small>
        </p>{/each}
    </div>
    <ul class="row">
      {#each reading?.names ?? [] as pupil (pupil)}<li><bdi>{pupil}</bdi></li>{/each}
    </ul>
    <div class="row">
      <button class="primary">{t('teacher.classes.save')}</button>
      <button type="button" onclick={onclose}>{t('cancel')}</button>
    </div>
  </form>
</Dialog>

<style>
  form,
  .row {
    gap: var(--gap-s);
  }
  textarea {
    color: inherit;
    font: inherit;
    resize: none;
  }
  li {
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: var(--faint);
  }
</style>
