<script lang="ts" generics="Shown extends Character">
  import type { Snippet } from 'svelte';
  import type { Character } from '../../shared/robots';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/language.svelte';
  import Gallery from './Gallery.svelte';

  interface Props {
    title: string;
    robots: readonly Shown[];
    isOn?: (robot: Shown) => boolean;
    onpick: (robot: Shown) => void;
    onclose: () => void;
    children?: Snippet;
  }

  const { title, onclose, children, ...gallery }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <Gallery {title} {...gallery} />
  {@render children?.()}
  <div><button onclick={onclose} data-home>{t('close')}</button></div>
</Dialog>
