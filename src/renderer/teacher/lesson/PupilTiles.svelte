<script lang="ts">
  import { isDone, type RegisterTile } from '../../../shared/contract/room';
  import { arrowKeysByLayout } from '../../input/focus';
  import { pupilName } from '../../results';
  import { t, text } from '../../ui/language.svelte';
  import PictureOf from '../../ui/PictureOf.svelte';

  interface Props {
    pupils: RegisterTile[];
    showsComputers: boolean;
    onopen: (pupil: RegisterTile) => void;
  }

  const { pupils, showsComputers, onopen }: Props = $props();

  function stateOf(pupil: RegisterTile): string {
    const { done, of, todo } = pupil.progress;
    if (pupil.finishing) return t('room.tile.finishing');
    if (isDone(pupil.progress)) return `✓ ${t('room.tile.done')}`;
    if (todo && of && done >= of) return t(`quiz.todo.${todo}`);
    if (done === 0) return t('room.tile.notStarted');
    return of ? t('room.tile.progress', { done, of }) : t('results.rounds', { rounds: done });
  }

  function tintOf(pupil: RegisterTile): string | undefined {
    if (pupil.finishing) return 'rock';
    if (isDone(pupil.progress)) return 'win';
    return pupil.progress.done > 0 ? 'paper' : undefined;
  }
</script>

<ul
  aria-label={t('room.register')}
  class={{ few: pupils.length <= 12 }}
  {@attach arrowKeysByLayout}
>
  {#each pupils as pupil (pupil.id)}
    {const { name, computer, seated, progress } = $derived(pupil)}
    {const tint = $derived(tintOf(pupil))}
    <li>
      <button
        class={{ tinted: tint, away: !seated && !tint }}
        data-tint={tint}
        onclick={() => onopen(pupil)}
      >
        <strong><PictureOf id={pupil.id} /><bdi>{pupilName(name)}</bdi></strong>
        <span>{stateOf(pupil)}</span>
        {#if pupil.group}<small>{text(pupil.group)}</small>{/if}
        {#if showsComputers}<small>
            {#if computer}<bdi>{seated ? computer : t('room.tile.left', { computer })}</bdi>{/if}
          </small>{/if}
        {#if tint === 'paper' && progress.of}
          <i style:width="{(100 * progress.done) / progress.of}%"></i>
        {/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7.4em, 100%), 1fr));
    gap: var(--gap-s);
    font-size: 0.8rem;
  }
  .few {
    font-size: 1.05rem;
  }
  button {
    position: relative;
    display: grid;
    gap: 0;
    place-content: start stretch;
    width: 100%;
    height: 100%;
    padding: 0.2em 0.45em 0.3em;
    overflow: clip;
    border-radius: calc(0.6 * var(--radius));
    box-shadow: none;
    font-weight: inherit;
    line-height: 1.08;
    text-align: start;
  }
  .away {
    border-style: dashed;
    background: none;
  }
  small {
    min-height: 1lh;
    font-size: 0.85em;
  }
  i {
    position: absolute;
    inset-block-end: 0;
    inset-inline-start: 0;
    border-block-end: 0.25em solid var(--ink);
  }
</style>
