/** The house from above, in a corner, while the camera is too low to show how the stones lie. */
import {
  BACK_LINE_Y,
  HALF_WIDTH,
  HOG_Y,
  RINGS,
  STONE_RADIUS,
} from "../../../../shared/curling/sheet.ts";
import { clamp } from "../../../../shared/math.ts";
import { disc } from "../../scene/art.ts";
import type { Rect } from "../../scene/rects.ts";
import { COLOUR, css, HOUSE, TEAM_COLOUR } from "../../scene/theme.ts";
import type { Frame } from "../frame.ts";
import type { Pen } from "./pen.ts";

const MARGIN = 8;
const TOP = BACK_LINE_Y + 0.4;

/** Returns the place that the inset takes. */
export function paintInset(pen: Pen, { stones, inset, band }: Frame): Rect {
  const { context, box } = pen;
  const inPlay = stones.filter(({ y }) => y > HOG_Y - STONE_RADIUS);
  const length = TOP - Math.min(-RINGS.twelve, ...inPlay.map(({ y }) => y)) + 0.45;
  const widest = Math.min(0.175 * box.width, 0.26 * box.height) / (2 * HALF_WIDTH);
  const scale = Math.min(widest, (0.5 * box.height) / length);
  const place = {
    x: box.x + MARGIN,
    y: box.y + MARGIN,
    width: 2 * HALF_WIDTH * scale,
    height: length * scale,
  };

  context.globalAlpha *= inset!.opacity;
  context.beginPath();
  context.roundRect(place.x, place.y, place.width, place.height, 8);
  context.fillStyle = css(COLOUR.ice);
  context.fill();
  context.strokeStyle = css(COLOUR.night);
  context.lineWidth = 2;
  context.stroke();
  pen.within({ x: place.x + place.width / 2, y: place.y + TOP * scale }, scale, -scale);
  for (const [radius, colour] of HOUSE) disc(context, 0, 0, radius, css(colour));
  if (band) {
    const [from, to] = [band.from, band.to].map((y) => clamp(y, TOP - length + 0.1, TOP - 0.1)) as [
      number,
      number,
    ];
    context.fillStyle = `${css(COLOUR.spark)}66`;
    context.fillRect(-HALF_WIDTH + 0.06, from, 2 * HALF_WIDTH - 0.12, to - from);
  }
  const { broom } = inset!;
  context.fillStyle = css(COLOUR.night);
  if (broom && broom.y < TOP && broom.y > TOP - length)
    context.fillRect(broom.x - 0.2, broom.y - 0.06, 0.4, 0.12);
  for (const { team, x, y } of inPlay) {
    disc(context, x, y, 1.45 * STONE_RADIUS, css(COLOUR.night));
    disc(context, x, y, 1.1 * STONE_RADIUS, css(TEAM_COLOUR[team].stone));
    if (team === 2) disc(context, x, y, 0.4 * STONE_RADIUS, css(COLOUR.night));
  }
  pen.reset();
  return place;
}
