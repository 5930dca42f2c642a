import {
  distanceToTee,
  type Point,
  STONE_RADIUS,
  touchesHouse,
} from "../../../shared/curling/sheet.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { lerp, smooth } from "../../../shared/math.ts";
import { prefersStillness } from "../../device/preferences.ts";
import { text } from "../../strings/text.ts";
import { type Picture, SUSPENSE_MS } from "../input.ts";
import { Labels, sizeOf } from "../scene/labels.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import { COLOUR, TEAM_COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";
import type { FreeIce } from "./free-ice.ts";

const READING = { size: 13, weight: 700, colour: COLOUR.text, plate: COLOUR.night } as const;
/** Where a reading may stand: `aside` is in its own widths, and `out` in its own heights from its stone. */
const READING_SPOTS = [1, -1, 2, -2, 3, -3].flatMap((out) =>
  [0, 0.5, -0.5].map((aside) => ({ aside, out })),
);

const bearingOf = ({ x, y }: Point): number => Math.atan2(y, x);

/** The measuring stick: going round while the result is held back, and then with its readings. */
export class Measure {
  readonly labels: Labels;
  private readonly under: Graphics;
  private waited = 0;

  constructor(
    layers: Layers,
    private readonly camera: Camera,
  ) {
    this.under = layers.sheetGraphics("aim");
    this.labels = new Labels(layers);
  }

  /** Returns whether the stick is moving. */
  draw(
    { measuring, suspense, close, drawn = [], sliding }: Picture,
    free: FreeIce,
    ms: number,
  ): boolean {
    this.under.clear();
    this.labels.clear();
    this.waited = suspense ? this.waited + ms : 0;
    const swings = suspense === true && !prefersStillness();
    if (swings) this.drawSwing(close);
    else if (suspense || measuring) this.drawSticks(close);
    if (measuring) for (const stone of close) this.drawReading(stone, free);
    const marks = drawn.filter(touchesHouse).toSorted((a, b) => a.distance - b.distance);
    if (marks.length > 0) this.drawSticks(marks);
    if (!sliding) for (const stone of marks) this.drawReading(stone, free);
    return swings;
  }

  /** The stick meets one stone, then swings to the other. The left one is first, so as to give nothing away. */
  private drawSwing(stones: readonly Stone[]): void {
    const [first, last = first!] = [stones[0]!, ...stones.slice(1).slice(-1)].toSorted(
      (a, b) => a.x - b.x,
    );
    const time = this.waited / SUSPENSE_MS;
    const apart = bearingOf(last) - bearingOf(first!);
    const turn = Math.atan2(Math.sin(apart), Math.cos(apart));
    const start = bearingOf(first!) - (turn < 0 ? -1 : 1);
    const bearing =
      lerp(start, bearingOf(first!), smooth(0, 0.3, time)) + turn * smooth(0.42, 0.88, time);
    const length = distanceToTee(first!);
    const [pixel, g] = [1 / this.camera.scale, this.under];
    const [from, to] = [Math.min(start, bearing), Math.max(start, bearing)];
    g.fillStyle(COLOUR.night, 0.16).slice(0, 0, length, from, to).fillPath();
    g.lineStyle(1.5 * pixel, COLOUR.night)
      .beginPath()
      .arc(0, 0, length, from, to)
      .strokePath();
    this.drawStick({ x: length * Math.cos(bearing), y: length * Math.sin(bearing) }, COLOUR.white);
  }

  private drawSticks(stones: readonly Stone[]): void {
    this.under.lineStyle(1 / this.camera.scale, COLOUR.night, 0.7);
    this.under.strokeCircle(0, 0, distanceToTee(stones[0]!));
    for (const stone of stones) this.drawStick(stone, TEAM_COLOUR[stone.team].stone);
  }

  private drawStick({ x, y }: Point, colour: number): void {
    const pixel = 1 / this.camera.scale;
    this.under.lineStyle(5 * pixel, COLOUR.night).lineBetween(0, 0, x, y);
    this.under.lineStyle(2 * pixel, colour).lineBetween(0, 0, x, y);
    this.under.fillStyle(COLOUR.night).fillCircle(0, 0, 4 * pixel);
  }

  private drawReading(stone: Stone, free: FreeIce): void {
    const reading = text.measure.distance(distanceToTee(stone));
    const size = sizeOf(reading, READING);
    const { x, y } = this.camera.toScreen(stone);
    const outward = stone.y >= 0 ? -1 : 1;
    const gap = STONE_RADIUS * this.camera.scale + 4 - size.height / 2;
    const spots = READING_SPOTS.map(({ aside, out }) => ({
      x: x + aside * size.width,
      y: y + outward * (Math.sign(out) * gap + out * size.height),
    }));
    const spot = free.take(size, spots);
    if (spot)
      this.labels.add(reading, spot.x, spot.y, {
        ...READING,
        colour: TEAM_COLOUR[stone.team].text,
      });
  }
}
