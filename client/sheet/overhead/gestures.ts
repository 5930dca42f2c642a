import { distance, type Point, STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { clamp } from "../../../shared/math.ts";
import { type Aim, FIRST_AIM, withBroom } from "../aim.ts";
import type { SheetSource } from "../input.ts";
import type { Rect } from "../scene/rects.ts";
import type { Camera } from "./camera.ts";
import type { Rail } from "./rail.ts";
import { shotAt } from "./trails.ts";

/** In pixels. A finger that moves less than this has tapped. */
const TAP_SLOP = 8;
/** A broom dragged this near the top or bottom scrolls the view, at up to `speed` px per ms. */
const EDGE = { zone: 26, speed: 0.6 } as const;
/** A finger that rested longer than this before lifting does not fling, in ms. */
const FLING_WINDOW = 60;
/** How near a trail a tap must be, in pixels. */
const TRAIL_REACH = 16;
const GRIP_PX = 20;
const WHEEL_LINE_PX = 16;

interface Gesture {
  kind: "broom" | "pan" | "rail";
  readonly start: Point;
  /** A stone under the finger that may be dragged, and where on it the finger is. */
  readonly grip?: { readonly stone: Stone; readonly from: Point };
  /** The aim to restore if a second finger shows that a pan was meant. */
  readonly aimBefore: Aim;
  moved: boolean;
  speed: number;
  movedAt: number;
}

export interface Surface {
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera;
  readonly rail: Rail;
  railBox(): Rect;
  wake(): void;
}

const inside = ({ x, y }: Point, rect: Rect): boolean =>
  x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;

/** Turns fingers, mouse and wheel on the canvas into broom moves, pans and taps. */
export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private gesture: Gesture | undefined;

  constructor(
    private readonly source: SheetSource,
    private readonly surface: Surface,
  ) {
    const { canvas } = surface;
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", (event) => this.up(event));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  get active(): boolean {
    return this.gesture !== undefined;
  }

  /** Scrolls under a broom that is held at an edge. Returns whether it did. */
  update(ms: number): boolean {
    const [finger] = this.pointers.values();
    if (this.gesture?.kind !== "broom" || !this.gesture.moved || !finger) return false;
    const { camera } = this.surface;
    const { y, height } = camera.rect;
    const beyond = finger.y - clamp(finger.y, y + EDGE.zone, y + height - EDGE.zone);
    if (beyond === 0) return false;
    camera.panBy(-clamp(beyond / EDGE.zone, -2, 2) * EDGE.speed * ms * 0.5);
    this.apply(finger, 0);
    return true;
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { canvas, camera, railBox } = this.surface;
    const at = this.locate(event);
    const onRail = inside(at, railBox());
    if (!onRail && !inside(at, camera.rect)) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);

    if (this.gesture) {
      const { kind, aimBefore } = this.gesture;
      if (kind === "broom") this.source.adjustAim?.(() => aimBefore);
      Object.assign(this.gesture, { kind: "pan", moved: true });
      return;
    }
    const kind = onRail ? "rail" : this.source.view.peek()?.aiming ? "broom" : "pan";
    this.gesture = {
      kind,
      start: at,
      grip: onRail ? undefined : this.gripAt(at),
      aimBefore: this.source.aim?.peek() ?? FIRST_AIM,
      moved: false,
      speed: 0,
      movedAt: event.timeStamp,
    };
    camera.fling(0);
    this.apply(at, 0);
  }

  private move(event: PointerEvent): void {
    const { gesture } = this;
    const before = this.pointers.get(event.pointerId);
    if (!gesture || !before) return;
    const at = this.locate(event);
    this.pointers.set(event.pointerId, at);
    gesture.moved ||= distance(at, gesture.start) > TAP_SLOP;

    const pixels = (at.y - before.y) / this.pointers.size;
    gesture.speed = (gesture.speed + pixels / Math.max(8, event.timeStamp - gesture.movedAt)) / 2;
    gesture.movedAt = event.timeStamp;
    this.apply(at, pixels);
  }

  private up(event: PointerEvent): void {
    const { gesture } = this;
    if (!this.pointers.delete(event.pointerId) || !gesture || this.pointers.size > 0) return;
    this.gesture = undefined;
    this.surface.wake();
    if (gesture.grip && gesture.moved) return this.source.dropStone?.(gesture.grip.stone);
    if (gesture.grip) this.placeBroom(gesture.start);
    if (gesture.kind === "rail" || event.type === "pointercancel") return;

    const { camera, wake } = this.surface;
    if (!gesture.moved) {
      this.tap(gesture);
    } else if (gesture.kind === "pan" && event.timeStamp - gesture.movedAt < FLING_WINDOW) {
      camera.fling(gesture.speed);
      wake();
    }
  }

  /** Looks up a trail. On turn a tap has placed the broom, and looks up only if that was already there. */
  private tap({ kind, start, aimBefore: { broom } }: Gesture): void {
    const { camera } = this.surface;
    const onBroom = broom && distance(camera.toScreen(broom), start) < TAP_SLOP;
    if (kind === "broom" && !onBroom) return;
    const shots = this.source.view.peek()?.picture.shots ?? [];
    this.source.inspect?.(shotAt(shots, camera.toSheet(start), TRAIL_REACH / camera.scale)?.shot);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.surface.camera.panBy(-event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX));
    this.surface.wake();
  }

  private apply(at: Point, pixels: number): void {
    const { camera, rail, wake } = this.surface;
    const { kind, moved, grip } = this.gesture!;
    if (grip && kind === "broom") {
      const to = camera.toSheet(at);
      const { stone, from } = grip;
      if (moved)
        this.source.moveStone?.(stone, { x: stone.x + to.x - from.x, y: stone.y + to.y - from.y });
    } else if (kind === "broom") this.placeBroom(at);
    else if (kind === "rail") camera.centreOn(rail.sheetY(at.y));
    else if (moved) camera.panBy(pixels);
    wake();
  }

  private gripAt(at: Point): Gesture["grip"] {
    const { camera } = this.surface;
    const view = this.source.view.peek();
    const from = camera.toSheet(at);
    const [stone] = view?.arranging
      ? view.picture.stones.toSorted((a, b) => distance(a, from) - distance(b, from))
      : [];
    const reach = Math.max(STONE_RADIUS, GRIP_PX / camera.scale);
    return stone && distance(stone, from) < reach ? { stone, from } : undefined;
  }

  private placeBroom({ x, y }: Point): void {
    const { camera } = this.surface;
    const inView = { x, y: clamp(y, camera.rect.y + 8, camera.rect.y + camera.rect.height - 8) };
    this.source.adjustAim?.((aim) => withBroom(aim, camera.toSheet(inView)));
  }

  private locate({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.surface.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
