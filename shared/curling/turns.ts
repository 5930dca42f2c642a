export const CURLS = ["cw", "ccw"] as const;
export type Curl = (typeof CURLS)[number];

/** 1 counterclockwise, −1 clockwise. */
export const handOf = (curl: Curl): number => (curl === "cw" ? -1 : 1);
