<script lang="ts">
  import { BUGS } from '../../../shared/bug-hunt';
  import { t } from '../../ui/language.svelte';
  import BugPicture from '../hunt/BugPicture.svelte';
  import Sheet from './Sheet.svelte';
</script>

<Sheet title={t('menu.places.code')} task={t('task.hunt.how')}>
  <table class="still">
    <thead>
      <tr>
        <th class="bug">{t('task.hunt.bug')}</th>
        <th>{t('task.hunt.saw')}</th>
        <th class="line">{t('task.hunt.line')}</th>
        <th>{t('task.hunt.why')}</th>
      </tr>
    </thead>
    <tbody>
      {#each BUGS as bug (bug)}
        <tr>
          <th><BugPicture {bug} caught={false} /><br />{t(`hunt.bugs.${bug}.name`)}</th>
          <td></td><td></td><td></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Sheet>

<style>
  table {
    --bug: 4.5rem;
    table-layout: fixed;
  }
  th {
    text-align: center;
  }
  .bug {
    width: 7em;
  }
  .line {
    width: 4.5em;
  }
</style>
