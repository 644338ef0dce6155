<script lang="ts">
  interface Props {
    code: string;
  }

  const { code }: Props = $props();
</script>

<p dir="ltr" translate="no">{code}</p>

<style>
  p {
    font-family: monospace;
    font-size: 1.4rem;
    font-weight: 700;
    text-align: center;
    user-select: all;
  }
</style>
