import type { Shape } from '../../shared/words';

type Point = readonly [x: number, y: number];

/** A digit runs from its base through one joint to its tip. */
export interface Digit {
  /** Where its colour starts. Inside the palm, it hides the end of the outline. */
  root: Point;
  base: Point;
  joint: Point;
  tip: Point;
}

/** Index, middle, ring, little finger and thumb, of an upright hand seen from the palm. */
export type Pose = readonly [Digit, Digit, Digit, Digit, Digit];

export const DIGIT_WIDTHS = [29, 29, 29, 26, 33];

function straight(base: Point, tip: Point): Digit {
  const along = (share: number): Point => [
    base[0] + (tip[0] - base[0]) * share,
    base[1] + (tip[1] - base[1]) * share,
  ];
  return { root: along(-0.16), base, joint: along(0.55), tip };
}

/** Folded down over the palm, so the knuckle is its top. */
function curled(x: number, top: number, bottom: number): Digit {
  return { root: [x, top], base: [x, top], joint: [x, top - 1], tip: [x, bottom] };
}

function thumbAcross(tip: Point): Digit {
  return { root: [-36, 62], base: [-48, 48], joint: [-62, 10], tip };
}

const RING = curled(18, -52, -2);
const LITTLE = curled(52, -40, 2);

function scissors(indexTip: Point, middleTip: Point): Pose {
  return [
    straight([-50, -34], indexTip),
    straight([-16, -38], middleTip),
    RING,
    LITTLE,
    thumbAcross([10, 20]),
  ];
}

export const POSES: Record<Shape, Pose> = {
  rock: [curled(-52, -50, -6), curled(-17, -57, -4), RING, LITTLE, thumbAcross([-8, 18])],
  paper: [
    straight([-51, -32], [-59, -130]),
    straight([-17, -36], [-19, -148]),
    straight([17, -34], [21, -136]),
    straight([52, -22], [60, -102]),
    { root: [-36, 52], base: [-54, 42], joint: [-88, 14], tip: [-108, -22] },
  ],
  scissors: scissors([-88, -138], [12, -150]),
};

/** Where each shape's fingers go when it acts out its win. */
export const WINNING_POSES: Record<Shape, Pose> = {
  rock: POSES.rock,
  paper: [
    { ...POSES.paper[0], joint: [-62, -96], tip: [-34, -128] },
    { ...POSES.paper[1], joint: [-24, -100], tip: [8, -130] },
    { ...POSES.paper[2], joint: [14, -90], tip: [44, -114] },
    { ...POSES.paper[3], joint: [52, -64], tip: [76, -82] },
    { ...POSES.paper[4], joint: [-86, 4], tip: [-92, -38] },
  ],
  scissors: scissors([-54, -146], [-20, -153]),
};

/** As a CSS path. Every pose has the same commands, so the browser can move between them. */
export function pathOf({ root, base, joint, tip }: Digit, layer: 'outline' | 'colour'): string {
  return `path("M${layer === 'colour' ? root : base} L${base} L${joint} L${tip}")`;
}
