<!-- A class folder is set, but this computer can't open it. Only the teacher knows whose computer it is. -->
<script lang="ts">
  import type { Message } from '../../../shared/i18n';
  import { t, text } from '../../ui/language.svelte';
  import type { RoomSetUp } from './room-set-up.svelte';

  interface Props {
    setUp: RoomSetUp;
    problem?: Message;
  }

  const { setUp, problem }: Props = $props();
</script>

<div class="card tinted stack" data-tint="loss">
  <p>{problem ? text(problem) : `${t('setUp.needsKey')} ${t('setUp.needsKey.steps')}`}</p>
  <div class="row">
    <button onclick={() => setUp.setUpAgain()}>{t('setUp.again')}</button>
    <button onclick={() => setUp.loadSettings()}>{t('teacher.kiosk.load')}</button>
  </div>
</div>
