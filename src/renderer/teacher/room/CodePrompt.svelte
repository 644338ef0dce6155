<!-- On a pupil's computer it stands in for whatever would change the room. -->
<script lang="ts">
  import { t } from '../../ui/language.svelte';
  import CodeForm from './CodeForm.svelte';

  let remember = $state(false);
</script>

<section class="card stack">
  <h2>{t('setUp.isPupils')}</h2>
  <p>{t('setUp.code.ask')}</p>
  <CodeForm {remember}>
    <label><input type="checkbox" bind:checked={remember} /> {t('setUp.code.remember')}</label>
  </CodeForm>
</section>

<style>
  section {
    max-width: 44rem;
  }
</style>
