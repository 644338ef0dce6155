<script lang="ts">
  import type { Dots } from '../../shared/results';
  import { number, t } from '../ui/language.svelte';
  import { pupilName } from './wording';

  interface Props {
    dots: Dots;
    /** The plots that share its scales. */
    among?: Dots[];
    /** In the units of the text, which is 22 high. */
    width?: number;
    height?: number;
  }

  const { dots, among = [dots], width = 900, height = 400 }: Props = $props();

  /** Up to here every number of wins has a column. Beyond, the far ends are left off if empty. */
  const MAX_ROUNDS_WHOLE = 12;
  const RARE = 0.02;
  const RARE_BESIDE_NAMES = 0.25;
  /** Smaller dots would blur, so they become a bar. */
  const SMALLEST_DOT = 9;
  const NAME_LETTERS = 10;

  const names = $derived(
    among.flatMap(({ columns }) => columns.flatMap(({ names = [] }) => names)),
  );
  const floor = $derived(height - 62);
  const all = $derived(among.flatMap(({ columns }) => [...columns.entries()]));
  const tallest = $derived(Math.max(4, ...all.flatMap(([, c]) => [c.pupils, c.expected])));
  const likeliest = $derived(Math.max(...all.map(([, { expected }]) => expected)));
  const used = $derived(
    all
      .filter(([, { pupils, expected }]) => {
        // Names need all the width that they can get.
        if (names.length > 0) return pupils > 0 || expected >= likeliest * RARE_BESIDE_NAMES;
        return dots.rounds <= MAX_ROUNDS_WHOLE || pupils > 0 || expected >= likeliest * RARE;
      })
      .map(([wins]) => wins),
  );
  const first = $derived(Math.min(...used));
  const columns = $derived(dots.columns.slice(first, Math.max(...used) + 1));
  const across = $derived(width / columns.length);
  const up = $derived(
    Math.min(names.length > 0 ? Math.min(across, 64) : across, (floor - 26) / tallest),
  );
  const description = $derived(
    columns
      .map(({ pupils, expected, names = [] }, place) =>
        [t('dots.column', { wins: first + place, pupils, expected }), ...names].join(' '),
      )
      .join(' '),
  );

  const firstWordOf = (name: string): string => name.split(' ')[0] ?? name;

  /** A first name is enough, unless two pupils share it. */
  function shortened(name: string): string {
    const whole = pupilName(name);
    const isUnique = names.filter((other) => firstWordOf(other) === firstWordOf(name)).length === 1;
    const isShortened = isUnique && name !== '' && !/\d$/.test(name);
    const letters = [...new Intl.Segmenter().segment(isShortened ? firstWordOf(whole) : whole)];
    const kept = letters.slice(0, NAME_LETTERS).map(({ segment }) => segment);
    return kept.join('') + (letters.length > NAME_LETTERS ? '…' : '');
  }
</script>

<svg viewBox="0 0 {width} {height}" role="img" aria-label={description} text-anchor="middle">
  {#each columns as { pupils, expected, names: here }, place (first + place)}
    <g transform="translate({(place + 0.5) * across} {floor})">
      <rect
        class="chance"
        x={-across / 2}
        y={-expected * up}
        width={across}
        height={expected * up}
      />
      {#if up < SMALLEST_DOT}
        <rect
          class="dot"
          x={-across / 4}
          y={-pupils * up}
          width={across / 2}
          height={pupils * up}
        />
        {#if pupils > 0}
          <text y={-Math.max(pupils, expected) * up - 6} font-size={Math.min(20, across / 3)}>
            {number(pupils)}
          </text>
        {/if}
      {:else}
        {#each { length: pupils }, dot (dot)}
          {const y = $derived(-(dot + 0.5) * up)}
          {#if here}
            {const name = $derived(shortened(here[dot] ?? ''))}
            {const size = $derived(Math.min(up * 0.7, 34, (across * 1.7) / name.length))}
            <rect
              class="dot"
              x={-across * 0.47}
              y={y - up * 0.45}
              width={across * 0.94}
              height={up * 0.9}
              rx="10"
            />
            <text class="name" {y} dy="0.35em" font-size={size}>{name}</text>
          {:else}
            <circle class="dot" cy={y} r={up * 0.43} />
          {/if}
        {/each}
      {/if}
      {#if (first + place) % Math.ceil(36 / across) === 0}
        <text y="26" font-size="24">{number(first + place)}</text>
      {/if}
    </g>
  {/each}
  <line x2={width} y1={floor} y2={floor} />
  <text x={width / 2} y={height - 6} font-size="22">{t('dots.axis', { rounds: dots.rounds })}</text>
</svg>
<ul class="row">
  <li><i class="dot"></i>{t('dots.pupil')}</li>
  <li><i class="chance"></i>{t('dots.chance')}</li>
  {#if dots.short > 0}<li>{t('dots.short', { pupils: dots.short })}</li>{/if}
</ul>

<style>
  svg {
    min-height: 0;
    overflow: visible;
    direction: ltr;
  }
  text {
    fill: currentColor;
    font-weight: 600;
    unicode-bidi: plaintext;
  }
  .name {
    fill: var(--ink);
  }
  line {
    stroke: currentColor;
    stroke-width: 3;
  }
  .dot {
    border: 0.12em solid var(--ink);
    border-radius: 50%;
    background: var(--win);
    fill: var(--win);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .chance {
    border: 0.12em dashed var(--soft-text);
    background: var(--faint);
    fill: var(--faint);
    stroke: var(--soft-text);
    stroke-width: 1.5;
    stroke-dasharray: 6 4;
  }
  ul {
    gap: 0 1em;
    justify-content: center;
    font-size: 0.85em;
  }
  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }
  i {
    flex: none;
    width: 1em;
    height: 1em;
  }
</style>
