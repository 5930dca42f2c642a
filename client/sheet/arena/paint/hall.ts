/** All that stands around and over the ice: the sky or the roof, the far end, the walls and the lamps. */
import { progress } from "../../../../shared/math.ts";
import { disc } from "../../scene/art.ts";
import type { Venue } from "../venues.ts";
import { boardsOf } from "./boards.ts";
import { ENDS, halfHall } from "./floor.ts";
import type { Pen } from "./pen.ts";
import { sceneryOf, type Stir, TILE } from "./scenery.ts";

/** How many times a second a crowd on its feet jumps. */
const BEATS_PER_SECOND = 4;
/** Each range's colour, its height as a share of the view's depth, and what shapes its ridge. */
const HILLS = [
  ["#b596b8", 0.125, 1.3],
  ["#8880b3", 0.075, 4.1],
] as const;

/** What is behind the ice, and so is painted before it. `time` is in seconds. */
export function paintFarEnd(pen: Pen, venue: Venue, stir: Stir, time: number): void {
  const { context, lens, box } = pen;
  if (pen.far < ENDS.far) return;
  const foot = lens.see(0, ENDS.far);
  // Upright things lean as the camera looks down on them, by too little to matter.
  const upright = (foot.y - lens.see(0, ENDS.far, 2).y) / 2;
  const sky = context.createLinearGradient(0, foot.y - 7.5 * upright, 0, foot.y - 1.6 * upright);
  sky.addColorStop(0, venue.sky[0]);
  sky.addColorStop(1, venue.sky[1]);
  // Only a shore lets the sky show through it.
  const hidden = venue.scenery === "shore" ? 0 : 4 * upright;
  context.fillStyle = sky;
  context.fillRect(box.x, box.y, box.width, Math.max(0, foot.y - hidden - box.y + 1));
  if (venue.scenery === "shore") paintHills(pen, foot.y, upright);

  const beat = Math.floor(time * BEATS_PER_SECOND);
  function repeat(picture: HTMLCanvasElement, metres: number, height: number): void {
    const wide = metres * foot.scale;
    const first = foot.x - wide * Math.ceil((foot.x - box.x) / wide);
    for (let x = first; x < box.x + box.width; x += wide)
      context.drawImage(picture, x, foot.y - height * upright, wide + 0.5, height * upright + 0.5);
  }
  repeat(sceneryOf(venue, stir, beat % 2 ? 1 : 0), TILE.width, TILE.height);
  const boards = boardsOf(venue);
  repeat(boards.picture, boards.metres, venue.boards.height);
  if (!venue.crowd.flashes) return;
  for (let flash = 0; flash < 3 * stir; flash++) {
    const [across, up] = [0.618, 0.377].map((step) => ((7 * beat + flash) ** 2 * step) % 1) as [
      number,
      number,
    ];
    const at = { x: box.x + across * box.width, y: foot.y - (1.8 + 4 * up) * upright };
    const reach = 0.28 * foot.scale * (1 - ((time * BEATS_PER_SECOND) % 1));
    const star = Array.from({ length: 8 }, (_, point) => {
      const [angle, length] = [(point * Math.PI) / 4, point % 2 ? 0.2 * reach : reach];
      return { x: at.x + length * Math.cos(angle), y: at.y + length * Math.sin(angle) };
    });
    pen.polygon("#fff", ...star);
  }
}

/** The hills are so far off that they hardly move. */
function paintHills(pen: Pen, shore: number, upright: number): void {
  const { box, lens } = pen;
  const depth = lens.aspect.scale * lens.aspect.distance * lens.cos;
  const [middle, foot] = [lens.aspect.at.x, shore - upright];
  const sun = { x: middle + 0.085 * depth, y: foot - 0.085 * depth };
  pen.glow("255, 214, 150", sun, 0.22 * depth, 0.14 * depth, 0.9);
  disc(pen.context, sun.x, sun.y, 0.016 * depth, "#fff6dc");
  for (const [colour, height, shape] of HILLS) {
    const ridge = Array.from({ length: 33 }, (_, at) => {
      const x = box.x + (at * box.width) / 32;
      const along = (x - middle) / depth;
      const rough =
        Math.abs(Math.sin(9 * along + shape)) + 0.4 * Math.abs(Math.sin(23 * along + 2 * shape));
      return { x, y: foot - height * depth * (1 - 0.5 * rough) };
    });
    pen.polygon(colour, { x: box.x, y: shore }, ...ridge, { x: box.x + box.width, y: shore });
  }
}

/** What stands on the ice's edge or hangs over it, and so is painted after it. */
export function paintSides(pen: Pen, venue: Venue): void {
  const { context, lens, box } = pen;
  const { walls, lamps, boards } = venue;
  const half = halfHall(venue) + 0.6;
  for (const side of venue.scenery === "shore" ? [] : [-1, 1]) {
    if (walls) pen.wall(walls.colour, side * half, ENDS.near, ENDS.far, walls.height);
    pen.wall(boards.side, side * half, ENDS.near, ENDS.far, boards.height);
    pen.wall(boards.ink, side * half, ENDS.near, ENDS.far, boards.height, boards.height - 0.04);
  }
  // The roof would come between a rising camera and the ice.
  const opacity = context.globalAlpha;
  const overCamera = progress(0.3, 1, lamps.height - lens.aspect.distance * lens.sin);
  context.globalAlpha = opacity * (lamps.onPoles ? progress(0.3, 0.6, lens.cos) : overCamera);
  for (let y = ENDS.far - 1; y > pen.near && context.globalAlpha > 0; y -= lamps.apart) {
    if (walls) {
      const frame = [-1, -1, 0, 1, 1].map((side, at) =>
        lens.see(side * half, y, at % 4 ? walls.height + (side ? 0 : 1.6) : boards.height),
      );
      pen.line(walls.posts, 0.22, ...frame);
      pen.line(walls.posts, 0.16, frame[1]!, frame[3]!);
    }
    for (const x of [-lamps.x, lamps.x]) {
      const at = lens.see(x, y, lamps.height);
      if (at.y < box.y - at.scale) continue;
      const hold = lamps.onPoles ? 0 : lamps.height + 0.7;
      pen.line("#2a2230", lamps.onPoles ? 0.06 : 0.025, lens.see(x, y, hold), at);
      pen.glow(lamps.light, at, 0.7 * at.scale, 0.7 * at.scale, 0.6);
      disc(context, at.x, at.y, 0.11 * at.scale, "#fffaf0");
    }
  }
  context.globalAlpha = opacity;
}
