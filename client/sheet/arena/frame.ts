/** One picture of the arena, as plain data. Staging makes it, and painting draws it. */
import type { Point } from "../../../shared/curling/sheet.ts";
import type { Path, Stone } from "../../../shared/curling/stones.ts";
import { smooth } from "../../../shared/math.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import type { Band } from "../band.ts";
import type { Mood } from "./curlers/face.ts";
import type { Stance } from "./curlers/poses.ts";
import type { Curler } from "./curlers/rinks.ts";
import { clearanceOf, type Skeleton, skeletonOf } from "./curlers/skeleton.ts";
import type { Lens } from "./lens.ts";
import type { Stir } from "./paint/scenery.ts";
import type { Venue } from "./venues.ts";

export interface Figure {
  readonly curler: Curler;
  readonly bones: Skeleton;
  readonly mood: Mood;
  readonly opacity: number;
  /** The player's name, shown over the curler's head. */
  readonly name?: string;
  readonly says?: string;
  /** From 0 to 1: how hard the brush is working, and how short of breath the curler is. */
  readonly effort?: number;
  readonly winded?: number;
}

export interface Frame {
  readonly venue: Venue;
  readonly lens: Lens;
  /** The time in seconds. It drives only looping animations, such as the crowd's jumping. */
  readonly time: number;
  /** The opacity of everything but the curlers. Below 1 the overhead view shows through. */
  readonly opacity: number;
  readonly stir: Stir;
  readonly stones: readonly Stone[];
  readonly figures: readonly Figure[];
  /** The house from above, in a corner. */
  readonly inset?: { readonly opacity: number; readonly broom?: Point };
  /** On the ice: the line to the broom, where to let go, where the stone will stop, and paths. */
  readonly lineTo?: Point;
  readonly mark?: Band;
  readonly band?: Band;
  readonly paths?: readonly Path[];
  /** Where the stones on those paths had lain, or went out. */
  readonly ghosts?: readonly (Stone & { readonly opacity: number })[];
  /** The stone that has swept ice around it, and how hard that is being swept. */
  readonly polish?: Point & { readonly effort: number };
  /** In the place of the HUD: the game's name, or a finished match's line score. */
  readonly title?: boolean;
  readonly lineScore?: MatchView;
}

/** A curler fades to this, as a stone comes to be behind them. */
export const GHOST = 0.25;
/** In metres from a curler's edge to a stone's middle: where they begin to fade, and where they have. */
const FADING = { from: 0.1, to: 0 } as const;

/** What a curler is doing. */
export type Part = Omit<Figure, "bones" | "opacity"> & {
  readonly stance: Stance;
  readonly opacity?: number;
};

/** Makes a curler's figure, which fades so that it hides none of the `stones`. */
export function figureOf(
  lens: Lens,
  stones: readonly Point[],
  { stance, opacity = 1, ...part }: Part,
): Figure {
  const bones = skeletonOf(stance, part.curler.look.build);
  const clear = smooth(FADING.to, FADING.from, clearanceOf(lens, bones, stones));
  return { ...part, bones, opacity: Math.min(opacity, GHOST + (1 - GHOST) * clear) };
}
