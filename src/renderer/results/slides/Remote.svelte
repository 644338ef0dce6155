<!-- In the main window, while the slides are in their own. -->
<script lang="ts">
  import type { ComputerView } from '../../../shared/view';
  import { t } from '../../ui/language.svelte';
  import Controls from './Controls.svelte';
  import { Deck } from './deck.svelte';

  interface Props {
    computer: ComputerView;
  }

  const { computer }: Props = $props();

  const deck = new Deck();
</script>

<section class="card" aria-label={t('slides.title')}><Controls {deck} {computer} /></section>

<style>
  section {
    --gap: var(--gap-s);
    margin-top: var(--gap-s);
    font-size: 0.8rem;
  }
</style>
