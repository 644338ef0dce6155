<script lang="ts">
  import type { TestAnswer } from '../../shared/bug-hunt';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { t } from '../ui/language.svelte';

  interface Props {
    answer: TestAnswer;
  }

  const { answer }: Props = $props();
</script>

{#if answer === 'banana'}
  <svg viewBox="0 0 40 46" aria-hidden="true">
    <path d="m27 3 5 1-1 6q10 16-3 28Q16 47 3 38l1-4q22 1 22-24Z" />
    <path d="M10 38q20 0 21-19" fill="none" stroke-width="1.2" />
  </svg>
  {t('hunt.banana')}
{:else}
  <ShapeIcon shape={answer} />
  {t(`shapes.${answer}`)}
{/if}

<style>
  svg {
    flex: none;
    height: var(--icon, 1.7em);
    fill: var(--accent);
    stroke: var(--ink);
    stroke-width: 2.4;
    stroke-linejoin: round;
    vertical-align: middle;
  }
</style>
