<script lang="ts">
  const PATHS = {
    play: 'M7 4v16l13-8Z',
    again: 'M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5',
    leave: 'M13 8V3H3v18h10v-5m-4-4h13m-4-4 4 4-4 4',
    home: 'm2 12 10-9 10 9M5 10v11h5v-6h4v6h5V10',
    person: 'M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4 21q0-7 8-7t8 7Z',
    swap: 'M3 8h17m-4-4 4 4-4 4m5 4H4m4-4-4 4 4 4',
    power: 'M12 3v9M7 6a8 8 0 1 0 10 0',
    globe: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20q-9 10 0 20 9-10 0-20ZM2 12h20',
    teacher: 'm2 9 10-5 10 5-10 5Zm4 3v5q6 5 12 0v-5m4-3v7',
    sound: 'M3 9h4l5-4v14l-5-4H3Zm13 0q2 3 0 6m3-9q4 6 0 12',
    muted: 'M3 9h4l5-4v14l-5-4H3Zm13 0 6 6m0-6-6 6',
    enter: 'M20 5v9H5m5-5-5 5 5 5',
    erase: 'M8 5h14v14H8l-6-7Zm4 4 6 6m0-6-6 6',
    shift: 'm12 3 9 10h-5v7H8v-7H3Z',
    space: 'M3 12v5h18v-5',
    back: 'M9 3 3 9l6 6M3 9h11a6 6 0 0 1 0 12h-3',
    speak: 'M3 4h18v13H11l-5 4v-4H3Zm5 5h8m-8 4h5',
    hidden: 'M2 9q10 11 20 0M12 15v5m-6-7-3 4m15-4 3 4',
    sliders: 'M3 6h18M3 12h18M3 18h18M8 3v6m8 0v6m-5 0v6',
    down: 'm5 9 7 7 7-7',
  };

  interface Props {
    name: keyof typeof PATHS;
  }

  const { name }: Props = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d={PATHS[name]} fill={name === 'play' ? 'currentColor' : 'none'} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
</style>
