<script lang="ts" generics="Shown extends Character & { mine?: boolean; maker?: string }">
  import { message } from '../../shared/i18n';
  import type { Character } from '../../shared/robots';
  import { t, text } from '../ui/language.svelte';
  import RichText from '../ui/RichText.svelte';
  import RobotFace from '../ui/RobotFace.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    title?: string;
    robots: readonly Shown[];
    /** Makes each robot a switch. */
    isOn?: (robot: Shown) => boolean;
    onpick: (robot: Shown) => void;
  }

  const { title = t('robots.all'), robots, isOn, onpick }: Props = $props();
</script>

<Tiles many label={title}>
  {#each robots as robot (robot.id)}
    <button aria-pressed={isOn?.(robot)} onclick={() => onpick(robot)} data-home>
      <RobotFace look={robot.look} mood={isOn?.(robot) === false ? 'loss' : undefined} />
      <bdi>{text(robot.name)}</bdi>
      {#if robot.mine}<small>{t('robots.mine')}</small>{:else if robot.maker}<small>
          <RichText pictured message={message('robots.by', { name: robot.maker })} />
        </small>{/if}
    </button>
  {/each}
</Tiles>
{#if robots.length === 0}<p>{t('robots.none')}</p>{/if}

<style>
  button {
    --face: 3.6rem;
    flex-direction: column;
    gap: 0;
    justify-content: start;
  }
  [aria-pressed='false'] {
    border-style: dashed;
    box-shadow: none;
    filter: grayscale(1);
    text-decoration: line-through;
  }
</style>
