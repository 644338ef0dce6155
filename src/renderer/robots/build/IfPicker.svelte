<script lang="ts">
  import { OUTCOMES, SHAPES } from '../../../shared/domain';
  import { type Look, ROBOT_LIMITS } from '../../../shared/robots';
  import { t } from '../../ui/language.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import IfLabel from '../IfLabel.svelte';
  import type { Part } from '../parts';
  import Tiles from '../Tiles.svelte';

  interface Props {
    look: Look;
    current?: Part;
    /** Whether the rule has other parts, so that picking none does not mean "always". */
    joined: boolean;
    onpick: (part?: Part) => void;
    onclose: () => void;
  }

  const { look, current, joined, onpick, onclose }: Props = $props();

  const COUNTED = ['theirStreak', 'every', 'round'] as const;
  const USUAL = { theirStreak: 2, every: 3, round: 1 };

  // svelte-ignore state_referenced_locally (the dialog starts from what the rule has)
  const counts = $state({ ...USUAL, ...(current && { [current.key]: current.value }) });
  const parts: Part[] = $derived([
    ...OUTCOMES.map((value) => ({ key: 'lastOutcome', value }) as const),
    ...SHAPES.map((value) => ({ key: 'theirLast', value }) as const),
    ...SHAPES.map((value) => ({ key: 'myLast', value }) as const),
    ...COUNTED.map((key) => ({ key, value: counts[key] })),
  ]);
  const chosen = $derived(
    parts.findIndex(({ key, value }) => key === current?.key && value === current.value),
  );
  const id = $props.id();
</script>

<Tiles label={t('rule.askIf')}>
  {#each parts as part, place (place)}
    <button
      id="{id}-{part.key}-{place % 3}"
      class={place === chosen ? 'primary' : { tinted: part.key === 'lastOutcome' }}
      data-tint={place !== chosen && part.key === 'lastOutcome' ? part.value : undefined}
      data-home={place === Math.max(0, chosen) || undefined}
      onclick={() => onpick(part)}
    >
      <IfLabel {part} {look} />
    </button>
  {/each}
  {#each COUNTED as key, place (key)}
    <span>
      <NumberField
        aria-labelledby="{id}-{key}-{place}"
        min={1}
        max={ROBOT_LIMITS.count}
        bind:value={counts[key]}
      />
    </span>
  {/each}
</Tiles>
<div class="row">
  {#if !joined}
    <button onclick={() => onpick()}><IfLabel {look} /></button>
  {:else if current}
    <button onclick={() => onpick()}>{t('rule.drop')}</button>
  {/if}
  <button onclick={onclose}>{t('cancel')}</button>
</div>
