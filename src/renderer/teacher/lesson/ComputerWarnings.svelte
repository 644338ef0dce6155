<script lang="ts">
  import type { Register, StrayComputer } from '../../../shared/contract/room';
  import { language, t } from '../../ui/language.svelte';

  interface Props {
    register: Register;
    onbring: () => void;
  }

  const { register, onbring }: Props = $props();

  const reasons = $derived(new Set(register.strays.map(({ why }) => why)));

  const namesOf = (why: StrayComputer['why']): string =>
    new Intl.ListFormat(language.translator.locale).format(
      register.strays.filter((stray) => stray.why === why).map(({ name }) => name),
    );
</script>

{#each reasons as why (why)}
  <div class="card tinted row" data-tint={why === 'finishing' ? 'rock' : 'loss'}>
    <p>{t(`room.strays.${why}`, { computers: namesOf(why) })}</p>
    {#if why === 'finishing'}<button onclick={onbring}>
        {t(register.lesson ? 'room.bring' : 'lessons.endMatches')}
      </button>{/if}
  </div>
{/each}

<style>
  div {
    gap: var(--gap-s);
    padding: var(--gap-s) var(--gap);
    font-size: 0.9rem;
  }
  p {
    flex: 1 1 12rem;
    font-weight: 600;
  }
</style>
