// What each kind of robot wears over the one jointed hand. See poses.ts for the coordinates: the
// hand is upright, its wrist is at y = 110, and its arm runs on down.
import { type Character, RUNG_LOOKS, type RungId } from '../../shared/robots';
import type { HandColour } from '../../shared/settings';
import { circle, line, type Mark, patch, repeat, twinkle } from './drawing';

export type CostumeName = Character['look']['face'] | 'mystery';

/** How one side's hand is drawn. With nothing set, it is the player's own. */
export interface Dress {
  costume?: CostumeName;
  paint?: Character['look']['colour'];
  skin?: HandColour;
}

/** The hand of a robot on the ladder, for a player who has won it. */
export function dressOf(rung?: RungId | null): Dress | undefined {
  return rung ? { costume: RUNG_LOOKS[rung].face, paint: RUNG_LOOKS[rung].colour } : undefined;
}

export interface Costume {
  skin: string;
  /** In place of the sleeve. */
  arm: Mark[];
  palm?: Mark[];
  /** On each fingertip and each knuckle. The finger is 30 wide, and points along x. */
  tip?: Mark[];
  knuckle?: Mark[];
}

const PAINT = 'var(--paint)';
const DARKER = 'color-mix(in srgb, var(--paint) 62%, var(--ink))';
const LIGHTER = 'color-mix(in srgb, var(--paint) 40%, white)';
const INK = 'var(--ink)';
const GOLD = 'var(--accent)';
const METAL = 'var(--robot)';
const PINK = '#ff8fb3';

const SLEEVE = 'M-54 118-70 400V900H70V400L54 118Z';
const STRAIGHT_SLEEVE = 'M-60 118V900H60V118Z';
const CAP = 'M0-15a15 15 0 0 1 0 30h-9v-30Z';
const CLAW: Mark = { d: 'M12-8Q28-8 37 3 24 3 12 8Z', fill: 'white', strokeWidth: 4.5 };

/** Something drawn again and again down the arm. */
const alongArm = (step: number, draw: (y: number, index: number) => string): string =>
  repeat(Math.ceil(760 / step), (index) => draw(140 + index * step, index));

export const COSTUMES: Record<CostumeName, Costume> = {
  tin: {
    skin: METAL,
    arm: [
      { d: 'M-36 118h72V900h-72Z', fill: METAL },
      {
        d: alongArm(44, (y) => `M-42 ${y}h84a12 12 0 0 1 0 24h-84a12 12 0 0 1 0-24Z`),
        fill: PAINT,
      },
    ],
    palm: [
      { d: circle(16, 50, 19), fill: PAINT, strokeWidth: 5 },
      patch(circle(11, 45, 5), 'white'),
    ],
    tip: [patch(CAP, PAINT), line('M-9-15v30', INK, 4)],
    knuckle: [patch(circle(0, 0, 5), DARKER)],
  },
  block: {
    skin: PAINT,
    arm: [
      {
        d: alongArm(170, (y) => `M-50 ${y + 55}-78 ${y + 95}l10 62 60 14 68-12 16-58-28-48Z`),
        fill: DARKER,
      },
      {
        d: alongArm(170, (y) => `M-52 ${y - 24}-72 ${y + 14}l14 56 62 10 58-14 12-50-22-42Z`),
        fill: PAINT,
      },
      line(
        alongArm(170, (y) => `M-66 ${y + 24}l32 6 10 18M40 ${y + 10}h0M22 ${y + 46}h0`),
        INK,
        5,
      ),
    ],
    palm: [line('M70 24 44 36l-4 20-22 8M44 36l-12-10M-26 70h0M-8 60h0M2 78h0', INK, 5)],
    tip: [
      { d: 'M-16-19 10-20 22-8 21 11 9 20-16 19-21 2Z', fill: PAINT, strokeWidth: 6 },
      patch('M-8-13 8-14l8 8-20 1Z', LIGHTER),
    ],
  },
  swirl: {
    skin: 'white',
    arm: [
      line(`M0 120${alongArm(46, () => 'c80-12 80 62 0 52s-70-16 0-6')}`, INK, 25),
      line(`M0 120${alongArm(46, () => 'c80-12 80 62 0 52s-70-16 0-6')}`, PAINT, 12),
    ],
    palm: [
      line('M12 48a5 5 0 0 1 10 2 12 12 0 0 1-24-2 19 19 0 0 1 38 0 26 26 0 0 1-40 24', DARKER, 7),
    ],
    tip: [patch(CAP, PAINT), patch('M-19-15h-9v30h9Z', PAINT)],
  },
  cat: {
    skin: 'white',
    arm: [
      { d: SLEEVE, fill: PAINT },
      patch(
        alongArm(62, (y) => `M-56 ${y}l62 16-62 16ZM57 ${y + 31}l-62 16 62 16Z`),
        DARKER,
      ),
      { d: SLEEVE },
    ],
    palm: [
      {
        d: 'M-12 62q-8-14 6-22 6-18 20-18t20 18q14 8 6 22-8 12-26 4-18 8-26-4Z',
        fill: PINK,
        strokeWidth: 5,
      },
    ],
    tip: [
      CLAW,
      patch('M0-15a15 15 0 0 1 0 30h-16l-7-8 7-7-7-7 7-8Z', PAINT),
      patch(circle(-1, 0, 9), PINK),
    ],
  },
  owl: {
    skin: PAINT,
    arm: [
      { d: alongArm(52, (y) => `M40 ${y - 4}q56 0 62 58-40 0-62-16Z`), fill: LIGHTER },
      { d: SLEEVE, fill: DARKER },
      line(
        alongArm(52, (y) => `M-48 ${y + 30}q16-34 32 0 16-34 32 0 16-34 32 0`),
        LIGHTER,
        6,
      ),
    ],
    palm: [
      line(
        'M-18 50q11-22 22 0 11-22 22 0 11-22 22 0M-28 76q11-22 22 0 11-22 22 0 11-22 22 0',
        DARKER,
        5,
      ),
    ],
    tip: [
      { d: 'M-22-18.5H0Q22-16 36 0 22 16 0 18.5h-22', fill: LIGHTER, strokeWidth: 7 },
      line('M-28 0H16M-14-9l8 9-8 9M0-8l7 8-7 8', DARKER, 3.5),
    ],
  },
  bull: {
    skin: PAINT,
    arm: [
      { d: 'M-54 118Q-96 200-84 300V900H84V300Q96 200 54 118Z', fill: PAINT },
      line('M-40 236q24 22 8 60M30 250l14 10M34 274l14 8', DARKER, 6),
      {
        d: repeat(
          2,
          (side) => `M${side ? 72 : -72} 142l${side ? 38 : -38} 18 ${side ? -34 : 34} 18Z`,
        ),
        fill: 'white',
      },
      { d: 'M-68 134H68l14 54H-82Z', fill: '#51467f' },
      { d: repeat(3, (stud) => circle(stud * 44 - 44, 161, 10)), fill: METAL, strokeWidth: 4 },
    ],
    palm: [
      { d: 'M-14 62 34 30l14 21-48 32Z', fill: '#ffe3c2', strokeWidth: 4.5 },
      line('M12 54h0M22 60h0', INK, 5),
    ],
    tip: [patch('M0-15a15 15 0 0 1 0 30h-12v-30Z', '#51467f'), line('M-2-7h7', 'white', 4)],
  },
  fox: {
    skin: PAINT,
    arm: [
      { d: STRAIGHT_SLEEVE, fill: 'white' },
      patch(
        alongArm(56, (y) => `M-60 ${y + 22}H60v28H-60Z`),
        INK,
      ),
      { d: STRAIGHT_SLEEVE },
      { d: 'M-56 118-84 150l32-4-4 30 28-18 14 26 16-24 20 22 10-28 30 14-6-50Z', fill: LIGHTER },
    ],
    palm: [patch('M-42 90-50 56l24 10 2-32 20 20 16-30 10 30 24-14-4 26 18-2-18 26Z', 'white')],
    tip: [CLAW, patch('M0-15a15 15 0 0 1 0 30h-26l9-8-9-7 9-7-9-8Z', '#6b4a5e')],
  },
  cyclops: {
    skin: PAINT,
    arm: [
      {
        d: `M-46 118${alongArm(130, () => 'q-26 32 0 65t0 65')}h92${alongArm(130, () => 'q26-32 0-65t0-65')}Z`,
        fill: PAINT,
      },
      {
        d: alongArm(65, (y, index) => circle(index % 2 ? 12 : -12, y + 14, 16)),
        fill: LIGHTER,
        strokeWidth: 5,
      },
    ],
    palm: [{ d: circle(22, 44, 15) + circle(-10, 66, 9), fill: LIGHTER, strokeWidth: 5 }],
    tip: [
      { d: circle(4, 0, 20), fill: PAINT, strokeWidth: 6 },
      { d: circle(4, 0, 8), fill: LIGHTER, strokeWidth: 4 },
    ],
  },
  seer: {
    skin: PAINT,
    arm: [
      { d: 'M-66 122-78 400V900H84V420Q96 260 150 150Z', fill: '#3b2f8f' },
      line('M-60 142 136 168', GOLD, 13),
      patch(
        alongArm(64, (y, index) => twinkle(index % 2 ? -28 : 40, y + 72, 22)),
        GOLD,
      ),
    ],
    palm: [
      { d: 'M16 14q38 34 0 70-38-36 0-70Z', fill: 'white', strokeWidth: 5 },
      { d: circle(16, 49, 11), fill: GOLD, strokeWidth: 4 },
      patch(circle(16, 49, 5), INK),
    ],
    tip: [
      { d: 'M-4-8Q18-12 32 0 18 12-4 8Z', fill: '#ff7ac8', strokeWidth: 4 },
      { d: 'M-34-17h10v34h-10Z', fill: GOLD, strokeWidth: 4 },
    ],
  },
  mystery: {
    skin: 'white',
    arm: [
      { d: SLEEVE, fill: '#3a3358' },
      patch(
        alongArm(76, (y) => `M0 ${y}l30 36-30 36-30-36Z`),
        '#f2545b',
      ),
    ],
    palm: [line('M-12 42v30M12 38v36M36 40l-2 28', INK, 5)],
  },
};
