import { BOARDS_Y, FAR_HACK_Y, RINGS, type Point } from "./curling/sheet.ts";

export const DRAW_WEIGHTS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"] as const;
export const HIT_WEIGHTS = ["hack", "board", "control", "normal", "peel"] as const;
export const WEIGHTS = [...DRAW_WEIGHTS, ...HIT_WEIGHTS] as const;
export type Weight = (typeof WEIGHTS)[number];

/** Where a stone stops (y, in metres), or its time from hog line to hog line (in seconds). */
type WeightTarget = { readonly stopY: number } | { readonly hogToHog: number };

/** What each weight does on open ice, with the broom on the tee. */
export const WEIGHT_TARGETS: Readonly<Record<Weight, WeightTarget>> = {
  "1": { stopY: -5.6 },
  "2": { stopY: -4.1 },
  "3": { stopY: -2.6 },
  "4": { stopY: -1.52 },
  "5": { stopY: -0.91 },
  "6": { stopY: -0.38 },
  "7": { stopY: 0 },
  "8": { stopY: 0.38 },
  "9": { stopY: 0.91 },
  "10": { stopY: 1.52 },
  hack: { stopY: FAR_HACK_Y },
  board: { stopY: BOARDS_Y },
  control: { hogToHog: 10 },
  normal: { hogToHog: 9 },
  peel: { hogToHog: 8 },
};

/** The release speed that meets each target on classic ice, in m/s. Written by `npm run calibrate`. */
export const SPEED_TABLE: Readonly<Record<Weight, number>> = {
  "1": 2.2343,
  "2": 2.2808,
  "3": 2.3262,
  "4": 2.3583,
  "5": 2.3763,
  "6": 2.3917,
  "7": 2.4027,
  "8": 2.4137,
  "9": 2.4289,
  "10": 2.4462,
  hack: 2.506,
  board: 2.5559,
  control: 2.8014,
  normal: 2.9876,
  peel: 3.2335,
};

/** The broom from which a clockwise 7 finds the button. Written by `npm run calibrate`. */
export const BUTTON_BROOM: Point = { x: -1.3, y: 0 };

/** The weight that has this speed. A program may also throw speeds in between. */
export const weightOf = (speed: number, speeds = SPEED_TABLE): Weight | undefined =>
  WEIGHTS.find((weight) => Math.abs(speeds[weight] - speed) < 1e-4);

/** Where a weight stops on open ice. The fastest three run far beyond the sheet. */
export function stopOf(weight: Weight): number | undefined {
  const target = WEIGHT_TARGETS[weight];
  return "stopY" in target ? target.stopY : undefined;
}

export const isGuardWeight = (weight: Weight): boolean => (stopOf(weight) ?? 0) < -RINGS.twelve;

/** For a newcomer, one weight stands for each kind of shot. */
export const FEW_WEIGHTS = { guard: "2", draw: "7", hit: "normal" } as const;
export type Kind = keyof typeof FEW_WEIGHTS;

export const kindOf = (weight: Weight): Kind =>
  isGuardWeight(weight) ? "guard" : DRAW_WEIGHTS.some((each) => each === weight) ? "draw" : "hit";
