import { type Guide, openPath } from "../../../shared/analysis/guide.ts";
import type { Aimed } from "../../../shared/curling/calls.ts";
import {
  BACK_LINE_Y,
  distance,
  HACK,
  HOG_Y,
  type Point,
  STONE_RADIUS,
} from "../../../shared/curling/sheet.ts";
import { callOn } from "../../../shared/ice/conditions.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { clamp, lerp, progress } from "../../../shared/math.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { stopOf } from "../../../shared/weights.ts";
import { describeGuide, guideFor, spreadFor } from "../guide.ts";
import { type Labels, sizeOf } from "../scene/labels.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import { around } from "../scene/rects.ts";
import { COLOUR, TEAM_COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";
import { stoneBox } from "./framing.ts";
import type { FreeIce } from "./free-ice.ts";

/** In metres. */
const LENGTH = { curl: 1.1, struck: 0.85 } as const;
/** In pixels. */
const HEAD = { length: 11, width: 10 } as const;
const NAME = { size: 13, weight: 700, colour: COLOUR.text } as const;

/** Where a path that runs up the sheet reaches `y`, or its last point if it never does. */
function reaching(path: readonly Point[], y: number): Point {
  const next = path.findIndex((point) => point.y >= y);
  if (next < 1) return path.at(next)!;
  const [from, to] = [path[next - 1]!, path[next]!];
  return { x: lerp(from.x, to.x, progress(from.y, to.y, y)), y };
}

const stretch = (path: readonly Point[], from: number, to: number): Point[] => [
  reaching(path, from),
  ...path.filter(({ y }) => y > from && y < to),
  reaching(path, to),
];

/** Where the shot that is being lined up will really go: an arrow, or with the guide, a ribbon. */
export class Course {
  private readonly under: Graphics;
  private readonly over: Graphics;
  private readonly plate: Graphics;

  constructor(
    layers: Layers,
    private readonly camera: Camera,
    private readonly labels: Labels,
  ) {
    this.under = layers.sheetGraphics("aim");
    this.over = layers.sheetGraphics("marks");
    this.plate = layers.screenGraphics();
  }

  clear(): void {
    for (const each of [this.under, this.over, this.plate]) each.clear();
  }

  draw(state: MatchView, shot: Aimed, free: FreeIce): void {
    const guide = guideFor(state, shot);
    if (!guide) return this.drawCurl(state, shot);
    const spread = spreadFor(state, shot, guide);
    if (spread) {
      const { stone, trail } = TEAM_COLOUR[state.turnTeam];
      this.under.fillStyle(stone, 0.14).fillPoints(spread, true);
      this.under.lineStyle(1.2 / this.camera.scale, trail, 0.7).strokePoints(spread, true);
    }
    this.drawRibbon(state, guide, free);
    this.drawName(state, guide, free);
  }

  /** The end of the path on open ice: where a draw stops, or where a hit passes the broom. */
  private drawCurl(state: MatchView, shot: Aimed): void {
    const { broom, weight } = shot;
    const path = openPath(iceOf(state), callOn(iceOf(state), shot));
    const stops = (stopOf(weight) ?? Infinity) < BACK_LINE_Y;
    const tip = reaching(path, stops ? Infinity : clamp(broom.y, HOG_Y, BACK_LINE_Y));
    const tail = stretch(path, tip.y - LENGTH.curl, tip.y);
    const line = [tip.y, tail[0]!.y].map((y) => ({
      x: (broom.x * (y - HACK.y)) / (broom.y - HACK.y),
      y,
    }));
    // The shade between the two is the curl.
    if (Math.abs(line[0]!.x - tip.x) < 2)
      this.under
        .fillStyle(TEAM_COLOUR[state.turnTeam].stone, 0.13)
        .fillPoints([...tail, ...line], true);
    this.drawArrow(tail);
  }

  private drawRibbon({ turnTeam }: MatchView, { path, struck }: Guide, free: FreeIce): void {
    const { camera, under, over } = this;
    const pixel = 1 / camera.scale;
    const { stone, trail } = TEAM_COLOUR[turnTeam];
    const ghost = path.at(-1)!;
    const seen = stretch(path, camera.bottom - 1, ghost.y);
    under.lineStyle(2 * STONE_RADIUS, stone, 0.24).strokePoints(seen);
    under.lineStyle(1.5 * pixel, trail, 0.9).strokePoints(seen);
    under.fillStyle(COLOUR.white, 0.75).fillCircle(ghost.x, ghost.y, STONE_RADIUS);
    under.fillStyle(stone, 0.55).fillCircle(ghost.x, ghost.y, 0.62 * STONE_RADIUS);
    over.lineStyle(1.8 * pixel, trail).strokeCircle(ghost.x, ghost.y, STONE_RADIUS);
    free.reserve(stoneBox(camera.rect, camera, ghost));
    if (!struck) return;
    const along = (length: number): Point => ({
      x: struck.stone.x + length * struck.direction.x,
      y: struck.stone.y + length * struck.direction.y,
    });
    this.drawArrow([along(STONE_RADIUS + 2 * pixel), along(LENGTH.struck)]);
  }

  private drawName(state: MatchView, guide: Guide, free: FreeIce): void {
    const { x, y, width, height } = this.camera.rect;
    const words = describeGuide(state, guide);
    const style = { ...NAME, maxWidth: width - 30 };
    const size = { width: sizeOf(words, style).width + 20, height: 24 };
    const spots = [y + height - 16, y + 15].flatMap((line) =>
      [0.5, 1, 0].map((share) => ({
        x: x + lerp(4 + size.width / 2, width - 4 - size.width / 2, share),
        y: line,
      })),
    );
    const spot = free.take(size, spots);
    if (!spot) return;
    const box = around(spot, size);
    this.plate.fillStyle(guide.violation ? COLOUR.hogLine : COLOUR.night, 0.92);
    this.plate.fillRoundedRect(box.x, box.y, box.width, box.height, box.height / 2);
    this.labels.add(words, spot.x, spot.y, style);
  }

  /** The arrow's tip is on the last of the `points`. A pale edge keeps it clear on the rings and the stones. */
  private drawArrow(points: readonly Point[]): void {
    const pixel = 1 / this.camera.scale;
    const tip = points.at(-1)!;
    const shaft = points.filter((point) => distance(point, tip) > HEAD.length * pixel);
    const from = shaft.at(-1);
    if (!from) return;
    const unit = pixel / distance(from, tip);
    const [dx, dy] = [(tip.x - from.x) * unit, (tip.y - from.y) * unit];
    const neck = { x: tip.x - HEAD.length * dx, y: tip.y - HEAD.length * dy };
    const barbs = [1, -1].map((side) => ({
      x: neck.x + (side * dy * HEAD.width) / 2,
      y: neck.y - (side * dx * HEAD.width) / 2,
    }));
    const g = this.over.lineStyle(4.5 * pixel, COLOUR.white, 0.7).strokePoints([...shaft, neck]);
    g.lineStyle(2 * pixel, COLOUR.white, 0.7).strokePoints([tip, ...barbs], true);
    g.lineStyle(2.2 * pixel, COLOUR.night).strokePoints([...shaft, neck]);
    g.fillStyle(COLOUR.night).fillPoints([tip, ...barbs], true);
  }
}
