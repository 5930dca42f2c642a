export const BOXES = ["stage", "hud", "ice", "rail"] as const;
/** CSS lays these out. The canvas fills `stage`, and the rest lie over it. */
export type Boxes = Readonly<Record<(typeof BOXES)[number], HTMLElement>>;
