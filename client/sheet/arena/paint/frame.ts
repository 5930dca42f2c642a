import { STONE_RADIUS } from "../../../../shared/curling/sheet.ts";
import type { Context } from "../../scene/art.ts";
import { around, type Rect } from "../../scene/rects.ts";
import { COLOUR, css } from "../../scene/theme.ts";
import { paintCurler, paintUnderCurler } from "../curlers/body.ts";
import type { Figure, Frame } from "../frame.ts";
import { paintFloor } from "./floor.ts";
import { paintFarEnd, paintSides } from "./hall.ts";
import { paintInset } from "./inset.ts";
import { paintLineScore, paintNames, paintTitle } from "./lettering.ts";
import { paintExertion, paintMarks } from "./marks.ts";
import { type Detail, Pen } from "./pen.ts";
import { sprite } from "./sprites.ts";
import { paintStone, paintUnderStone } from "./stones.ts";

/** Paints `frame` within `box`. The context counts in CSS pixels. */
export function paintFrame(context: Context, frame: Frame, box: Rect, detail: Detail = 2): void {
  const { lens } = frame;
  // A slow device cuts where others dissolve.
  const opacity = detail > 1 ? frame.opacity : Math.round(frame.opacity);
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();
  context.imageSmoothingEnabled = detail > 0;
  const pen = new Pen(context, lens, box, detail);
  const nearness = ({ bones: { hips } }: Figure): number => lens.see(hips.x, hips.y).scale;
  const figures = frame.figures
    .filter((each) => each.opacity > 0)
    .toSorted((a, b) => nearness(a) - nearness(b));

  if (opacity === 1) paintPlace(pen, frame, figures);
  else {
    if (opacity > 0) faded(pen, opacity, box, (own) => paintPlace(own, frame, []));
    for (const figure of figures) paintFigure(pen, figure, frame.time);
  }
  context.globalAlpha = opacity;
  if (frame.title) paintTitle(pen);
  if (frame.lineScore) paintLineScore(pen, frame.lineScore);
  const taken = frame.inset && frame.inset.opacity * opacity > 0 ? [paintInset(pen, frame)] : [];
  // With the inset up, the stones at the far end are seen there.
  for (const stone of frame.inset?.opacity === 1 ? [] : frame.stones) {
    const at = lens.see(stone.x, stone.y);
    const side = 2 * STONE_RADIUS * at.scale;
    taken.push(around(at, { width: side, height: side }));
  }
  paintNames(pen, figures.toReversed(), taken);
  context.restore();
}

/** `figures` are from the furthest to the nearest. */
function paintPlace(pen: Pen, frame: Frame, figures: readonly Figure[]): void {
  const { venue, stir, time } = frame;
  paintFarEnd(pen, venue, stir, time);
  paintFloor(pen, venue);
  paintMarks(pen, frame);
  paintSides(pen, venue);
  const stones = frame.stones.filter(({ y }) => y > pen.near);
  for (const stone of stones) paintUnderStone(pen, stone);
  for (const { curler, bones, opacity } of figures) {
    pen.context.globalAlpha = opacity;
    paintUnderCurler(pen, curler, bones);
  }
  pen.context.globalAlpha = 1;

  const things = [
    ...stones.map((stone) => ({ y: stone.y, paint: () => paintStone(pen, stone) })),
    ...figures.map((each) => ({
      y: each.bones.chest.y,
      paint: () => paintFigure(pen, each, time),
    })),
  ];
  for (const { paint } of things.toSorted((a, b) => b.y - a.y)) paint();
  if (pen.detail > 1) paintEdges(pen);
}

function paintFigure(pen: Pen, figure: Figure, time: number): void {
  const { curler, bones, mood, opacity } = figure;
  function paint(own: Pen): void {
    paintCurler(own, curler, bones, mood);
    if (own.detail > 0) paintExertion(own, figure, time);
  }
  if (opacity === 1 || pen.detail < 2) {
    pen.context.globalAlpha = opacity;
    paint(pen);
    pen.context.globalAlpha = 1;
    return;
  }
  const { x, y, scale } = pen.lens.see(bones.chest.x, bones.chest.y, bones.chest.z / 2);
  const reach = 1.6 * scale;
  faded(pen, opacity, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }, paint);
}

/** Paints on a spare canvas first, so that the parts of a thing that is fading do not show through each other. */
function faded(pen: Pen, opacity: number, area: Rect, paint: (pen: Pen) => void): void {
  const { context, lens, box, detail } = pen;
  const { width, height } = context.canvas;
  const spare = sprite("spare", 1, 1, () => {});
  if (spare.width < width || spare.height < height) Object.assign(spare, { width, height });
  const own = spare.getContext("2d")!;
  const transform = context.getTransform();
  const { a: ratio, e, f } = transform;
  const [left, top] = [Math.max(0, area.x * ratio + e), Math.max(0, area.y * ratio + f)].map(
    Math.floor,
  ) as [number, number];
  const right = Math.min(width, Math.ceil((area.x + area.width) * ratio + e));
  const foot = Math.min(height, Math.ceil((area.y + area.height) * ratio + f));
  if (right <= left || foot <= top) return;
  const pixels = [left, top, right - left, foot - top] as const;

  own.resetTransform();
  own.clearRect(...pixels);
  own.setTransform(transform);
  paint(new Pen(own, lens, box, detail));
  context.resetTransform();
  context.globalAlpha = opacity;
  context.drawImage(spare, ...pixels, ...pixels);
  context.globalAlpha = 1;
  pen.reset();
}

/** The light falls off toward the foot of the picture, where the controls begin. */
function paintEdges({ context, box }: Pen): void {
  const [foot, depth] = [box.y + box.height, 0.14 * box.height];
  const shade = context.createLinearGradient(0, foot - depth, 0, foot);
  shade.addColorStop(0, `${css(COLOUR.boards)}00`);
  shade.addColorStop(1, `${css(COLOUR.boards)}47`);
  context.fillStyle = shade;
  context.fillRect(box.x, foot - depth, box.width, depth);
}
