export const BOXES = ["stage", "hud", "arena", "ice", "rail"] as const;
/** CSS lays these out. The canvas fills `stage`, and the rest lie over it. `arena` spans `ice` and `rail`. */
export type Boxes = Readonly<Record<(typeof BOXES)[number], HTMLElement>>;
