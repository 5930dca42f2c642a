import { HALF_WIDTH, type Point, STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import { type Stone, stoneAmong } from "../../../shared/curling/stones.ts";
import type { Shot } from "../../../shared/match/match.ts";
import { sum, TURN } from "../../../shared/math.ts";
import { prefersStillness } from "../../device/preferences.ts";
import { text } from "../../strings/text.ts";
import { type Band, bandOf } from "../band.ts";
import type { SheetView, Swept } from "../input.ts";
import { ownWordFor } from "../match-state.ts";
import { Labels, sizeOf } from "../scene/labels.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import { COLOUR, TEAM_COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";
import type { FreeIce } from "./free-ice.ts";

/** In metres: from the stone to the first brush, from one to the next, a head, and a handle. */
const BRUSH = {
  ahead: 0.36,
  apart: 0.24,
  width: 0.3,
  depth: 0.12,
  handle: 0.62,
  stroke: 0.11,
} as const;
const CRAMPED_X = 0.6;
const MOST_DRAWN = 4;
const STROKE_MS = 220;
/** The distance between the points of the swept ice, in metres. */
const SPACING = 0.25;
const NAME = { size: 11, weight: 700, colour: COLOUR.night, maxWidth: 90 } as const;

type Brush = Swept["brushes"][number];

const nameOn = ({ own, name }: Brush): string => (own ? text.seats.you : ownWordFor(name));

/** The brushes on moving stones, the ice that they have polished, and where the thrown stone will stop. */
export class Sweepers {
  readonly labels: Labels;
  private readonly under: Graphics;
  private readonly over: Graphics;
  /** Each stretch of ice that has been swept without a break. */
  private polished: Point[][] = [];
  private busy = false;

  constructor(
    layers: Layers,
    private readonly camera: Camera,
  ) {
    this.under = layers.sheetGraphics("zone");
    this.over = layers.sheetGraphics("marks");
    this.labels = new Labels(layers);
  }

  draw(
    { picture, sweeps }: SheetView,
    swept: Swept | undefined,
    stones: readonly Stone[],
    free: FreeIce,
    curlers: boolean,
  ): void {
    for (const each of [this.under, this.over, this.labels]) each.clear();
    const shot: Shot | undefined = picture.sliding;
    const stone = shot && stoneAmong(stones, shot);
    if (!shot) this.polished = [];
    if (!shot || !swept) return void (this.busy = false);

    const working = swept.brushes.filter(({ effort }) => effort > 0.05);
    const onThrown = sum(working.map((brush) => (brush.stone ? 0 : brush.effort)));
    if (stone) this.polish({ x: stone.x, y: stone.y + BRUSH.ahead }, onThrown > 0.1);
    const band = sweeps && bandOf(shot, stones, swept.stopsAt);
    if (band) this.drawBand(band, shot.call.broom.x < 0 ? 1 : -1, free);
    if (curlers) return;
    const ownFirst = working.toSorted((a, b) => Number(b.own ?? false) - Number(a.own ?? false));
    const drawn = ownFirst.slice(0, MOST_DRAWN);
    if (stone && stone.y <= this.camera.bottom)
      return void (drawn.length > 0 && this.tell(drawn, free));
    for (const [place, brush] of drawn.entries()) {
      const at = stoneAmong(stones, brush.stone ?? shot);
      if (at) this.drawBrush(brush, at, place);
    }
  }

  /** For a view that stands still, and has yet to see the stone. */
  private tell(brushes: readonly Brush[], free: FreeIce): void {
    const { x, y, width, height } = this.camera.rect;
    const style = { size: 13, colour: COLOUR.text, plate: COLOUR.night, maxWidth: width - 20 };
    const words = text.sweeping.who([...new Set(brushes.map(nameOn))]);
    const spots = [30, 56, 82].map((up) => ({ x: x + width / 2, y: y + height - up }));
    const spot = free.take(sizeOf(words, style), spots);
    if (spot) this.labels.add(words, spot.x, spot.y, style);
  }

  private polish(at: Point, busy: boolean): void {
    if (busy && !this.busy) this.polished.push([at]);
    this.busy = busy;
    const latest = this.polished.at(-1);
    if (busy && at.y - latest!.at(-1)!.y > SPACING) latest!.push(at);
    this.under.lineStyle(2.6 * STONE_RADIUS, COLOUR.polish, 0.5);
    for (const stretch of this.polished) {
      const seen = stretch.filter(({ y }) => y > this.camera.bottom - 2 * SPACING);
      if (busy && stretch === latest) seen.push(at);
      if (seen.length > 1) this.under.strokePoints(seen);
    }
  }

  private drawBand({ from, to }: Band, clearSide: number, free: FreeIce): void {
    const { camera } = this;
    if (from > camera.top) return;
    this.under.fillStyle(COLOUR.spark, 0.3).fillRect(-HALF_WIDTH, from, 2 * HALF_WIDTH, to - from);
    const size = sizeOf(text.sweeping.band, NAME);
    const spots = [clearSide, -clearSide].map((side) => {
      const { x, y } = camera.toScreen({ x: side * HALF_WIDTH, y: (from + to) / 2 });
      return { x: x - side * (size.width / 2 + 5), y };
    });
    const spot = to < camera.top && free.take(size, spots);
    if (spot) this.labels.add(text.sweeping.band, spot.x, spot.y, NAME);
  }

  private drawBrush(brush: Brush, stone: Stone, place: number): void {
    const { team, effort } = brush;
    const { camera, over } = this;
    const { width, depth } = BRUSH;
    // Near a side line they all stand on the open side, where their names have room.
    const side = Math.abs(stone.x) > CRAMPED_X ? -Math.sign(stone.x) : place % 2 ? 1 : -1;
    const swing = prefersStillness()
      ? 0
      : Math.sin((TURN * performance.now()) / STROKE_MS + 2 * place);
    const y = stone.y + BRUSH.ahead + place * BRUSH.apart;
    const x = stone.x + swing * BRUSH.stroke * (0.4 + 0.6 * effort);
    const grip = { x: stone.x + side * (BRUSH.handle + width / 2), y: y - 0.22 };
    over.lineStyle(3 / camera.scale, COLOUR.night).lineBetween(x, y, grip.x, grip.y);
    over
      .fillStyle(COLOUR.night)
      .fillRect(x - width / 2 - 0.02, y - depth / 2 - 0.02, width + 0.04, depth + 0.04);
    over.fillStyle(TEAM_COLOUR[team].stone).fillRect(x - width / 2, y - depth / 2, width, depth);
    const at = camera.toScreen(grip);
    this.labels.add(nameOn(brush), at.x + 4 * side, at.y, { ...NAME, anchor: side > 0 ? 0 : 1 });
  }
}
