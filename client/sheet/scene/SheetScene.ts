import { effect } from "@preact/signals";
import type { Arena, Drawn } from "../arena/arena.ts";
import { Hud } from "../hud/hud.ts";
import type { SheetSource } from "../input.ts";
import type { OnHeard } from "../listening.ts";
import { Overhead } from "../overhead/overhead.ts";
import { arenaIsHere, wantsArena } from "../view-choice.ts";
import type { Boxes } from "./boxes.ts";
import { Scene } from "./engine.ts";
import { Layers } from "./layers.ts";
import { Follower, type OnShow } from "./on-show.ts";
import type { Rect } from "./rects.ts";

export interface SheetOptions {
  /** Only a sheet that has this makes any sound. */
  readonly onHeard?: OnHeard;
  /** This is the only sheet on a big screen. */
  readonly televised?: boolean;
}

/** How long the loop stays awake after a change, in ms. After that it draws nothing. */
const LINGER = 120;
const LONGEST_FRAME = 50;
const BACKDROP_WAIT = 300;
const RETRY_MS = 10_000;
/** Canvas pixels to one CSS pixel, on a device that cannot keep up. */
const THINNED = 2;
/** What a page may lay over the ice or the rail. The camera keeps stones clear of these. */
const COVERS = ".chip, .hint, .speech, .notice, .invite, .words svg";

/** Fits the canvas to the page, and has the ice, the arena and the HUD drawn for as long as anything changes. */
export class SheetScene extends Scene {
  private layers!: Layers;
  private follower!: Follower;
  private ice!: Overhead;
  private hud!: Hud;
  private arena: Arena | undefined;
  private arenaAsked = false;
  private arenaRect!: Rect;
  private hudRect!: Rect;
  private iceRect!: Rect;
  /** The factor by which lines and letters are enlarged on a big screen. */
  private magnified = 1;
  private densest = Infinity;
  private drawnAt = 0;
  private awakeUntil = 0;

  constructor(
    private readonly source: SheetSource,
    private readonly boxes: Boxes,
    private readonly options: SheetOptions,
  ) {
    super();
  }

  create(): void {
    const { source } = this;
    this.layers = new Layers(this);
    this.follower = new Follower(source);
    this.ice = new Overhead(this.layers, source, () => this.wake());
    this.hud = new Hud(this.layers);

    this.layOut();
    const observer = new ResizeObserver(() => this.layOut());
    for (const box of Object.values(this.boxes)) observer.observe(box);
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => {
      this.placeIce();
      this.wake();
    }).observe(this.boxes.ice, changes);
    // Moving to a screen of another density changes no box.
    addEventListener("resize", () => this.layOut());
    // A phone short of memory may wipe every canvas.
    this.game.canvas.addEventListener("contextrestored", () => this.repaint());
    document.addEventListener("visibilitychange", () => document.hidden || this.repaint());
    document.fonts.addEventListener("loadingdone", () => this.repaint());
    effect(() => {
      const [view] = [source.view.value, source.aim?.value];
      // Someone may only be passing through home, on the way to a first throw.
      if (view && wantsArena(view) && !this.arenaAsked)
        setTimeout(() => this.fetchArena(), view.occasion === "home" ? BACKDROP_WAIT : 0);
      queueMicrotask(() => this.wake());
    });
  }

  override update(): void {
    const now = performance.now();
    const passed = now - this.drawnAt;
    this.drawnAt = now;
    const shown = this.follower.at(now, passed);
    const { view, heard } = shown;
    if (heard) this.options.onHeard?.(heard, shown.swept);
    const ms = Math.min(passed, LONGEST_FRAME);
    const moving = [
      this.ice.follow(
        shown,
        this.arena !== undefined && view !== undefined && wantsArena(view),
        ms,
      ),
      shown.returning,
      view?.picture.sliding !== undefined,
    ];
    const arena = this.drawArena(shown, passed);
    if (arena?.struggling && Math.min(devicePixelRatio, this.densest) > THINNED) {
      this.densest = THINNED;
      setTimeout(() => this.layOut());
    }
    if (arena?.hidesIce) this.ice.hide(shown);
    else moving.push(this.ice.draw(shown, arena !== undefined, ms));
    if (view && !(arena?.hidesHud && arena.hidesIce)) this.hud.draw(view, shown.aim, this.hudRect);
    else this.hud.hide();
    this.boxes.hud.classList.toggle("covered", arena?.hidesHud === true);
    this.boxes.arena.classList.toggle("shown", arena?.hidesIce === true);
    if (arena?.moving || moving.includes(true)) this.awakeUntil = now + LINGER;
    if (now > this.awakeUntil) this.game.loop.sleep();
  }

  page(pages: number): void {
    this.ice.page(pages);
    this.wake();
  }

  /** A failure leaves the view overhead, until a later change asks again. */
  private async fetchArena(): Promise<void> {
    const view = this.source.view.peek();
    if (this.arenaAsked || !view || !wantsArena(view)) return;
    this.arenaAsked = true;
    const code = await import("../arena/arena.ts").catch(() => undefined);
    if (!code) return void setTimeout(() => (this.arenaAsked = false), RETRY_MS);
    const { televised = false, onHeard } = this.options;
    const options = { televised, sounded: onHeard !== undefined, wake: () => this.wake() };
    this.arena = new code.Arena(this.layers, options);
    arenaIsHere.value = true;
  }

  private drawArena(shown: OnShow, passed: number): Drawn | undefined {
    const { arena, arenaRect: box, hudRect: hud } = this;
    if (!shown.view || !wantsArena(shown.view) || box.width < 1 || box.height < 1)
      return void arena?.hide();
    const above = hud.height > 0 && hud.x < box.x + box.width / 2;
    const whole = above ? { ...box, y: hud.y, height: hud.height + box.height } : box;
    return arena?.draw(shown, this.ice.camera, box, whole, passed);
  }

  private wake(): void {
    this.awakeUntil = performance.now() + LINGER;
    this.game.loop.wake();
  }

  private repaint(): void {
    this.ice.invalidate();
    this.arena?.invalidate();
    this.hud.labels.invalidate();
    this.layOut();
  }

  /** One canvas pixel for each device pixel, with both cameras zoomed to match. */
  private layOut(): void {
    const { layers } = this;
    this.magnified = Number(getComputedStyle(this.boxes.stage).getPropertyValue("--magnify")) || 1;
    const ratio = (layers.ratio = Math.min(devicePixelRatio, this.densest) * this.magnified);
    const pixels = (length: number): number => Math.max(1, Math.round(length * ratio));
    this.hudRect = this.rectOf(this.boxes.hud);
    this.arenaRect = this.rectOf(this.boxes.arena);
    const stage = this.rectOf(this.boxes.stage);
    const box = this.rectOf(this.boxes.ice);
    // The camera divides by these.
    const ice = (this.iceRect = {
      ...box,
      width: Math.max(1, box.width),
      height: Math.max(1, box.height),
    });

    this.scale.resize(pixels(stage.width), pixels(stage.height));
    layers.screen.setViewport(0, 0, pixels(stage.width), pixels(stage.height)).setZoom(ratio);
    layers.ice.setViewport(ice.x * ratio, ice.y * ratio, pixels(ice.width), pixels(ice.height));
    this.placeIce();

    // Resizing wiped the canvas, so the next frame cannot wait.
    if (!this.sys.isActive()) return;
    this.game.loop.sleep();
    this.wake();
  }

  private placeIce(): void {
    const covers = Array.from(this.boxes.ice.querySelectorAll(COVERS), (each) => this.rectOf(each));
    this.ice.layOut({
      ice: this.iceRect,
      rail: this.rectOf(this.boxes.rail),
      covers: covers.filter(({ width }) => width > 0),
      hasHud: this.hudRect.height > 0,
    });
  }

  private rectOf(element: Element): Rect {
    const origin = this.boxes.stage.getBoundingClientRect();
    const { x, y, width, height } = element.getBoundingClientRect();
    const k = 1 / this.magnified;
    return { x: k * (x - origin.x), y: k * (y - origin.y), width: k * width, height: k * height };
  }
}
