<script lang="ts">
  import { type Message, Verbatim } from '../../shared/i18n';
  import ShapeIcon from '../hands/ShapeIcon.svelte';
  import { language, t } from './language.svelte';
  import PictureOf from './PictureOf.svelte';

  interface Props {
    message: Message;
    /** Each player whom it names gets their picture. */
    pictured?: boolean;
  }

  const { message, pictured = false }: Props = $props();
</script>

<!-- Any space between these tags would end up in the sentence. -->
<!-- prettier-ignore -->
{#each language.translator.parts(message) as part, index (index)}{#if typeof part === 'string'}{part}{:else if part instanceof Verbatim}{#if pictured}<PictureOf name={part.text} />{/if}<bdi>{part.text}</bdi>{:else}<ShapeIcon shape={part.picture} /><span class="spoken">{t(`shapeWord.${part.picture}`)}</span>{/if}{/each}
