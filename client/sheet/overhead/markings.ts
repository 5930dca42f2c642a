import {
  HALF_WIDTH,
  HOG_Y,
  type Point,
  RINGS,
  STONE_RADIUS,
} from "../../../shared/curling/sheet.ts";
import { sameStone } from "../../../shared/curling/stones.ts";
import type { Violation } from "../../../shared/match/judging.ts";
import type { Arrow } from "../../../shared/puzzles/lesson.ts";
import { text } from "../../strings/text.ts";
import type { Picture } from "../input.ts";
import { Labels, sizeOf } from "../scene/labels.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import { COLOUR, TEAM_COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";
import type { FreeIce } from "./free-ice.ts";

const ARC_POINTS = 48;
const ARROW_COLOUR = 0x17794d;
/** In pixels. */
const BARB = 15;
const ZONE_NAME = { size: 11, colour: COLOUR.guardZoneText } as const;

/** From the hog line to the tee line, less the house. */
const GUARD_ZONE: Point[] = [
  { x: HALF_WIDTH, y: 0 },
  { x: HALF_WIDTH, y: HOG_Y },
  { x: -HALF_WIDTH, y: HOG_Y },
  { x: -HALF_WIDTH, y: 0 },
  ...Array.from({ length: ARC_POINTS + 1 }, (_, step) => ({
    x: -RINGS.twelve * Math.cos((Math.PI * step) / ARC_POINTS),
    y: -RINGS.twelve * Math.sin((Math.PI * step) / ARC_POINTS),
  })),
];

/** What the rules add to the picture: the guard zone, and the traces of a violation. And a lesson's arrows. */
export class Markings {
  readonly labels: Labels;
  private readonly under: Graphics;
  private readonly over: Graphics;

  constructor(
    layers: Layers,
    private readonly camera: Camera,
  ) {
    this.under = layers.sheetGraphics("zone");
    this.over = layers.sheetGraphics("marks");
    this.labels = new Labels(layers);
  }

  draw({ guardZone, violation, held, sliding, arrows = [] }: Picture, free: FreeIce): void {
    for (const each of [this.under, this.over, this.labels]) each.clear();
    if (violation) this.drawViolation(violation);
    if (held)
      this.over
        .lineStyle(3 / this.camera.scale, COLOUR.night)
        .strokeCircle(held.x, held.y, 1.6 * STONE_RADIUS);
    if (!sliding) for (const arrow of arrows) this.drawArrow(arrow);
    if (guardZone) this.drawGuardZone(free, sliding !== undefined);
  }

  private drawArrow({ from, to }: Arrow): void {
    const pixel = 1 / this.camera.scale;
    const angle = Math.atan2(from.y - to.y, from.x - to.x);
    const barb = (turn: number): Point => ({
      x: to.x + BARB * pixel * Math.cos(angle + turn),
      y: to.y + BARB * pixel * Math.sin(angle + turn),
    });
    const [left, right] = [barb(0.5), barb(-0.5)];
    const base = { x: (left.x + right.x) / 2, y: (left.y + right.y) / 2 };
    this.over.lineStyle(4 * pixel, ARROW_COLOUR).lineBetween(from.x, from.y, base.x, base.y);
    this.over.fillStyle(ARROW_COLOUR).fillPoints([to, left, right], true);
  }

  private drawGuardZone(free: FreeIce, sliding: boolean): void {
    const { camera } = this;
    this.under.fillStyle(COLOUR.guardZone, 0.16).fillPoints(GUARD_ZONE, true);
    const at = { x: 0, y: -RINGS.twelve - 0.2 };
    if (at.y < camera.bottom + 0.1 || at.y > camera.top - 0.1) return;
    const { x, y } = camera.toScreen(at);
    const size = sizeOf(text.status.guardZone, ZONE_NAME);
    // The words would hop about to dodge a moving stone.
    const spots = (sliding ? [0] : [0, 1, 2, 3]).map((line) => ({ x, y: y + line * size.height }));
    const spot = free.take(size, spots);
    if (spot) this.labels.add(text.status.guardZone, spot.x, spot.y, ZONE_NAME);
  }

  /**
   * Rings mark the stones' other positions: where the stones were knocked to, or where they would go
   * back to.
   */
  private drawViolation({ restored, before, after }: Violation): void {
    const pixel = 1 / this.camera.scale;
    for (const stone of restored ? after : before) {
      const colour = TEAM_COLOUR[stone.team].trail;
      this.over.lineStyle(2 * pixel, colour, 0.9).strokeCircle(stone.x, stone.y, STONE_RADIUS);
      this.under.fillStyle(colour, 0.15).fillCircle(stone.x, stone.y, STONE_RADIUS);
      if (before.some((each) => sameStone(each, stone))) continue;
      const arm = STONE_RADIUS / 2;
      for (const slope of [arm, -arm])
        this.over.lineBetween(stone.x - arm, stone.y - slope, stone.x + arm, stone.y + slope);
    }
  }
}
