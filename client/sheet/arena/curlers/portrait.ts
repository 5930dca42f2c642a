import type { Level } from "../../../../shared/match/options.ts";
import type { Context } from "../../scene/art.ts";
import { Lens } from "../lens.ts";
import { Pen } from "../paint/pen.ts";
import { vector } from "../space.ts";
import { paintCurler } from "./body.ts";
import { placed, STANDING } from "./poses.ts";
import { type Curler, LEVEL_LOOKS } from "./rinks.ts";
import { skeletonOf } from "./skeleton.ts";

/** In metres: how much of the curler is in the picture, and how high its middle is. */
const CROP = { side: 0.62, height: 1.53 } as const;

/** Head and shoulders, on a square of `side` pixels. It is the very figure that is on the ice. */
export function paintPortrait(context: Context, curler: Curler, side: number): void {
  const scale = side / CROP.side;
  const at = { x: side / 2, y: side / 2 + CROP.height * scale };
  const lens = new Lens({ target: { x: 0, y: 0 }, at, scale, distance: 50, pitch: 0 });
  const pose = { ...STANDING, gaze: vector(0.3, 6, 1.5) };
  const bones = skeletonOf(placed(pose, { x: 0, y: 0 }, Math.PI - 0.2), curler.look.build);
  const pen = new Pen(context, lens, { x: 0, y: 0, width: side, height: side });
  paintCurler(pen, curler, bones, "calm");
}

export const paintLevel = (context: Context, level: Level, side: number): void =>
  paintPortrait(context, { look: LEVEL_LOOKS[level], team: 2, crest: "" }, side);
