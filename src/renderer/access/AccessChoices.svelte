<script lang="ts">
  import type { Access } from '../../shared/settings';
  import { t } from '../ui/language.svelte';
  import { type AccessQuestion, accessQuestions } from './questions';

  interface Props {
    access: Partial<Access>;
    /** Offers "Default" too, which is a choice of undefined. */
    hasDefault?: boolean;
    onchange: (change: Partial<Access>) => void;
  }

  const { access, hasDefault = false, onchange }: Props = $props();
  const id = $props.id();

  const questions = $derived(
    accessQuestions(access).filter(
      ({ key }) => key !== 'scanSeconds' || (access.switches ?? 'one') === 'one',
    ),
  );

  function optionsOf({ options }: AccessQuestion): [value: unknown, name: string][] {
    return hasDefault ? [[undefined, t('access.default')], ...options] : options;
  }
</script>

{#each questions as question (question.key)}
  {const { key, label } = $derived(question)}
  <!-- A slip of the switch must not take the switch away. -->
  <div
    class="row"
    role="radiogroup"
    aria-labelledby="{id}-{key}"
    data-no-scan={key === 'switches' || undefined}
  >
    <strong id="{id}-{key}">{label}</strong>
    <div class="row">
      {#each optionsOf(question) as [value, name] (value)}
        <label class="option">
          <input
            type="radio"
            name="{id}-{key}"
            checked={access[key] === value}
            data-home={access[key] === value || undefined}
            onchange={() => onchange({ [key]: value })}
          />
          {name}
        </label>
      {/each}
    </div>
  </div>
{/each}

<style>
  .row {
    gap: var(--gap-s);
  }
  strong {
    flex: 0 0 min(9.5rem, 100%);
  }
  .row .row {
    flex: 1 1 20rem;
  }
  .option {
    gap: 0.3em;
    padding: 0.1em 0.5em;
    font-size: 0.9rem;
  }
</style>
