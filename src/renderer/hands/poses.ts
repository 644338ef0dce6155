import type { AnyShape } from '../../shared/domain';

type Point = readonly [x: number, y: number];
type Digit = readonly [base: Point, joint: Point, tip: Point];

/** Index, middle, ring, little finger and thumb, of an upright hand seen from the palm. */
type Pose = readonly [Digit, Digit, Digit, Digit, Digit];

export const DIGIT_WIDTHS = [30, 30, 30, 28, 34];

/** Up to the knuckle and back down over the palm. */
function curled(x: number, knuckle: number, tip: number): Digit {
  return [
    [x, knuckle + 20],
    [x, knuckle],
    [x, tip],
  ];
}

function straight(x: number, joint: Point, tip: Point): Digit {
  return [[x, -26], joint, tip];
}

function thumbAcross(tip: Point): Digit {
  return [[-53.5, 28], [-56, 10], tip];
}

const RING = curled(18.5, -52, -6);
const LITTLE = curled(54.5, -42, -2);

function scissors(index: Point, middle: Point): Pose {
  return [
    straight(-55.5, [-55.5, -44], index),
    straight(-18.5, [-18.5, -54], middle),
    RING,
    LITTLE,
    thumbAcross([8, 20]),
  ];
}

function flat(bend: number): Pose {
  return [
    straight(-55.5, [-58, -72], [-62 + bend, -118]),
    straight(-18.5, [-19, -80], [-20 + bend, -136]),
    straight(18.5, [20, -76], [22 + bend, -124]),
    straight(54.5, [57, -58], [61 + bend, -94]),
    [
      [-54, 46],
      [-90, 18],
      [-110 + bend / 2, -16 - bend / 2],
    ],
  ];
}

/** A sock puppet, seen from the side: the fingers are its upper jaw, and the thumb its lower. */
function puppet(gape: number): Pose {
  const finger = (x: number, reach: number): Digit => [
    [x, -20],
    [x - 6 - gape / 2, -80],
    [x + 22 - gape * 1.6, -reach],
  ];
  // Three fingers hide behind one another, because more lines would blur at button size.
  const top = finger(-55.5, 138);
  return [
    top,
    top,
    top,
    finger(-28, 128),
    [
      [53, 0],
      [53 + gape / 2, -56],
      [30 + gape * 2, -116],
    ],
  ];
}

/** The fingers part in two pairs. */
function salute(spread: number): Pose {
  return [
    straight(-55.5, [-55.5 - spread / 3, -60], [-55.5 - spread, -116]),
    straight(-18.5, [-19 - spread / 3, -66], [-23 - spread, -134]),
    straight(18.5, [19 + spread / 3, -66], [23 + spread, -128]),
    straight(54.5, [54.5 + spread / 3, -56], [51 + spread, -100]),
    [
      [-54, 46],
      [-90, 28],
      [-120, 4],
    ],
  ];
}

export const POSES: Record<AnyShape, Pose> = {
  rock: [curled(-55.5, -50, -8), curled(-18.5, -57, -6), RING, LITTLE, thumbAcross([-10, 18])],
  paper: flat(0),
  scissors: scissors([-82, -130], [6, -140]),
  lizard: puppet(18),
  spock: salute(34),
};

/** Where the fingers go to act out a win: paper closes round, scissors snip, and the lizard bites. */
export const WINNING_POSES: Record<AnyShape, Pose> = {
  rock: POSES.rock,
  paper: flat(28),
  scissors: scissors([-55, -134], [-19, -143]),
  lizard: puppet(-2),
  spock: salute(46),
};

/**
 * As a CSS path. Every pose has the same commands, so the browser can move between them.
 * It doubles back at the tip: that rounds the tip, and leaves the base open to the palm.
 */
export function pathOf([base, joint, tip]: Digit): string {
  return `path("M${base} L${joint} L${tip} L${joint}")`;
}

/** The same without doubling back, so that a costume's markers land on the knuckle and the tip. */
export function boneOf([base, joint, tip]: Digit): string {
  return `path("M${base} L${joint} L${tip}")`;
}
