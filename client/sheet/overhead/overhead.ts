import { stoneAmong } from "../../../shared/curling/stones.ts";
import { startMatch } from "../../../shared/match/advance.ts";
import { DEFAULT_SETTINGS } from "../../../shared/match/settings.ts";
import { progress } from "../../../shared/math.ts";
import { prefersStillness } from "../../device/preferences.ts";
import type { SheetSource, SheetView } from "../input.ts";
import { stateOf } from "../match-state.ts";
import type { Layers } from "../scene/layers.ts";
import type { OnShow } from "../scene/on-show.ts";
import { overlap, type Rect } from "../scene/rects.ts";
import { addTextures, paintTextures } from "../scene/textures.ts";
import { Broom } from "./broom.ts";
import { Camera } from "./camera.ts";
import { Carvings } from "./carvings.ts";
import { Director } from "./director.ts";
import { homeFraming } from "./framing.ts";
import { FreeIce } from "./free-ice.ts";
import { Gestures } from "./gestures.ts";
import { Knocks } from "./knocks.ts";
import { Light } from "./light.ts";
import { Markings } from "./markings.ts";
import { Measure } from "./measure.ts";
import { Rail } from "./rail.ts";
import { Sheet } from "./sheet.ts";
import { Stones } from "./stones.ts";
import { Sweepers } from "./sweepers.ts";
import { Trails } from "./trails.ts";

/** Where things are on the canvas, in CSS pixels. */
export interface Places {
  readonly ice: Rect;
  readonly rail: Rect;
  /** What the page has laid over those two. */
  readonly covers: readonly Rect[];
  /** A sheet with no HUD has the names beside it, in large type. */
  readonly hasHud: boolean;
}

/** An empty view, drawn to wipe away what the previous page left. */
const NOTHING_YET: SheetView = {
  state: stateOf(startMatch({ settings: DEFAULT_SETTINGS, hammer: 1 })),
  picture: { end: 1, live: true, shot: 0, stones: [], counters: [], close: [], shots: [] },
  headline: "",
  status: () => [],
};

/** The sheet from above, with its pan camera and its rail. */
export class Overhead {
  readonly camera = new Camera();
  private readonly director = new Director(this.camera);
  private readonly parts;
  private readonly gestures: Gestures;
  private places!: Places;
  private drawnFor: Places | undefined;
  private paintedScale = 0;

  constructor(
    private readonly layers: Layers,
    source: SheetSource,
    wake: () => void,
  ) {
    const { camera } = this;
    addTextures(layers.scene.textures);
    this.parts = {
      sheet: new Sheet(layers),
      carvings: new Carvings(layers),
      markings: new Markings(layers, camera),
      measure: new Measure(layers, camera),
      light: new Light(layers),
      sweepers: new Sweepers(layers, camera),
      trails: new Trails(layers),
      broom: new Broom(layers, camera),
      stones: new Stones(layers),
      knocks: new Knocks(layers),
      rail: new Rail(layers),
    };
    const { canvas } = layers.scene.game;
    this.gestures = new Gestures(source, {
      canvas,
      camera,
      rail: this.parts.rail,
      railBox: () => this.railRect(),
      wake,
    });
  }

  /**
   * Moves the camera, which the arena needs even while it hides this view. Returns whether it is still
   * moving.
   */
  follow({ view, aim, stones }: OnShow, arena: boolean, ms: number): boolean {
    const { director, gestures } = this;
    const scrolling = gestures.update(ms);
    if (view) director.notice(view, aim, this.places.covers, gestures.active);
    return director.direct(view, stones, arena, ms) || scrolling;
  }

  /** Called in place of `draw` while the arena covers this view. A finger there moves nothing. */
  hide(shown: OnShow): void {
    // What was drawn for other boxes could stick out.
    if (this.drawnFor !== this.places) this.draw(shown, true, 0);
    this.camera.release();
    this.layers.ice.setVisible(false);
  }

  /** With `curlers`, the arena draws the sweepers. Returns whether anything is still moving. */
  draw(
    { view, aim, stones, returning, swept, heard }: OnShow,
    curlers: boolean,
    ms: number,
  ): boolean {
    const { camera, director, parts, layers, places } = this;
    const sliding = view?.picture.sliding;
    const moving: boolean[] = [];
    this.drawnFor = places;
    layers.ice.setVisible(true);
    layers.ice.setZoom(camera.scale * layers.ratio).setScroll(camera.left, -camera.top);
    // Pebble would flicker as the camera draws back and picks up speed.
    parts.sheet.draw(camera, sliding ? progress(0.94, 1, camera.scale / director.home.scale) : 1);

    const lively = prefersStillness() ? undefined : sliding;
    parts.light.draw(camera, lively && stoneAmong(stones, lively), ms);
    moving.push(parts.knocks.draw(lively && heard, camera, ms));
    parts.rail.draw(stones, camera);
    moving.push(
      parts.stones.draw(stones, returning ? [] : (view?.picture.counters ?? []), camera, ms),
    );
    const shown = view ?? NOTHING_YET;
    const free = new FreeIce(camera, stones, places.covers);
    parts.carvings.draw(shown.caption || !places.hasHud ? undefined : shown.state);
    moving.push(parts.measure.draw(shown.picture, free, ms));
    parts.trails.draw(shown.picture, stones, camera);
    moving.push(parts.broom.draw(shown, aim, stones, free, ms));
    parts.sweepers.draw(shown, swept, stones, free, curlers);
    parts.markings.draw(shown.picture, free);
    return moving.includes(true);
  }

  /** Pans up the sheet by half a view for each page, or down if `pages` is negative. */
  page(pages: number): void {
    this.camera.panBy((pages * this.camera.rect.height) / 2);
  }

  layOut(places: Places): void {
    const { camera, layers } = this;
    const { ice } = (this.places = places);
    this.parts.rail.layOut(this.railRect(), places.rail.height);
    const turned = ice.width !== camera.rect.width;
    camera.rect = ice;
    if (turned) camera.jumpTo(this.director.home);
    // Cards change the ice's height all the time, so only a real change of scale is repainted.
    const scale = homeFraming(ice).scale * layers.ratio;
    if (scale > this.paintedScale * 1.05 || scale < this.paintedScale * 0.6)
      paintTextures(layers.scene.textures, (this.paintedScale = scale));
  }

  /** Has all that is cached painted again, at the next `layOut` and `draw`. */
  invalidate(): void {
    const { broom, markings, measure, sweepers, carvings, rail } = this.parts;
    this.paintedScale = 0;
    for (const part of [
      broom.labels,
      markings.labels,
      measure.labels,
      sweepers.labels,
      carvings,
      rail,
    ])
      part.invalidate();
  }

  /** The rail stops short of the chips that stand in its column. */
  private railRect(): Rect {
    const { rail, covers } = this.places;
    const tops = covers.filter((cover) => overlap(cover, rail)).map(({ y }) => y - rail.y);
    return { ...rail, height: Math.min(rail.height, ...tops) };
  }
}
