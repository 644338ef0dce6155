<script lang="ts">
  import type { PupilSummary } from '../../shared/contract/pupils';
  import { t } from '../ui/language.svelte';
  import Choice from './Choice.svelte';

  interface Props {
    label: string;
    verb: string;
    /** In the order of their names. */
    pupils: PupilSummary[];
    /** The one of them who can't be chosen. */
    from: string;
    onchoose: (pupil: Pick<PupilSummary, 'id' | 'name'>) => void;
    oncancel: () => void;
  }

  const { label, verb, pupils, from, onchoose, oncancel }: Props = $props();

  const others = $derived(pupils.filter(({ id }) => id !== from));
  // A mistyped name usually sorts right beside the real one.
  // svelte-ignore state_referenced_locally (only where it starts)
  let chosen = $state(others[Math.max(0, pupils.findIndex(({ id }) => id === from) - 1)]?.id);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const pupil = others.find(({ id }) => id === chosen);
    if (pupil) onchoose({ id: pupil.id, name: pupil.name });
  }
</script>

<form class="stack" {onsubmit}>
  <Choice
    {label}
    options={others.map(({ id, name, className }) => [
      id,
      className ? `${name} (${className})` : name,
    ])}
    bind:value={chosen}
  />
  <div class="row">
    <button class="primary">{verb}</button>
    <button type="button" onclick={oncancel}>{t('cancel')}</button>
  </div>
</form>
