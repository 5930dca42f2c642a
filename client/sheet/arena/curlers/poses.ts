/**
 * How a curler stands and moves. A pose is made facing +y with its right hand to +x, and is then
 * `placed` on the ice. Knees and elbows follow from it. Phases are in turns.
 */
import type { Point } from "../../../../shared/curling/sheet.ts";
import { lerp, TURN } from "../../../../shared/math.ts";
import { mix, plus, vector as v, type Vector } from "../space.ts";

interface Pose {
  readonly hips: Vector;
  readonly chest: Vector;
  readonly leftFoot: Vector;
  readonly rightFoot: Vector;
  readonly leftHand: Vector;
  readonly rightHand: Vector;
  /** The two ends of the broom. */
  readonly brush: Vector;
  readonly grip: Vector;
  /** What the eyes are on. */
  readonly gaze: Vector;
}

/** A pose on the ice. `ahead` is the way that it faces. */
export interface Stance extends Pose {
  readonly ahead: Vector;
}

const wave = (phase: number): number => Math.sin(TURN * phase);
/** The joints are listed one by one, since this runs a dozen times in each frame. */
const each = (joint: (name: keyof Pose) => Vector): Pose => ({
  hips: joint("hips"),
  chest: joint("chest"),
  leftFoot: joint("leftFoot"),
  rightFoot: joint("rightFoot"),
  leftHand: joint("leftHand"),
  rightHand: joint("rightHand"),
  brush: joint("brush"),
  grip: joint("grip"),
  gaze: joint("gaze"),
});

export const between = (from: Pose, to: Pose, share: number): Pose =>
  share <= 0 ? from : share >= 1 ? to : each((name) => mix(from[name], to[name], share));

const OPPOSITE: Partial<Record<keyof Pose, keyof Pose>> = {
  leftFoot: "rightFoot",
  rightFoot: "leftFoot",
  leftHand: "rightHand",
  rightHand: "leftHand",
};

export const mirrored = (pose: Pose): Pose =>
  each((name) => {
    const { x, y, z } = pose[OPPOSITE[name] ?? name];
    return v(-x, y, z);
  });

/** `heading` is clockwise from up the sheet, in radians. */
export function placed(pose: Pose, at: Point, heading = 0): Stance {
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  const moved = each((name) => {
    const { x, y, z } = pose[name];
    return v(at.x + x * cos + y * sin, at.y + y * cos - x * sin, z);
  });
  return { ...moved, ahead: v(sin, cos, 0) };
}

export const STANDING: Pose = {
  hips: v(0, 0, 0.86),
  chest: v(0, 0.02, 1.3),
  leftFoot: v(-0.16, 0.02, 0.07),
  rightFoot: v(0.15, -0.02, 0.07),
  leftHand: v(-0.27, 0.05, 0.86),
  rightHand: v(0.4, 0.17, 1.06),
  brush: v(0.46, 0.22, 0.03),
  grip: v(0.385, 0.16, 1.32),
  gaze: v(0, 6, 1.2),
};

export function walking(phase: number): Pose {
  const [stride, lift] = [wave(phase), wave(phase + 0.25)];
  const hand = v(0.3, -0.1 * stride, 0.84);
  return {
    ...STANDING,
    hips: v(0, 0, 0.84 + 0.02 * Math.abs(lift)),
    chest: v(0, 0.06, 1.28 + 0.02 * Math.abs(lift)),
    leftFoot: v(-0.11, -0.28 * stride, 0.07 + 0.09 * Math.max(0, -lift)),
    rightFoot: v(0.11, 0.28 * stride, 0.07 + 0.09 * Math.max(0, lift)),
    leftHand: v(-0.27, 0.22 * stride, 0.86),
    rightHand: hand,
    brush: plus(hand, v(0.03, 0.62, -0.42)),
    grip: plus(hand, v(-0.02, -0.45, 0.3)),
  };
}

/** The thrower's poses have the stone at their origin. */
export const IN_THE_HACK: Pose = {
  hips: v(-0.44, -0.6, 0.42),
  chest: v(-0.33, -0.27, 0.7),
  leftFoot: v(-0.64, -0.38, 0.07),
  rightFoot: v(-0.33, -0.66, 0.08),
  leftHand: v(-0.82, -0.05, 0.42),
  rightHand: v(-0.01, -0.04, 0.26),
  brush: v(-0.98, 0.42, 0.03),
  grip: v(-0.68, -0.52, 0.8),
  gaze: v(1.2, 8, 0.9),
};

/** Low over the front foot, with the other leg trailing. */
export const SLIDING: Pose = {
  hips: v(-0.49, -0.72, 0.27),
  chest: v(-0.38, -0.3, 0.48),
  leftFoot: v(-0.6, -0.42, 0.07),
  rightFoot: v(-0.56, -1.56, 0.06),
  leftHand: v(-0.95, -0.15, 0.28),
  rightHand: v(-0.01, -0.04, 0.26),
  brush: v(-1.4, 0.1, 0.03),
  grip: v(-0.55, -0.4, 0.5),
  gaze: v(1.6, 8, 0.9),
};

export const LET_GO: Pose = {
  ...SLIDING,
  chest: v(-0.4, -0.36, 0.6),
  rightHand: v(-0.04, 0.05, 0.62),
};

export interface Sweeping {
  /** Each from 0 to 1. */
  readonly effort: number;
  readonly breath: number;
  readonly stroke: number;
  readonly stride: number;
}

/** With the stone's path at the origin, crossing in front of the curler from right to left. */
export function sweeping({ effort, breath, stroke, stride }: Sweeping): Pose {
  const down = Math.min(1, 4 * effort);
  const [push, step] = [wave(stroke) * down * lerp(0.05, 0.17, effort), wave(stride)];
  // Someone who is out of breath sags over the broom.
  const sag = 0.13 * (1 - breath);
  const lean = down * lerp(0.6, 1, effort);
  const brush = v(0, lerp(-0.28, push, down), lerp(0.13, 0.03, down));
  const grip = v(0.42, lerp(-0.95, -0.8, lean) + 0.75 * push, lerp(1.1, 0.98, lean) - sag / 2);
  return {
    hips: v(0, -1.1 + 0.08 * push, lerp(0.77, 0.73, lean) - sag / 2),
    chest: v(0.02, lerp(-0.84, -0.72, lean) + 0.22 * push, lerp(1.15, 1.03, lean) - sag),
    leftFoot: v(-0.3 - 0.22 * step, -0.86, 0.07 + 0.06 * Math.max(0, wave(stride + 0.25))),
    rightFoot: v(0.3 + 0.22 * step, lerp(-1.28, -1.36, lean), 0.07),
    leftHand: mix(brush, grip, lerp(0.6, 0.47, lean)),
    rightHand: mix(brush, grip, 0.86),
    brush,
    grip,
    gaze: v(2, lerp(1.2, 0.7, lean), lerp(1.1, 0.75, lean) - 4 * sag),
  };
}

/** With the brush at the origin. The free arm is held out to the side of the turn: 1 for the right. */
export function holdingBroom(arm: 1 | -1, raised = 0): Pose {
  const pose: Pose = {
    hips: v(0.1, -0.42, 0.8),
    chest: v(0.1, -0.3, 1.22),
    leftFoot: v(-0.16, -0.38, 0.07),
    rightFoot: v(0.36, -0.38, 0.07),
    leftHand: v(-0.02, -0.08, 0.92),
    rightHand: mix(v(0.84, -0.28, 1.24), v(0.56, -0.2, 1.72), raised),
    brush: v(0, 0, 0.03),
    grip: v(-0.03, -0.11, 1.25),
    gaze: v(0, 8, 1.1),
  };
  return arm > 0 ? pose : mirrored(pose);
}

/** Four ways to celebrate. `beat` swings between 0 and 1. */
export const CHEERS: readonly ((beat: number) => Pose)[] = [
  // On one knee, with a fist in the air.
  (beat) => ({
    ...STANDING,
    hips: v(0, 0, 0.5),
    chest: v(0, 0, 0.95),
    leftFoot: v(-0.32, 0.36, 0.07),
    rightFoot: v(0.16, -0.42, 0.07),
    leftHand: v(-0.4, 0.05, 1.2 + 0.22 * beat),
    rightHand: v(0.42, 0.17, 0.9),
  }),
  // The broom overhead, in both hands.
  (beat) => {
    const high = 1.72 + 0.1 * beat;
    const [leftHand, rightHand] = [v(-0.4, 0.06, high), v(0.4, 0.06, high + 0.05)];
    const feet = { leftFoot: v(-0.26, 0, 0.07), rightFoot: v(0.26, 0, 0.07) };
    return {
      ...STANDING,
      ...feet,
      leftHand,
      rightHand,
      grip: mix(leftHand, rightHand, -0.2),
      brush: mix(leftHand, rightHand, 1.3),
    };
  },
  // A jump.
  (beat) => {
    const up = 0.28 * beat;
    const hand = v(0.42, 0.1, 1.72 + up);
    return {
      hips: v(0, 0, 0.84 + up),
      chest: v(0, 0, 1.29 + up),
      leftFoot: v(-0.14 - 0.2 * beat, -0.3 * beat, 0.07 + 1.9 * up),
      rightFoot: v(0.14, 0, 0.07 + up),
      leftHand: v(-0.46, 0.1, 1.68 + up),
      rightHand: hand,
      brush: plus(hand, v(0.14, 0, 0.62)),
      grip: plus(hand, v(-0.13, 0.05, -0.6)),
      gaze: v(0, 6, 2.2),
    };
  },
  // A wave to the crowd.
  (beat) => ({
    ...STANDING,
    chest: v(0.04, 0, 1.3),
    leftHand: v(-0.32 - 0.2 * beat, 0.05, 1.76 - 0.1 * beat),
  }),
];

/** Leaning on the broom, with eyes down. */
export const BEATEN: Pose = {
  ...STANDING,
  chest: v(0, 0.11, 1.27),
  leftHand: v(-0.03, 0.36, 1.06),
  rightHand: v(0.04, 0.36, 1.15),
  brush: v(0, 0.48, 0.03),
  grip: v(0, 0.35, 1.24),
  gaze: v(0, 2, 0.7),
};
