// The players' pictures, on a square of 48. Each part is a path with a fill, drawn over the last.
import type { Drawing } from '../../shared/pictures';

type Part = readonly [fill: string, path: string];

const RED = '#ff5d5d';
const ORANGE = '#ff9d42';
const YELLOW = '#ffd43b';
const GREEN = '#56c96b';
const BLUE = '#4db2ff';
const PURPLE = '#b98aff';
const PINK = '#ff9ecb';
const BROWN = '#b9783f';
const GREY = '#b8b9cc';
const WHITE = '#fff';
const INK = '#241b4b';

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
const pair = (apart: number, y: number, across: number, down = across): string =>
  oval(24 - apart, y, across, down) + oval(24 + apart, y, across, down);
const line = (path: string): Part => ['none', path];
const eyes = (apart: number, y: number): Part => [INK, pair(apart, y, 1.1)];

function ring(fill: string, count: number, y: number, radius: number, size: number): Part[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [fill, oval(24 + radius * Math.sin(angle), y - radius * Math.cos(angle), size)];
  });
}

// prettier-ignore
export const PARTS: Record<Drawing, readonly Part[]> = {
  fox: [[ORANGE, 'M7 6l12 8h10l12-8 2 22-19 15L5 28Z'], [WHITE, 'M5 28q13-2 19 12 6-14 19-12L24 43Z'], eyes(7, 24), [INK, oval(24, 40, 2)]],
  apple: [[RED, 'M24 15C8 7 2 26 12 38q6 7 12 3 6 4 12-3C46 26 40 7 24 15Z'], line('M24 16q0-6-3-10'), [GREEN, 'M25 11q2-8 11-7-2 8-11 7Z']],
  rocket: [[YELLOW, 'M19 35l5 11 5-11Z'], [RED, 'M16 23l-8 9v8l10-6h12l10 6v-8l-8-9Z'], [WHITE, 'M24 3q14 12 7 32H17Q10 15 24 3Z'], [BLUE, oval(24, 19, 4)]],
  fish: [[YELLOW, 'M33 24l11-10v20ZM16 15l8-8 5 10Z'], [BLUE, oval(20, 24, 16, 11)], [INK, oval(12, 22, 1.2)], line('M19 18q4 6 0 12')],
  sun: [[ORANGE, 'M24 2l5 9 10-3-2 11 9 5-9 5 2 11-10-3-5 9-5-9-10 3 2-11-9-5 9-5L9 8l10 3Z'], [YELLOW, oval(24, 24, 12)], eyes(4, 21), line('M19 27q5 5 10 0')],
  panda: [[INK, pair(13, 12, 6)], [WHITE, oval(24, 26, 18, 16)], [INK, pair(8, 24, 4, 5) + oval(24, 32, 2, 1)], [WHITE, pair(7.5, 23, 2.3)], line('M20 36q4 3 8 0')],
  tree: [[BROWN, 'M20 28h8l2 16H18Z'], [GREEN, 'M14 31C2 30 3 16 12 15 13 1 35 1 36 15c9 1 10 15-2 16Z']],
  car: [[RED, 'M3 34v-9l8-3 5-10h15l6 10 8 3v9Z'], [WHITE, 'M16 23l3-7h10l4 7Zm8-7v7'], [GREY, pair(11, 35, 5)]],
  butterfly: [[PINK, pair(9, 33, 8)], [PURPLE, pair(11, 18, 10)], [YELLOW, pair(12, 18, 3.5)], [INK, oval(24, 26, 2, 12)], line('M19 4l5 11 5-11')],
  moon: [[YELLOW, 'M27 4A20 20 0 1 0 43 32 17 17 0 0 1 27 4Z'], [INK, oval(13, 23, 1.1)], line('M14 31q3 3 7 2')],
  cat: [[GREY, 'M8 6l11 8h10l11-8 1 21C41 47 7 47 7 27Z'], eyes(7, 25), [PINK, 'M21 30h6l-3 4Z'], line('M2 29l11 2M3 37l10-2M46 29l-11 2m10 6-10-2M19 37q4 1 5-3 1 4 5 3')],
  boat: [[WHITE, 'M25 4l16 24H25Z'], [YELLOW, 'M21 10v18H8Z'], line('M25 28v5'), [BLUE, 'M3 33h42l-8 10H11Z']],
  flower: [line('M24 30v16'), [GREEN, 'M24 44q3-10 14-8-3 9-14 8Z'], ...ring(PINK, 6, 19, 10, 6), [YELLOW, oval(24, 19, 6)]],
  penguin: [[ORANGE, pair(7, 43, 5, 2.5)], [INK, 'M24 4q12 0 13 16l7 13-7-1q-1 10-13 10T11 32l-7 1 7-13Q12 4 24 4Z'], [WHITE, 'M24 13q10-8 10 12 2 16-10 16T14 25q0-20 10-12Z'], eyes(4.5, 18), [ORANGE, 'M20 22h8l-4 6Z']],
  crown: [[YELLOW, 'M8 39 4 13l11 10 9-15 9 15 11-10-4 26Z'], [RED, oval(24, 30, 3.5)], [BLUE, pair(10, 32, 2.3)]],
  frog: [[GREEN, oval(24, 29, 20, 13)], [GREEN, pair(10, 15, 7.5)], [WHITE, pair(10, 15, 4.5)], eyes(10, 15), line('M12 30q12 11 24 0')],
  balloon: [line('M24 36q-5 4 0 6t-2 4'), [BLUE, 'M24 32l-4 5h8Z'], [BLUE, oval(24, 18, 13, 15)], line('M17 16q0-6 5-7')],
  house: [[YELLOW, 'M9 22h30v21H9Z'], [RED, 'M3 23 24 5l21 18Z'], [BROWN, 'M14 43V29h9v14Z'], [WHITE, 'M27 28h8v8h-8Z']],
  rabbit: [[WHITE, pair(7, 14, 5, 12)], [PINK, pair(7, 14, 2.2, 7)], [WHITE, oval(24, 33, 14, 12)], eyes(6, 31), [PINK, 'M21 35h6l-3 4Z']],
  rainbow: [[RED, 'M2 35a22 24 0 0 1 44 0Z'], [YELLOW, 'M8 35a16 18 0 0 1 32 0Z'], [BLUE, 'M14 35a10 12 0 0 1 20 0Z'], [WHITE, 'M19 35a5 6 0 0 1 10 0Z']],
  drum: [[RED, 'M6 21v16c0 9 36 9 36 0V21Z'], line('M6 24l9 18 9-14 9 14 9-18'), [WHITE, oval(24, 21, 18, 7)], line('M20 20 8 6m20 14L40 6'), [BROWN, pair(16, 6, 3)]],
  bee: [[WHITE, oval(20, 13, 6, 9) + oval(31, 14, 5, 8)], [INK, 'M40 27l6 3-6 3Z'], [YELLOW, oval(23, 30, 18, 12)], [INK, 'M19 19h3v22h-3Zm11 1 3 1v18l-3 1Z'], [INK, oval(12, 28, 1.2)]],
  umbrella: [line('M24 2v38c0 6-9 6-9 0'), [PURPLE, 'M3 26a21 20 0 0 1 42 0q-7-5-14 0-7-5-14 0-7-5-14 0Z'], line('M17 26q0-14 7-20 7 6 7 20')],
  lion: [...ring(BROWN, 10, 24, 15, 7), [YELLOW, oval(24, 24, 14)], eyes(5.5, 21), [INK, 'M22 26h4l-2 3Z'], line('M19 32q4 1 5-3 1 4 5 3')],
  'ice-cream': [[ORANGE, 'M13 23h22L24 46Z'], line('M19 26l9 11m1-11-9 11'), [PINK, 'M12 17C10-2 38-2 36 17c6 6-3 11-6 7q-6 5-12 0c-3 4-12-1-6-7Z']],
  train: [[INK, 'M9 10h7l-1 11h-5Z'], [GREEN, 'M4 36V21h22V9h17v27Z'], [WHITE, 'M30 14h9v9h-9Z'], line('M23 9h23'), [RED, oval(12, 38, 5) + oval(34, 36, 7)]],
  octopus: [[PURPLE, 'M11 25C4-3 44-3 37 25q2 6 8 5 0 9-10 4 1 5 5 7-9 6-13-6 0 9-3 9t-3-9q-4 12-13 6 4-2 5-7-10 5-10-4 6 1 8-5Z'], eyes(5, 19), line('M20 25q4 4 8 0')],
  kite: [line('M22 34q-1 9-8 7t-9 4'), [YELLOW, 'M30 2l13 16-21 17-7-23Z'], [RED, 'M30 2l-3 13 16 3ZM15 12l12 3-5 20Z'], [BLUE, 'M11 37l6 8v-8l-6 8Z']],
  cherries: [line('M13 29Q17 14 28 5q0 12 6 23'), [GREEN, 'M28 5q10-3 15 6-10 3-15-6Z'], [RED, oval(13, 34, 9) + oval(35, 35, 9)]],
  bird: [line('M21 37v8m7-8v8'), [YELLOW, 'M9 14l-7 4 7 4Z'], [ORANGE, 'M8 19C7 3 27 3 28 18q7 4 17-3c0 30-37 30-37 4Z'], [INK, oval(16, 16, 1.2)], [RED, 'M19 25q8 0 16-1-7 13-16 1Z']],
  key: [[YELLOW, 'M22 20h23v15h-6v-7h-3v5h-6v-5h-8Z'], [YELLOW, oval(14, 24, 11)], [WHITE, oval(12, 24, 4)]],
  snowman: [line('M14 31 4 25m30 6 10-6'), [WHITE, oval(24, 35, 12, 11)], [WHITE, oval(24, 19, 9)], [INK, 'M14 12h20-5V3H19v9Z'], eyes(3.5, 17), [ORANGE, 'M23 20l11 2-11 3Z'], [INK, oval(24, 33, 0.8) + oval(24, 39, 0.8)]],
  heart: [[PINK, 'M24 43C-10 21 10-4 24 14 38-4 58 21 24 43Z']],
  mushroom: [[WHITE, 'M18 26h12l3 17H15Z'], [RED, 'M3 28a21 23 0 0 1 42 0Z'], [WHITE, pair(11, 21, 3.3) + oval(24, 13, 3.8)]],
  bell: [[BROWN, oval(24, 40, 5) + oval(24, 6, 3)], [ORANGE, 'M5 38q6-5 6-16c0-19 26-19 26 0q0 11 6 16Z'], line('M10 32h28')],
  planet: [[YELLOW, 'M2 33C-1 24 40 6 46 15 49 24 8 42 2 33Z'], [BLUE, oval(24, 24, 14)], [YELLOW, 'M2 33q20 0 44-18C49 25 8 44 2 33Z']],
};
