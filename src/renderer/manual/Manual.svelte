<script lang="ts" module>
  import { type Address, CONTENTS } from './addresses';

  interface Visit {
    address: Address;
    scrolled?: number;
    /** Which of the page's links the reader left it by. */
    link?: number;
  }

  /** Outlives the dialog, so that a teacher can try a step and come back to the same place. */
  const history = $state<Visit[]>([{ address: CONTENTS }]);
</script>

<script lang="ts">
  import { onMount, tick } from 'svelte';
  import pages from 'virtual:manual';
  import Dialog from '../ui/Dialog.svelte';
  import { language, t } from '../ui/language.svelte';
  import ManualPage from './ManualPage.svelte';

  interface Props {
    /** Without it, the manual opens where it was closed. */
    openAt?: Address;
    onclose: () => void;
  }

  const { openAt, onclose }: Props = $props();

  let content: HTMLElement;

  const visit = $derived(history.at(-1) ?? { address: CONTENTS });
  const [page = '', heading] = $derived(visit.address.slice(2).split('/'));
  const links = (): HTMLAnchorElement[] => [...content.querySelectorAll('a')];

  /** Focus goes where the reading starts, so that a screen reader and the arrow keys follow. */
  async function showPlace(): Promise<void> {
    await tick();
    const start = content.querySelector<HTMLElement>(
      heading ? `[data-heading="${heading}"]` : '[data-heading]',
    );
    (links()[visit.link ?? -1] ?? start)?.focus({ preventScroll: true });
    if (heading && visit.scrolled === undefined) start?.scrollIntoView();
    else content.closest('dialog')?.scrollTo(0, visit.scrolled ?? 0);
  }

  function rememberPlace(link?: HTMLAnchorElement): void {
    visit.scrolled = content.closest('dialog')?.scrollTop;
    visit.link = link && links().indexOf(link);
  }

  function go(address: Address, link?: HTMLAnchorElement): void {
    rememberPlace(link);
    if (address === visit.address) history.pop();
    history.push({ address });
    void showPlace();
  }

  function goBack(): void {
    history.pop();
    void showPlace();
  }

  function close(): void {
    rememberPlace();
    onclose();
  }

  onMount(() => (openAt ? go(openAt) : void showPlace()));
</script>

<Dialog title={t('manual.title')} onclose={close} large>
  <div class="row buttons">
    <button onclick={goBack} disabled={history.length < 2}>{t('bar.back')}</button>
    <button onclick={() => go(CONTENTS)}>{t('manual.contents')}</button>
    <button class="primary" onclick={close}>{t('close')} <kbd>Esc</kbd></button>
  </div>
  {#if language.translator.locale !== 'en'}<small>{t('manual.onlyEnglish')}</small>{/if}
  <div bind:this={content}>
    <ManualPage html={pages[page] ?? ''} onfollow={go} />
  </div>
</Dialog>

<style>
  .buttons {
    gap: var(--gap-s);
    padding-block: var(--gap-s) var(--gap);
    border-bottom: 0.1rem solid var(--faint);
    background: var(--card);
  }
  .primary {
    margin-inline-start: auto;
  }

  /* In a low window the buttons scroll away, and leave the height to the text. */
  @container window (height > 15rem) {
    .buttons {
      position: sticky;
      top: calc(-1 * var(--gap-l));
    }
    :global(dialog):has(.buttons) {
      scroll-padding-top: 4rem;
    }
  }
</style>
