<!-- The whole page of the slides' own window. It has no view, and the gate gives it only the slides. -->
<script lang="ts">
  import { LANGUAGES, loadTranslator } from '../../../shared/i18n';
  import { isChord } from '../../input/keys';
  import { language, t } from '../../ui/language.svelte';
  import Arrows from './Arrows.svelte';
  import { ALL_STEPS, Deck } from './deck.svelte';
  import Stage from './Stage.svelte';

  const deck = new Deck();
  const code = $derived(deck.show.value?.language);

  $effect(() => {
    if (code) void loadTranslator(code).then((loaded) => (language.translator = loaded));
  });

  $effect(() => {
    if (!code) return;
    document.documentElement.lang = code;
    document.documentElement.dir = LANGUAGES[code].direction;
    document.title = t('slides.title');
  });

  function onkeydown(event: KeyboardEvent): void {
    const by = ALL_STEPS[event.key];
    if (by && !isChord(event)) void deck.step(by);
  }
</script>

<svelte:window {onkeydown} />

{#if code === language.translator.locale}
  <main class="still"><Stage {deck}><Arrows {deck} /></Stage></main>
{/if}
