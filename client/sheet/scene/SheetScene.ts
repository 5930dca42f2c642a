import { effect } from "@preact/signals";
import { HACK } from "../../../shared/curling/sheet.ts";
import { stoneAmong, type Stone } from "../../../shared/curling/stones.ts";
import { progress } from "../../../shared/math.ts";
import { prefersStillness } from "../../device/preferences.ts";
import { FIRST_AIM } from "../aim.ts";
import type { SheetSource, SheetView } from "../input.ts";
import { Listener, type Ear } from "../listening.ts";
import type { Boxes } from "../mount.ts";
import { Broom } from "./broom.ts";
import { Camera } from "./camera.ts";
import { Carvings } from "./carvings.ts";
import { Director } from "./director.ts";
import { Scene } from "./engine.ts";
import { homeFraming } from "./framing.ts";
import { FreeIce } from "./free-ice.ts";
import { Gestures } from "./gestures.ts";
import { GoingBack } from "./going-back.ts";
import { Hud } from "./hud.ts";
import { Knocks } from "./knocks.ts";
import { Layers } from "./layers.ts";
import { Light } from "./light.ts";
import { Markings } from "./markings.ts";
import { Measure } from "./measure.ts";
import { Rail } from "./rail.ts";
import { overlap, type Rect } from "./rects.ts";
import { Sheet } from "./sheet.ts";
import { Stones } from "./stones.ts";
import { Sweepers } from "./sweepers.ts";
import { paintTextures } from "./textures.ts";
import { Trails } from "./trails.ts";

/** In ms. The loop stays awake this long after a change, and then draws nothing. */
const LINGER = 120;
const LONGEST_FRAME = 50;
const SHORTEST_FRAME = 3;
/** What a page may lay over the ice or the rail. */
const COVERS = ".chip, .hint, .speech, .notice, .invite";

/** With the one that waits in the hack, if one does. */
function restingIn(view: SheetView | undefined): readonly Stone[] {
  if (!view?.picture.delivering) return view?.picture.stones ?? [];
  return [...view.picture.stones, { team: view.state.turnTeam, n: 0, ...HACK, angle: 0 }];
}

/** Draws the view. What it keeps between frames only smooths the picture. */
export class SheetScene extends Scene {
  private readonly camera = new Camera();
  private readonly director = new Director(this.camera);
  private readonly goingBack = new GoingBack();
  private layers!: Layers;
  private sheet!: Sheet;
  private carvings!: Carvings;
  private markings!: Markings;
  private measure!: Measure;
  private light!: Light;
  private knocks!: Knocks;
  private sweepers!: Sweepers;
  private trails!: Trails;
  private broom!: Broom;
  private stones!: Stones;
  private rail!: Rail;
  private hud!: Hud;
  private gestures!: Gestures;

  private listener: Listener | undefined;
  private hudRect!: Rect;
  private covers: readonly Rect[] = [];
  /** A big screen has lines and letters drawn so many times larger. */
  private magnified = 1;
  private paintedScale = 0;
  private drawnAt = 0;
  private awakeUntil = 0;

  constructor(
    private readonly source: SheetSource,
    private readonly boxes: Boxes,
    private readonly ear?: Ear,
  ) {
    super();
  }

  create(): void {
    const { camera, source } = this;
    const { canvas } = this.game;
    paintTextures(this.textures, 1);
    const layers = (this.layers = new Layers(this));
    this.sheet = new Sheet(layers);
    this.carvings = new Carvings(layers);
    this.markings = new Markings(layers, camera);
    this.measure = new Measure(layers, camera);
    this.light = new Light(layers);
    this.sweepers = new Sweepers(layers, camera);
    this.trails = new Trails(layers);
    this.broom = new Broom(layers, camera);
    this.stones = new Stones(layers);
    this.knocks = new Knocks(layers);
    this.rail = new Rail(layers);
    this.hud = new Hud(layers);
    this.gestures = new Gestures(source, {
      canvas,
      camera,
      rail: this.rail,
      railBox: () => this.railRect(),
      wake: () => this.wake(),
    });

    this.layOut();
    const observer = new ResizeObserver(() => this.layOut());
    for (const box of Object.values(this.boxes)) observer.observe(box);
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => {
      this.measureCovers();
      this.wake();
    }).observe(this.boxes.ice, changes);
    // Moving to a screen of another density changes no box.
    addEventListener("resize", () => this.layOut());
    // A phone short of memory may wipe every canvas.
    canvas.addEventListener("contextrestored", () => this.repaint());
    document.addEventListener("visibilitychange", () => document.hidden || this.repaint());
    document.fonts.addEventListener("loadingdone", () => this.repaint());
    effect(() => {
      void [source.view.value, source.aim?.value];
      queueMicrotask(() => this.wake());
    });
  }

  override update(): void {
    const { camera, source } = this;
    const now = performance.now();
    const passed = now - this.drawnAt;
    const ms = Math.min(passed, LONGEST_FRAME);
    this.drawnAt = now;

    const scrolling = this.gestures.update(ms);
    const view = source.view.peek();
    const aim = source.aim?.peek() ?? FIRST_AIM;
    const sliding = view?.picture.sliding;
    const returning = view && !prefersStillness() && this.goingBack.stonesAt(view.picture, now);
    const stones = sliding ? source.stonesNow() : returning || restingIn(view);
    if (view) this.director.notice(view, aim, this.covers, this.gestures.active);
    const gliding = this.director.direct(view, stones, ms);
    this.layers.ice.setZoom(camera.scale * this.layers.ratio).setScroll(camera.left, -camera.top);

    // Pebble would flicker as the camera draws back and picks up speed.
    this.sheet.draw(
      camera,
      sliding ? progress(0.94, 1, camera.scale / this.director.home.scale) : 1,
    );
    const swept = sliding && source.sweptNow?.();
    this.listener = sliding && (this.listener ?? new Listener());
    // A frame that is drawn twice at once says nothing of speed.
    const heard = passed > SHORTEST_FRAME ? this.listener?.hear(stones, passed / 1000) : undefined;
    if (heard) this.ear?.(heard, swept);
    const lively = prefersStillness() ? undefined : sliding;
    this.light.draw(camera, lively && stoneAmong(stones, lively), ms);
    const flashing = this.knocks.draw(lively && heard, stones, camera, ms);
    this.rail.draw(stones, camera);
    const counters = returning ? [] : (view?.picture.counters ?? []);
    const fading = this.stones.draw(stones, counters, camera, ms);
    if (view) {
      const free = new FreeIce(camera, stones, this.covers);
      // A sheet with no HUD has the names beside it, in large type.
      if (!view.caption && this.hudRect.height > 0) this.carvings.draw(view.state);
      if (this.measure.draw(view.picture, free, ms)) this.awakeUntil = now + LINGER;
      this.trails.draw(view.picture, stones, camera);
      if (this.broom.draw(view, aim, stones, free, ms)) this.awakeUntil = now + LINGER;
      this.sweepers.draw(view, swept, stones, free);
      this.markings.draw(view.picture, free);
      this.hud.draw(view, aim, this.hudRect);
    }

    if (sliding || returning || scrolling || gliding || fading || flashing)
      this.awakeUntil = now + LINGER;
    if (now > this.awakeUntil) this.game.loop.sleep();
  }

  /** Up the sheet, or with a negative number down, by half of what is in view. */
  page(pages: number): void {
    this.camera.panBy((pages * this.camera.rect.height) / 2);
    this.wake();
  }

  private wake(): void {
    this.awakeUntil = performance.now() + LINGER;
    this.game.loop.wake();
  }

  private repaint(): void {
    this.paintedScale = 0;
    for (const { labels } of [this.hud, this.broom, this.markings, this.measure, this.sweepers])
      labels.invalidate();
    this.carvings.invalidate();
    this.rail.invalidate();
    this.layOut();
  }

  /** One canvas pixel for each device pixel, with both cameras zoomed to match. */
  private layOut(): void {
    const { camera, layers } = this;
    this.magnified = Number(getComputedStyle(this.boxes.stage).getPropertyValue("--magnify")) || 1;
    const ratio = (layers.ratio = devicePixelRatio * this.magnified);
    const pixels = (length: number): number => Math.max(1, Math.round(length * ratio));
    this.hudRect = this.rectOf(this.boxes.hud);
    const stage = this.rectOf(this.boxes.stage);
    const box = this.rectOf(this.boxes.ice);
    // The camera divides by these.
    const ice = { ...box, width: Math.max(1, box.width), height: Math.max(1, box.height) };

    this.scale.resize(pixels(stage.width), pixels(stage.height));
    layers.screen.setViewport(0, 0, pixels(stage.width), pixels(stage.height)).setZoom(ratio);
    layers.ice.setViewport(ice.x * ratio, ice.y * ratio, pixels(ice.width), pixels(ice.height));
    this.measureCovers();

    const turned = ice.width !== camera.rect.width;
    camera.rect = ice;
    if (turned) camera.jumpTo(this.director.home);

    // Cards change the ice's height all the time, so only a real change of scale is repainted.
    const scale = homeFraming(ice).scale * ratio;
    if (scale > this.paintedScale * 1.05 || scale < this.paintedScale * 0.6) {
      paintTextures(this.textures, (this.paintedScale = scale));
    }
    // Resizing wiped the canvas, so the next frame cannot wait.
    if (!this.sys.isActive()) return;
    this.game.loop.sleep();
    this.wake();
  }

  private measureCovers(): void {
    const covers = Array.from(this.boxes.ice.querySelectorAll(COVERS), (each) => this.rectOf(each));
    this.covers = covers.filter(({ width }) => width > 0);
    this.rail.layOut(this.railRect(), this.boxes.rail.clientHeight);
  }

  /** The rail stops short of the chips that stand in its column. */
  private railRect(): Rect {
    const box = this.rectOf(this.boxes.rail);
    const tops = this.covers.filter((cover) => overlap(cover, box)).map(({ y }) => y - box.y);
    return { ...box, height: Math.min(box.height, ...tops) };
  }

  private rectOf(element: Element): Rect {
    const origin = this.boxes.stage.getBoundingClientRect();
    const { x, y, width, height } = element.getBoundingClientRect();
    const k = 1 / this.magnified;
    return { x: k * (x - origin.x), y: k * (y - origin.y), width: k * width, height: k * height };
  }
}
