<script lang="ts">
  import { EXTRAS, GAMES, LIMITS, OPPONENTS } from '../../shared/domain';
  import { t } from '../ui/language.svelte';
  import Offered from './Offered.svelte';
  import { optionsOf } from './options';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const { games, opponents } = $derived(area.view.settings);
  const { lessonMenu } = $derived(area.view);
  const allGames = $derived(optionsOf(GAMES, (id) => t(`games.${id}.title`)));
  const allOpponents = $derived(optionsOf(OPPONENTS, (id) => t(`opponents.${id}.title`)));
</script>

<p>
  {#if !lessonMenu}{t('room.games.alone')}
  {:else if lessonMenu.isOwn}{t('room.games.shared')}
  {:else}{t('room.games.set', { lesson: lessonMenu.lesson })}{/if}
</p>
<div class="columns">
  <Offered {area} key="games" label={t('teacher.games.offered')} options={allGames} />
  <Offered {area} key="opponents" label={t('teacher.games.opponents')} options={allOpponents} />
  <Offered
    {area}
    key="extras"
    label={t('teacher.games.extras')}
    options={optionsOf(EXTRAS, (id) => t(id === 'code' ? 'code.switch' : `menu.places.${id}`))}
  />
  <section class="card stack">
    <h2>{t('teacher.games.startTitle')}</h2>
    <Setting
      {area}
      key="startGame"
      label={t('teacher.games.startGame')}
      options={[
        ['menu', t('teacher.games.menu')],
        ...allGames.filter(([id]) => games.includes(id)),
      ]}
    />
    <Setting
      {area}
      key="startOpponent"
      label={t('teacher.games.startOpponent')}
      options={allOpponents.filter(([id]) => opponents.includes(id))}
    />
    <Setting
      {area}
      key="matchRounds"
      label={t('teacher.games.matchRounds')}
      range={[1, LIMITS.matchRounds]}
    />
    <Setting {area} key="classResults" label={t('teacher.games.classResults')} />
  </section>
</div>
