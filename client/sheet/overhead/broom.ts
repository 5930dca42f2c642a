import type { Aimed, Call } from "../../../shared/curling/calls.ts";
import {
  BACK_LINE_Y,
  distance,
  HACK,
  HALF_WIDTH,
  type Point,
  STONE_RADIUS,
} from "../../../shared/curling/sheet.ts";
import type { Team } from "../../../shared/curling/stones.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { clamp, lerp } from "../../../shared/math.ts";
import { stopOf, type Weight } from "../../../shared/weights.ts";
import { text } from "../../strings/text.ts";
import { type Aim, aimedOn } from "../aim.ts";
import type { SheetView } from "../input.ts";
import { Labels, type LabelStyle, sizeOf } from "../scene/labels.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import { around } from "../scene/rects.ts";
import { COLOUR, TEAM_COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";
import { Course } from "./course.ts";
import type { FreeIce } from "./free-ice.ts";

interface ShownCall {
  /** A call that is being lined up has a weight. */
  readonly call: Call | Aimed;
  readonly team: Team;
  /** Being lined up here or elsewhere, thrown and under way, or looked up from its trail. */
  readonly role: "aim" | "theirs" | "thrown" | "inspected";
}

function callsOf({ state, picture, aiming, hindrance }: SheetView, aim: Aim): ShownCall[] {
  const ice = iceOf(state);
  const calls: ShownCall[] = [];
  if (picture.inspected) calls.push({ ...picture.inspected, role: "inspected" });
  if (picture.sliding) {
    calls.push({ ...picture.sliding, role: "thrown" });
  } else if (picture.live && (aiming || picture.delivering || hindrance === "sending")) {
    calls.push({ call: aimedOn(ice, aim), team: state.turnTeam, role: aiming ? "aim" : "thrown" });
  } else if (picture.linedUp) {
    calls.push({ call: picture.linedUp, team: state.turnTeam, role: "theirs" });
  }
  return calls;
}

/** In pixels. */
const DASH = { length: 7, period: 13 } as const;
const HEAD = { width: 28, height: 11 } as const;
/** The broom grows with a very large sheet, and shrinks with a very small one. In metres. */
const PIXEL = { least: 0.012, most: 0.03 } as const;
const EASE_MS = 60;
const CAPTION: LabelStyle = { size: 11, weight: 700, colour: COLOUR.night };
const TAG: LabelStyle = { size: 11, colour: COLOUR.text, plate: COLOUR.night };

/** A call: the broom, the line from the hack, the way the stone will curl, and where it stops. */
export class Broom {
  private readonly under: Graphics;
  private readonly over: Graphics;
  private readonly course: Course;
  readonly labels: Labels;
  private eased: Point | undefined;

  constructor(
    layers: Layers,
    private readonly camera: Camera,
  ) {
    this.under = layers.sheetGraphics("aim");
    this.over = layers.sheetGraphics("marks");
    this.labels = new Labels(layers);
    this.course = new Course(layers, camera, this.labels);
  }

  /** Returns whether a broom is still on its way. */
  draw(view: SheetView, aim: Aim, stones: readonly Point[], free: FreeIce, ms: number): boolean {
    const wanted = callsOf(view, aim);
    const theirs = wanted.find(({ role }) => role === "theirs");
    const easing = this.ease(theirs?.call.broom, ms);
    const calls = wanted.map((each) =>
      each === theirs ? { ...each, call: { ...each.call, broom: this.eased! } } : each,
    );
    for (const each of [this.under, this.over, this.labels, this.course]) each.clear();
    for (const { call, team, role } of calls) {
      const lining = role === "aim" || role === "theirs";
      const alpha = { aim: 1, theirs: 0.75, inspected: 0.6, thrown: 0.4 }[role];
      const colour = role === "inspected" ? TEAM_COLOUR[team].trail : COLOUR.night;
      this.drawLine(call.broom, colour, alpha * 0.8);
      if (!lining && call.broom.y > this.camera.top + 1) continue;
      const reach = STONE_RADIUS + HEAD.width / 3 / this.camera.scale;
      const covers = stones.some((stone) => distance(stone, call.broom) < reach);
      this.drawHead(lining && covers ? this.over : this.under, call.broom, team, alpha, covers);

      if (!lining || !("weight" in call)) continue;
      free.reserve(around(this.camera.toScreen(call.broom), HEAD));
      this.pointTo(call.broom, free);
      // A forecast that is on show already has the whole path.
      if (!view.picture.preview) this.course.draw(view.state, call, free);
      this.drawStop(view, call.weight, call.broom.x < 0 ? 1 : -1, free);
    }
    return easing;
  }

  /** Another device's broom arrives in jumps, some 15 times a second. */
  private ease(goal: Point | undefined, ms: number): boolean {
    const { eased } = this;
    const far = goal && eased && distance(goal, eased) * this.camera.scale > 0.5;
    const share = 1 - Math.exp(-ms / EASE_MS);
    this.eased = far ? { x: lerp(eased.x, goal.x, share), y: lerp(eased.y, goal.y, share) } : goal;
    return far === true;
  }

  private drawLine(broom: Point, colour: number, alpha: number): void {
    const { camera, under } = this;
    const slope = (broom.x - HACK.x) / (broom.y - HACK.y);
    const pixel = 1 / camera.scale / Math.hypot(1, slope);
    const xAt = (y: number): number => HACK.x + (y - HACK.y) * slope;
    const period = DASH.period * pixel;
    const end = Math.min(camera.top, HACK.y + HALF_WIDTH / Math.abs(slope));

    // Dashes are counted from the broom, so that they do not crawl as the view pans.
    const first = Math.ceil((Math.max(camera.bottom - period, HACK.y) - broom.y) / period);
    under.lineStyle(1.4 / camera.scale, colour, alpha).beginPath();
    for (let y = broom.y + first * period; y < end; y += period) {
      const next = Math.min(end, y + DASH.length * pixel);
      under.moveTo(xAt(y), y).lineTo(xAt(next), next);
    }
    under.strokePath();
  }

  /**
   * Over a stone the broom's head is only an outline, so that the stone keeps its colour. The handle is
   * always under.
   */
  private drawHead(g: Graphics, at: Point, team: Team, alpha: number, hollow: boolean): void {
    const { width, height } = HEAD;
    this.inPixels(this.under, at, () => {
      this.under.fillStyle(COLOUR.night, alpha).fillRoundedRect(-1.6, height / 2, 3.2, 31, 1.6);
    });
    this.inPixels(g, at, () => {
      g.fillStyle(TEAM_COLOUR[team].stone, alpha).lineStyle(1.4, COLOUR.night, alpha);
      if (!hollow) g.fillRoundedRect(-width / 2, -height / 2, width, height, 5);
      g.strokeRoundedRect(-width / 2, -height / 2, width, height, 5);
      g.fillStyle(team === 1 ? COLOUR.white : COLOUR.night, alpha).fillCircle(0, 0, 1.8);
    });
  }

  /** The words stand at the side that the broom leaves clear, or as near to it as they find room. */
  private drawStop(
    { state, fewWeights }: SheetView,
    weight: Weight,
    clearSide: -1 | 1,
    free: FreeIce,
  ): void {
    const { camera } = this;
    // Unknown ice has no weights of its own, and a run is as much longer as friction is less.
    const y = HACK.y + ((stopOf(weight) ?? Infinity) - HACK.y) / (state.conditions?.friction ?? 1);
    if (y < camera.bottom) return;
    this.under.fillStyle(COLOUR.night, 0.11);
    if (y < camera.top)
      this.under.fillRect(-HALF_WIDTH, y - STONE_RADIUS, 2 * HALF_WIDTH, 2 * STONE_RADIUS);
    const line = Math.max(
      camera.rect.y + 10,
      camera.toScreen({ x: 0, y }).y - (Math.abs(y) < 0.01 ? 7 : 0),
    );
    if (fewWeights) return;
    const guess = state.settings.ice === "unknown" && y < BACK_LINE_Y;
    const words = guess ? text.ice.stop(weight) : text.status.stop(weight);
    const size = sizeOf(words, CAPTION);
    const middle = camera.toScreen({ x: 0, y }).x;
    const aside = HALF_WIDTH * camera.scale - 5 - size.width / 2;
    // On a sheet this small the words would lie across the whole house.
    if (aside < size.width / 4) return;
    const spots = [clearSide, -clearSide].flatMap((side) =>
      [0, -1, 1, -2, 2].map((lines) => ({
        x: middle + side * aside,
        y: line + lines * size.height,
      })),
    );
    const spot = free.take(size, spots);
    if (spot) this.labels.add(words, spot.x, spot.y, CAPTION);
  }

  /** Marks the edge beyond which a broom stands. */
  private pointTo(broom: Point, free: FreeIce): void {
    if (broom.y < this.camera.top && broom.y > this.camera.bottom) return;
    const { rect } = this.camera;
    const { x, y } = this.camera.toScreen(broom);
    const words = text.status.broomOutOfView;
    const size = sizeOf(words, TAG);
    const line = clamp(y, rect.y + 30, rect.y + rect.height - 28);
    const spots = [0, 1, -1, 2, -2].map((widths) => ({ x: x + widths * size.width, y: line }));
    const spot = free.take(size, spots);
    if (spot) this.labels.add(words, spot.x, spot.y, TAG);
  }

  /** Runs `draw` with the origin at `at`, in pixels, with y up. */
  private inPixels(g: Graphics, at: Point, draw: () => void): void {
    const pixel = clamp(1 / this.camera.scale, PIXEL.least, PIXEL.most);
    g.save().translateCanvas(at.x, at.y).scaleCanvas(pixel, pixel);
    draw();
    g.restore();
  }
}
