<!-- It takes no focus, so a player is still one key from a first round. -->
<script lang="ts">
  import { t } from '../ui/language.svelte';

  interface Props {
    onaccept: () => void;
  }

  const { onaccept }: Props = $props();
</script>

<section class="card tinted row" data-tint="draw" aria-label={t('setUp.again')}>
  <p>{t('setUp.needsKey')} {t('setUp.needsKey.steps')}</p>
  <button data-no-scan onclick={onaccept}>{t('setUp.again')}</button>
</section>

<style>
  section {
    gap: var(--gap-s) var(--gap);
    margin-top: var(--gap-s);
    padding: var(--gap-s) var(--gap);
    font-size: 0.8rem;
  }
  p {
    flex: 1 1 16rem;
  }
</style>
