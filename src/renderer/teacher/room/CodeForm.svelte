<script lang="ts">
  import type { Snippet } from 'svelte';
  import { command } from '../../app/calls';
  import { t, text } from '../../ui/language.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    /** This becomes a teacher's computer. */
    remember: boolean;
    ondone?: () => void;
    children?: Snippet;
  }

  const { remember, ondone, children }: Props = $props();

  const id = $props.id();
  let code = $state('');
  let problem = $state('');

  // A wrong code stays in the field, since one character of 24 is quicker to fix than to retype.
  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = '';
    const reply = await command('useTeacherCode', { code, remember });
    if (reply.ok) ondone?.();
    else problem = text(reply.problem);
  }
</script>

<form class="stack" {onsubmit}>
  <label for={id}>{t('setUp.code')}</label>
  <div class="row">
    <TextField
      {id}
      dir="ltr"
      spellcheck="false"
      maxlength={100}
      required
      bind:value={code}
      data-home
    />
    <button class="primary">{t('pin.ok')}</button>
  </div>
  {@render children?.()}
  <p class="problem" role="alert">{problem}</p>
</form>

<style>
  form {
    gap: var(--gap-s);
  }
  .row > :global(input) {
    flex: 1 1 18rem;
    min-width: 0;
  }
</style>
