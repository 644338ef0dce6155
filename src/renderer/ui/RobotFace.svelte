<script lang="ts">
  import type { Outcome } from '../../shared/domain';
  import type { Character } from '../../shared/robots';

  interface Props {
    look: Character['look'];
    /** How its last round went for the robot. */
    mood?: Outcome;
  }

  const { look, mood }: Props = $props();

  const MOUTHS = {
    calm: 'M40 74q10 8 20 0',
    win: 'M37 71h26q-1 13-13 13T37 71Z',
    draw: 'M40 77h20',
    loss: 'M40 80q10-9 20 0',
  };

  /** The middle of each eye. */
  const EYES: Record<Character['look']['face'], { xs: number[]; y: number }> = {
    tin: { xs: [38, 62], y: 50 },
    cat: { xs: [33, 67], y: 51 },
    fox: { xs: [33, 67], y: 48 },
    owl: { xs: [32, 68], y: 45 },
    bull: { xs: [36, 64], y: 52 },
    swirl: { xs: [33, 67], y: 51 },
    cyclops: { xs: [50], y: 48 },
    block: { xs: [36, 64], y: 58 },
    seer: { xs: [50], y: 43 },
  };

  /** Eyes that smile after a win and screw up after a loss. Otherwise each face has its own. */
  const squint = $derived.by(() => {
    if (mood !== 'win' && mood !== 'loss') return undefined;
    const { xs, y } = EYES[look.face];
    const eye = (x: number): string => {
      if (mood === 'win') return `M${x - 6} ${y + 3}q6-11 12 0`;
      if (x === 50) return `M42 ${y - 6}l16 12m0-12-16 12`;
      return x < 50 ? `M${x - 4} ${y - 4}l9 4-9 4` : `M${x + 4} ${y - 4}l-9 4 9 4`;
    };
    return xs.map(eye).join('');
  });
</script>

<!-- Its size is --face. -->
<svg viewBox="0 0 100 100" class={{ squint }} data-paint={look.colour} aria-hidden="true">
  {#if look.face === 'tin'}
    <path d="M50 26V12" />
    <circle class="gold" cx="50" cy="10" r="7" />
    <rect class="metal" x="4" y="47" width="92" height="24" rx="6" />
    <rect x="14" y="26" width="72" height="67" rx="16" />
    <rect class="white" x="24" y="39" width="52" height="23" rx="11" />
    <path class="eyes open" d="M38 50.5h0M62 50.5h0" />
  {:else if look.face === 'cat'}
    <path class="paint" d="M14 46 13 8l30 20h14L87 8l-1 38Z" />
    <rect x="10" y="26" width="80" height="67" rx="30" />
    <path class="white open" d="M22 52q11-15 22 0-11 12-22 0ZM56 52q11-15 22 0-11 12-22 0Z" />
    <path class="open" d="M33 48v6M67 48v6" />
    <path class="thin" d="M42 28v8M50 28v11M58 28v8" />
    <path d="M48 65h4M3 64l19 4M4 80l18-4M97 64l-19 4M96 80l-18-4" />
  {:else if look.face === 'fox'}
    <path class="paint" d="M15 42 18 4l24 22h16L82 4l3 38 12 20Q76 95 50 96 24 95 3 62Z" />
    <path class="white" d="M6 64q26-6 44 3 18-9 44-3Q75 95 50 96 25 95 6 64Z" />
    <path class="dark" d="M17 40q20-3 33 6 13-9 33-6-2 17-18 16l-15-4-15 4Q19 57 17 40Z" />
    <path class="glint open" d="m28 46 10 3M72 46l-10 3" />
    <path class="eyes" d="M50 65h0" />
  {:else if look.face === 'owl'}
    <path class="paint" d="M10 10q16 12 40 10 24 2 40-10v54q0 30-40 30T10 64Z" />
    <circle class="white" cx="32" cy="45" r="17" />
    <circle class="white" cx="68" cy="45" r="17" />
    <path class="eyes open" d="M35 46h0M65 46h0" />
    <path class="gold" d="M44 58h12l-6 9Z" />
  {:else if look.face === 'bull'}
    <path class="white" d="M22 44Q0 36 7 7q6 19 25 21ZM78 44q22-8 15-37-6 19-25 21Z" />
    <rect x="17" y="23" width="66" height="62" rx="20" />
    <rect class="metal" x="20" y="63" width="60" height="31" rx="15" />
    <path d="m28 37 16 7M72 37l-16 7" />
    <path class="eyes open" d="M36 52h0M64 52h0" />
  {:else if look.face === 'swirl'}
    <path class="gold" d="M50 10Q24-2 24 10t26 0q26-12 26 0t-26 0v12" />
    <circle cx="50" cy="58" r="38" />
    <circle class="white" cx="33" cy="51" r="14" />
    <circle class="white" cx="67" cy="51" r="14" />
    <path
      class="thin open"
      d="M33 51a3 3 0 0 1 6 1 7 7 0 0 1-14-1q1-10 12-12M67 51a3 3 0 0 0-6-1 7 7 0 0 0 14 1"
    />
  {:else if look.face === 'cyclops'}
    <path d="M34 26 24 11M66 26l10-15" />
    <circle class="gold" cx="22" cy="9" r="6" />
    <circle class="gold" cx="78" cy="9" r="6" />
    <path class="paint" d="M12 58q0-38 38-38t38 38v26q0 9-9 9H21q-9 0-9-9Z" />
    <circle class="white" cx="50" cy="48" r="16" />
    <circle class="dark open" cx="50" cy="48" r="5" />
  {:else if look.face === 'block'}
    <path class="paint" d="m8 44 12-24 32-8 30 10 11 26-4 34-13 11H24L11 80Z" />
    <path class="thin" d="m80 22-9 7 3 6M20 72h0M81 68h0" />
    <path class="moss" d="m20 20 32-8 14 5q-2 11-13 7-7 10-17 3-9 8-19 0Z" />
    <path class="paint" d="m20 40 30 2 30-2 2 9-32 2-32-2Z" />
    <path class="eyes open" d="M36 57h0M64 57h0" />
  {:else}
    <path class="gold" d="M28 82h44l8 14H20Z" />
    <circle cx="50" cy="47" r="41" />
    <path class="white" d="M22 43q28-30 56 0-28 30-56 0Z" />
    <circle class="dark open" cx="50" cy="43" r="8" />
    <path class="thin" d="M50 14v7M32 20l4 6M68 20l-4 6" />
  {/if}
  {#if squint}<path class={{ glint: look.face === 'fox' }} d={squint} />{/if}
  {#if mood === 'loss'}<path class="drop thin" d="M88 24q10 14 6 19t-12 0 6-19Z" />{/if}
  <path
    class={{ white: mood === 'win' }}
    d={MOUTHS[mood ?? 'calm']}
    transform={look.face === 'seer' ? 'translate(0 -4)' : undefined}
  />
</svg>

<style>
  svg {
    flex: none;
    width: var(--face, 2.4em);
    height: var(--face, 2.4em);
    overflow: visible;
    fill: var(--paint);
    stroke: var(--ink);
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  path {
    fill: none;
  }
  .paint {
    fill: var(--paint);
  }
  .white {
    fill: white;
  }
  .metal {
    fill: var(--robot);
  }
  .gold {
    fill: var(--accent);
  }
  .dark {
    fill: var(--ink);
  }
  .eyes {
    stroke-width: 11;
  }
  .thin {
    stroke-width: 3;
  }
  .moss {
    fill: #8fd16a;
  }
  .drop {
    fill: var(--paper);
  }
  .squint .open {
    display: none;
  }
  .glint {
    stroke: white;
  }

  /* Anything else can take a robot's colour in the same way. */
  :global {
    [data-paint='red'] {
      --paint: #ff8080;
    }
    [data-paint='orange'] {
      --paint: #ffa552;
    }
    [data-paint='yellow'] {
      --paint: #ffe066;
    }
    [data-paint='green'] {
      --paint: #a3e563;
    }
    [data-paint='teal'] {
      --paint: #6ff0dc;
    }
    [data-paint='blue'] {
      --paint: #82bcff;
    }
    [data-paint='purple'] {
      --paint: #bb9cff;
    }
    [data-paint='stone'] {
      --paint: #b9b6c6;
    }
    [data-paint='pink'] {
      --paint: #ffa8d9;
    }
  }
</style>
