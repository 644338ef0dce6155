// Each kind of robot's own table, 1600 by 600. Its sides are cut off on a narrow screen, and the
// hands fill its middle, so it keeps to a few quiet tones.
import type { CostumeName } from './costumes';
import { circle, line, type Mark, patch, repeat, twinkle } from './drawing';

interface Scene {
  sky: string;
  marks: Mark[];
}

const GLOW = '#ffffff26';
const SHADE = '#241b4b26';

/** Multiples of irrational numbers scatter evenly, so no random numbers are needed. */
const scatter = (count: number, draw: (x: number, y: number, index: number) => string): string =>
  repeat(count, (index) =>
    draw(
      Math.round(((index * 0.754878) % 1) * 1600),
      Math.round(((index * 0.56984) % 1) * 600),
      index,
    ),
  );

const stars = (count: number): string =>
  scatter(count, (x, y, index) => twinkle(x, y, 7 + (index % 3) * 5));

const rays = (count: number): string =>
  repeat(count, (ray) => {
    const [from, to] = [ray, ray + 0.5].map((turn) => {
      const angle = (2 * Math.PI * turn) / count;
      return [800 + 1000 * Math.cos(angle), 320 + 1000 * Math.sin(angle)].map(Math.round);
    });
    return `M800 320L${from}L${to}Z`;
  });

const cloud = (x: number, y: number): string =>
  `M${x} ${y}a40 40 0 0 1 10-78 62 62 0 0 1 116-22 50 50 0 0 1 74 30 36 36 0 0 1 0 70Z`;

export const SCENES: Record<CostumeName, Scene> = {
  // A circuit board.
  tin: {
    sky: '#21b3a3',
    marks: [
      patch(circle(800, 300, 340), GLOW),
      line(
        repeat(
          9,
          (at) =>
            `M${at * 190 + 30} 0v${40 + (at % 3) * 30}l50 50v30M${at * 190 + 90} 600v-${30 + (at % 2) * 50}l-50-50`,
        ),
        SHADE,
        10,
      ),
      patch(
        repeat(
          9,
          (at) =>
            circle(at * 190 + 80, 134 + (at % 3) * 30, 16) +
            circle(at * 190 + 30, 510 - (at % 2) * 50, 16),
        ),
        SHADE,
      ),
    ],
  },
  // A canyon.
  block: {
    sky: '#ffb866',
    marks: [
      patch(circle(800, 300, 260), '#ffd48a'),
      patch(
        'M0 600V260l90-10 30-70h130l40 150 120 20 50 90h560l60-110 110-10 40-130h150l30 90 190 20v290Z',
        '#ee9556',
      ),
      patch('M0 600V470l210-30 150 50 330-20 280 30 300-50 330 40v110Z', '#c9703f'),
      patch(
        repeat(7, (at) => `M${at * 235 + 40} ${545 + (at % 3) * 14}l12-30 34-10 28 16 8 24Z`),
        SHADE,
      ),
    ],
  },
  // A funfair.
  swirl: {
    sky: '#55c6e8',
    marks: [
      patch(rays(14), '#8adcf3'),
      ...['#ffd43b', '#ff8fb3', '#ffffff'].map((colour, first) =>
        patch(
          repeat(7, (flag) => `M${(flag * 3 + first) * 80} 0h76l-38 ${62 + first * 8}Z`),
          colour,
        ),
      ),
      patch(`M0 600V560${repeat(10, () => 'q80-70 160 0')}v40Z`, '#e873ad'),
    ],
  },
  // Rooftops at night.
  cat: {
    sky: '#5560c9',
    marks: [
      patch(stars(26), '#ffffff70'),
      patch(circle(800, 270, 210), '#8f97e8'),
      patch(circle(730, 160, 30) + circle(890, 220, 42) + circle(780, 390, 24), '#7f87de'),
      patch(
        `M0 600V470${repeat(4, () => 'l70-60 70 60h30v-70h36v70h34v-40h100v60h60v-20')}v130Z`,
        '#383a94',
      ),
      patch(
        repeat(12, (at) => `M${at * 133 + 56} ${490 + (at % 2) * 30}h26v34h-26Z`),
        '#ffd96b',
      ),
    ],
  },
  // A blackboard of tally marks.
  owl: {
    sky: '#2f8a6c',
    marks: [
      line(
        repeat(
          24,
          (at) =>
            `M${(at % 8) * 200 + 30 + (at % 3) * 16} ${Math.floor(at / 8) * 165 + 40}${repeat(4, () => 'l-3 70m27-70')}m-112 56 104-40`,
        ),
        '#ffffff38',
        8,
      ),
      patch('M0 545h1600v55H0Z', '#c98a4b'),
      patch('M0 545h1600v12H0Z', '#e5ad6e'),
      patch('M560 529h70v16h-70ZM1010 529h44v16h-44Z', 'white'),
    ],
  },
  // A field in a storm.
  bull: {
    sky: '#7f93b8',
    marks: [
      line(
        scatter(60, (x, y) => `M${x} ${y}l-12 34`),
        GLOW,
        6,
      ),
      patch('M800 70l-50 100h44l-36 96 110-128h-50l36-68Z', '#ffe680'),
      patch(
        repeat(7, (at) => cloud(at * 240 - 30, 70 + (at % 2) * 40)),
        '#5d6c96',
      ),
      patch('M0 600V510q400-60 800-10t800-20v120Z', '#5c9a62'),
      line(
        `M0 490H1600M0 525H1600${repeat(14, (post) => `M${post * 120 + 20} 465v90`)}`,
        '#7a5a48',
        15,
      ),
    ],
  },
  // A conjuror's stage.
  fox: {
    sky: '#7a4bb0',
    marks: [
      patch('M0 500h1600v100H0Z', '#55338a'),
      patch('M700 0h200l330 540q-430 100-860 0Z', '#ffffff30'),
      patch(stars(16), GLOW),
      patch(
        'M0 0h330Q310 260 130 380l50 220H0ZM1600 0h-330q20 260 200 380l-50 220h180Z',
        '#c9385a',
      ),
      line(
        'M90 0q0 220-40 370M210 0Q200 220 90 370M1510 0q0 220 40 370M1390 0q10 220 120 370',
        SHADE,
        12,
      ),
      patch(`M0 0v24${repeat(10, () => 'q80 70 160 0')}V0Z`, '#e8506f'),
    ],
  },
  // The moon.
  cyclops: {
    sky: '#3d5fa8',
    marks: [
      patch(stars(34), '#ffffff80'),
      patch(circle(760, 150, 70), '#f0a6c8'),
      line('M690 140c-130 60 190 50 200-20q0-16-66-6', '#ffe3a3', 10),
      patch('M0 600V530q800-140 1600 0v70Z', '#98a6d4'),
      patch(
        repeat(7, (at) => `M${at * 220 + 70} ${548 + (at % 2) * 22}a46 13 0 1 0 0-1Z`),
        SHADE,
      ),
    ],
  },
  // Inside a crystal ball.
  seer: {
    sky: '#5a3fb5',
    marks: [
      patch(circle(800, 300, 520), '#ffffff12'),
      patch(circle(800, 300, 380), '#ffffff18'),
      patch(circle(800, 300, 240), '#ffffff20'),
      patch(stars(40), '#ffe68099'),
      patch(
        repeat(8, (at) => cloud(at * 215 - 40, 630 + (at % 2) * 26)),
        '#9a82e8',
      ),
    ],
  },
  mystery: {
    sky: '#96509e',
    marks: [
      patch(circle(800, 300, 340), GLOW),
      line(
        scatter(22, (x, y) => `M${x} ${y}q4-26 28-24 28 4 20 30-4 12-22 20v12m0 26h0`),
        SHADE,
        14,
      ),
    ],
  },
};
