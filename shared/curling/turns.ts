export const CURLS = ["cw", "ccw"] as const;
export type Curl = (typeof CURLS)[number];

/** 1 counterclockwise, −1 clockwise. */
export const handOf = (curl: Curl): number => (curl === "cw" ? -1 : 1);

/** A right-hander's elbow turns in for a clockwise stone. */
export const turnByHand = (curl: Curl, leftHanded: boolean): "in" | "out" =>
  (curl === "cw") === leftHanded ? "out" : "in";
