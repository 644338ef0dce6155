<script lang="ts">
  import { onMount } from 'svelte';
  import type { Request } from '../../../shared/contract';
  import type { Register } from '../../../shared/contract/room';
  import { offerWayBack } from '../../app/way-back.svelte';
  import { focusHome } from '../../input/focus';
  import { Entrants } from '../../knockout';
  import { t } from '../../ui/language.svelte';

  interface Props {
    register: Register;
    onopen: (request: Request<'openKnockout'>) => void;
    oncancel: () => void;
  }

  const { register, onopen, oncancel }: Props = $props();

  // A bracket is for all to see, so a name that is still waiting has to be typed again.
  const names = $derived(
    register.pupils
      .filter(({ id, name }) => name && !register.waitingNames.some((other) => other.id === id))
      .map(({ name }) => name),
  );

  offerWayBack(() => oncancel);
  onMount(focusHome);
</script>

{#if register.hasKnockout}
  <div><button onclick={() => onopen({})}>{t('room.knockout.continue')}</button></div>
{/if}
<Entrants
  classNames={names}
  ondraw={(names, winsNeeded) => onopen({ entrants: { names, winsNeeded } })}
/>
