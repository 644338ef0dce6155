<script lang="ts">
  import { message } from '../../shared/i18n';
  import Confetti from '../ui/Confetti.svelte';
  import Felt from '../ui/Felt.svelte';
  import RichText from '../ui/RichText.svelte';
  import Trophy from './Trophy.svelte';

  interface Props {
    name: string;
  }

  const { name }: Props = $props();
</script>

<Felt>
  <div class="trophy"><Trophy /></div>
  <h1 class="card primary"><RichText message={message('knockout.won', { name })} /></h1>
  <Confetti />
</Felt>

<style>
  .trophy {
    position: absolute;
    inset: 5% 0 28%;
    animation: pop 700ms;
  }
  h1 {
    position: absolute;
    inset: auto 4% 4%;
    font-size: min(9cqh, 6cqw);
    text-align: center;
    animation: pop 400ms 500ms backwards;
  }
</style>
