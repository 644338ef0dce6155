<script lang="ts">
  import { LANGUAGE_CODES, LANGUAGES } from '../../shared/i18n';
  import { type Access, HAND_COLOURS, SOUNDS, THEMES } from '../../shared/settings';
  import { accessQuestions } from '../access';
  import Duel from '../hands/Duel.svelte';
  import Felt from '../ui/Felt.svelte';
  import { t } from '../ui/language.svelte';
  import { optionsOf } from './options';
  import Setting from './Setting.svelte';
  import type { TeacherStore } from './teacher-store.svelte';

  interface Props {
    area: TeacherStore;
  }

  const { area }: Props = $props();

  const questions = $derived(accessQuestions(area.view.settings));
</script>

{#snippet accessSettings(keys: (keyof Access)[])}
  {#each questions.filter(({ key }) => keys.includes(key)) as question (question.key)}
    <Setting {area} {...question} />
  {/each}
{/snippet}

<div class="columns">
  <section class="card stack">
    <h2>{t('teacher.look.screen')}</h2>
    <Setting
      {area}
      key="language"
      label={t('teacher.look.language')}
      options={[
        ['system', t('teacher.look.themes.system')],
        ...optionsOf(LANGUAGE_CODES, (code) => LANGUAGES[code].name),
      ]}
    />
    {@render accessSettings(['textSize'])}
    <Setting
      {area}
      key="theme"
      label={t('teacher.look.theme')}
      options={optionsOf(THEMES, (id) => t(`teacher.look.themes.${id}`))}
    />
    <Setting
      {area}
      key="handColour"
      label={t('teacher.look.handColour')}
      options={optionsOf(HAND_COLOURS, (id) => t(`menu.colours.${id}`))}
    />
  </section>
  <section class="card stack">
    <h2>{t('teacher.look.throws')}</h2>
    {@render accessSettings(['motion'])}
    <Setting
      {area}
      key="sound"
      label={t('teacher.look.sound')}
      options={optionsOf(SOUNDS, (id) => t(`teacher.look.sounds.${id}`))}
    />
  </section>
  <section class="card stack">
    <h2>{t('access.section')}</h2>
    {@render accessSettings(['readAloud', 'switches', 'scanSeconds'])}
  </section>
</div>
<Felt><Duel hands={{ player: 'scissors', opponent: 'paper' }} /></Felt>
