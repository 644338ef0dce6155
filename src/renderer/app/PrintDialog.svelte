<!-- Offers the paper size above the buttons that save something as a PDF. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PAPERS } from '../../shared/settings';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';
  import { command } from './calls';
  import { Live } from './live.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();

  const view = new Live('teacherView');
</script>

<Dialog {title} {onclose}>
  <div class="row" role="radiogroup" aria-label={t('print.paper')}>
    {#each PAPERS as paper (paper)}
      <label class="option">
        <input
          type="radio"
          name="paper"
          checked={paper === view.value?.choices.paper}
          onchange={() => command('rememberChoices', { paper })}
        />
        {t(`print.papers.${paper}`)}
      </label>
    {/each}
  </div>
  {@render children()}
  <div><button onclick={onclose}>{t('close')}</button></div>
</Dialog>
