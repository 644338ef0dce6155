<script lang="ts">
  import { command } from '../app/calls';
  import { t } from '../ui/language.svelte';
  import NewPin from '../ui/NewPin.svelte';
</script>

<div class="card stack">
  <h1>{t('pin.choose')}</h1>
  <p>{t('pin.why')}</p>
  <NewPin save={(pin) => command('setPin', { pin })} />
</div>

<style>
  div {
    width: min(30rem, 100%);
    margin: auto;
    padding: var(--gap-l);
    font-size: 1.1rem;
  }
</style>
