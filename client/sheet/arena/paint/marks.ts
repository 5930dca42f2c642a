/** What the game draws on the ice, and what the brushes throw up from it. */
import { HACK, HALF_WIDTH, STONE_RADIUS } from "../../../../shared/curling/sheet.ts";
import { lerp } from "../../../../shared/math.ts";
import { COLOUR, css, TEAM_COLOUR } from "../../scene/theme.ts";
import type { Figure, Frame } from "../frame.ts";
import type { Pen } from "./pen.ts";
import { paintStone } from "./stones.ts";

/** To either side of the centre line, in metres. */
const MARK_REACH = 1.7;

export function paintMarks(
  pen: Pen,
  { lineTo, mark, band, polish, paths = [], ghosts = [] }: Frame,
): void {
  const { context, lens } = pen;
  const across = (fill: string, from: number, to: number, half = HALF_WIDTH): void =>
    pen.slab(fill, -half, half, from, to);
  if (band) across(`${css(COLOUR.spark)}4d`, band.from, band.to);
  if (mark) {
    const [middle, half] = [(mark.from + mark.to) / 2, (mark.to - mark.from) / 2];
    across("#22c55e40", middle - 3 * half, middle + 3 * half, MARK_REACH);
    across("#16b554", mark.from, mark.to, MARK_REACH);
  }
  if (lineTo) {
    const y = Math.max(HACK.y, pen.near);
    const from = lens.see((lineTo.x * (y - HACK.y)) / (lineTo.y - HACK.y), y);
    context.setLineDash([7, 7]);
    pen.line(`${css(COLOUR.night)}80`, 1.5 / from.scale, from, lens.see(lineTo.x, lineTo.y));
    context.setLineDash([]);
    const broom = lens.see(lineTo.x, lineTo.y);
    pen.glow("40, 220, 110", broom, 9 + 0.2 * broom.scale, 4 + 0.05 * broom.scale, 1);
  }
  if (polish && polish.effort > 0.05) {
    const { x, y, effort } = polish;
    const [from, to] = [lens.see(x, y - 1.4), lens.see(x, y + 1.5)];
    const sheen = context.createLinearGradient(0, from.y, 0, to.y);
    sheen.addColorStop(0, "#7fd0ff00");
    sheen.addColorStop(0.7, `rgba(110, 200, 255, ${0.65 * effort})`);
    sheen.addColorStop(1, "#7fd0ff00");
    const scuffs = Array.from({ length: 9 }, (_, at) =>
      lens.see(x + (at % 2 ? 0.15 : -0.15) * effort, y + 0.3 + 0.16 * at),
    );
    pen.slab(sheen, x - 1.4 * STONE_RADIUS, x + 1.4 * STONE_RADIUS, y - 1.4, y + 1.5);
    pen.line("#ffffffc0", 0.014, ...scuffs);
  }
  for (const { team, points } of paths) {
    const from = Math.max(0, points.findIndex(([, , y]) => y > pen.near) - 1);
    const seen = points
      .slice(from)
      .map(([, x, y]) => lens.see(x, y))
      .toReversed();
    pen.line("#ffffffb0", 0.07, ...seen);
    pen.line(css(TEAM_COLOUR[team].trail), 0.036, ...seen);
  }
  for (const stone of ghosts) {
    context.globalAlpha = stone.opacity;
    paintStone(pen, stone);
    context.globalAlpha = 1;
  }
}

/** Frost from a working brush, and the breath of a curler who is tiring. */
export function paintExertion(
  pen: Pen,
  { bones, effort = 0, winded = 0 }: Figure,
  time: number,
): void {
  const { context, lens } = pen;
  const { brush, head, front } = bones;
  context.fillStyle = "#fff";
  for (let grain = 0; grain < Math.floor(9 * effort); grain++) {
    const age = (3 * time + 0.37 * grain) % 1;
    const reach = age * lerp(-0.36, 0.36, (0.618 * grain) % 1);
    const at = lens.see(brush.x + reach, brush.y - 0.25 * age, 0.05 + 0.5 * age * (1 - age));
    const side = 0.028 * (1 - age) * at.scale;
    context.fillRect(at.x, at.y, side, side);
  }
  if (winded < 0.2) return;
  const age = (1.6 * time) % 1;
  const puff = lens.see(
    head.x + (0.4 + 0.25 * age) * front.x,
    head.y - 0.15 - 0.5 * age,
    head.z - 0.16 + 0.2 * age,
  );
  const radius = (0.08 + 0.17 * age) * puff.scale;
  pen.glow("255, 255, 255", puff, radius, radius, Math.min(1, 1.6 * winded) * (1 - age));
}
