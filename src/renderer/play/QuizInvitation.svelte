<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/language.svelte';

  interface Props {
    /** Where the pupil is not at work on something else, Enter opens the questions. */
    takesFocus: boolean;
    onopen: () => void;
  }

  const { takesFocus, onopen }: Props = $props();
  const id = $props.id();
</script>

<div class="card tinted row" data-tint="win" role="group" aria-labelledby={id}>
  <p {id}>{t('quiz.invite')}</p>
  <button class="primary" onclick={onopen} data-home={takesFocus || undefined}>
    <Icon name="play" />{t('quiz.open')}
  </button>
</div>

<style>
  div {
    gap: var(--gap-s) var(--gap);
    justify-content: center;
    padding-block: 0.25rem var(--gap-s);
    font-size: 1.1rem;
    font-weight: 600;
  }
  button {
    padding-block: 0;
    --focus: var(--ink);
  }
</style>
