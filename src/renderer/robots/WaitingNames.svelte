<script lang="ts">
  import type { SavedRobot } from '../../shared/robots';
  import { t } from '../ui/language.svelte';
  import RobotFace from '../ui/RobotFace.svelte';

  interface Props {
    robots: SavedRobot[];
    onallow: (robots: SavedRobot[]) => void;
  }

  const { robots, onallow }: Props = $props();
</script>

<!-- Closed at first, as the teacher's screen may be on the projector. -->
<details class="card">
  <summary>{t('robots.waiting', { count: robots.length })}</summary>
  <div class="stack">
    <p>{t('robots.waitingAbout')}</p>
    <ul class="stack">
      {#each robots as robot (robot.id)}
        <li>
          <div class="row" role="group" aria-label={robot.name}>
            <RobotFace look={robot.look} />
            <p>
              <strong><bdi>{robot.name}</bdi></strong>
              <small>
                {robot.maker ? t('robots.by', { name: robot.maker }) : ''}
                {t('robots.seenAs', { name: robot.nickname ?? '' })}
              </small>
            </p>
            <button onclick={() => onallow([robot])}>{t('robots.allow')}</button>
          </div>
        </li>
      {/each}
    </ul>
    {#if robots.length > 1}<div>
        <button onclick={() => onallow(robots)}>{t('robots.allowAll')}</button>
      </div>{/if}
  </div>
</details>

<style>
  summary {
    align-content: center;
    min-height: var(--target);
    font-weight: 600;
    cursor: pointer;
  }
  .row p {
    display: grid;
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
</style>
