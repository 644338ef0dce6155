<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlayerPicture } from '../../shared/pictures';
  import Picture from '../ui/Picture.svelte';

  interface Props {
    name: string;
    picture?: PlayerPicture;
    badge?: string;
    details: (string | undefined)[];
    /** Its buttons. */
    children: Snippet;
  }

  const { name, picture, badge, details, children }: Props = $props();
</script>

<li>
  <div class="row" role="group" aria-label={name}>
    <p>
      <strong>
        {#if picture}<Picture {picture} beforeName />{/if}<bdi>{name}</bdi>
      </strong>
      {#if badge}<b class="primary">{badge}</b>{/if}
      <small>
        {#each details.filter(Boolean) as detail, index (index)}{index > 0 ? ' · ' : ''}<bdi>
            {detail}
          </bdi>{/each}
      </small>
    </p>
    <div class="row buttons">{@render children()}</div>
  </div>
</li>

<style>
  li {
    padding-block: var(--gap-s);
    border-top: 0.1rem solid var(--faint);
  }
  .row {
    gap: var(--gap-s);
  }
  p {
    flex: 1 1 8rem;
  }
  small {
    display: block;
  }
  b {
    padding: 0 0.4em;
    border-radius: 0.4em;
    font-size: 0.8rem;
    white-space: nowrap;
  }
  .buttons {
    font-size: 0.85rem;
  }
</style>
