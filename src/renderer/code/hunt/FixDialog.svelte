<script lang="ts">
  import type { FixId, OpenBug } from '../../../shared/bug-hunt';
  import { arrowKeys } from '../../input/focus';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../ui/language.svelte';
  import Tokens from '../Tokens.svelte';
  import BugPicture from './BugPicture.svelte';

  interface Props {
    bug: OpenBug;
    onchoose: (fix: FixId) => void;
    onclose: () => void;
  }

  const { bug, onchoose, onclose }: Props = $props();

  const untried = $derived(bug.fixes.find(({ failed }) => !failed));
</script>

<Dialog title={t(bug.stage === 'choose' ? 'hunt.found' : 'hunt.otherFix')} {onclose}>
  <div class="row">
    <BugPicture bug={bug.id} caught={false} />
    <div class="lines now" dir="ltr" lang="en">
      {#each bug.found as line (line)}<span>
          <Tokens tokens={bug.listing[line - 1] ?? []} {line} />
        </span>{/each}
    </div>
  </div>
  <h3 id="which-fix">{t('hunt.whichFix')}</h3>
  <div class="stack" role="group" aria-labelledby="which-fix" {@attach arrowKeys}>
    {#each bug.fixes as { id, listing, failed } (id)}
      <button data-home={id === untried?.id || undefined} onclick={() => onchoose(id)}>
        <span class="lines" dir="ltr" lang="en">
          {#each listing as tokens, index (index)}<span><Tokens {tokens} /></span>{/each}
        </span>
        {#if failed}<small>{t('hunt.failedFix')}</small>{/if}
      </button>
    {/each}
  </div>
  <div><button onclick={onclose}>{t('close')}</button></div>
</Dialog>

<style>
  .row {
    --bug: 3.6rem;
  }
  .lines {
    display: grid;
    flex: 1 1 12rem;
    padding: var(--gap-s);
    container-type: inline-size;
    border-radius: calc(var(--radius) - 0.3rem);
    background: var(--code);
  }
  .lines span {
    display: flex;
  }
  .now {
    border-left: 0.4rem solid var(--loss);
  }
  .stack button {
    flex-wrap: wrap;
    gap: 0.2rem;
    padding: 0.3rem;
  }
  .stack .lines {
    flex-basis: 100%;
  }
  .stack button:focus {
    --soft-text: var(--ink);
    background: var(--accent);
  }
</style>
