<!-- The teacher code on paper, with the folder that it opens. -->
<script lang="ts">
  import { t } from '../../ui/language.svelte';
  import Code from './Code.svelte';

  interface Props {
    code: string;
    path?: string;
  }

  const { code, path }: Props = $props();
</script>

<div class="stack">
  <h1>Roshambo · {t('setUp.code')}</h1>
  <p><bdi>{path}</bdi></p>
  <Code {code} />
  <p>{t('setUp.code.keep')}</p>
  <p>{t('setUp.code.about')}</p>
</div>
