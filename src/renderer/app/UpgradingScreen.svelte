<script lang="ts">
  import { t } from '../ui/language.svelte';
  import Logo from '../ui/Logo.svelte';
  import Progress from '../ui/Progress.svelte';
  import { store } from './view-store.svelte';
</script>

<div class="stack">
  <span class="logo"><Logo /></span>
  <!-- Focus rests here, so that a screen reader says what the wait is for. -->
  <h1 tabindex="-1" data-home>{t('store.upgrading')}</h1>
  <div class="row">
    <Progress label={t('store.upgrading')} done={store.view.computer.upgrading} />
  </div>
</div>

<style>
  .stack {
    margin: auto;
    text-align: center;
  }
  .logo {
    font-size: min(4rem, 14vw);
  }
  h1 {
    outline: 0;
    font-size: 1.4rem;
  }
</style>
