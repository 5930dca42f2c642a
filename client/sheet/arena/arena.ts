import { effect } from "@preact/signals";
import { push } from "../controls/lane.ts";
import { audibleSynth } from "../feedback.ts";
import type { Layers } from "../scene/layers.ts";
import type { OnShow } from "../scene/on-show.ts";
import type { Rect } from "../scene/rects.ts";
import { Ambience } from "./ambience.ts";
import { type FromAbove, overhead } from "./cameras.ts";
import { DetailGovernor } from "./detail.ts";
import { type Direction, ArenaDirector } from "./director.ts";
import { Lens } from "./lens.ts";
import { paintBesideSheet } from "./paint/floor.ts";
import { paintFrame } from "./paint/frame.ts";
import { prepareScenery } from "./paint/scenery.ts";
import { forgetSprites } from "./paint/sprites.ts";
import type { Stage } from "./staging/throw.ts";
import { type Venue, venueOf } from "./venues.ts";

interface ArenaOptions {
  readonly televised: boolean;
  readonly sounded: boolean;
  wake(): void;
}

/** What the arena has drawn in one frame. */
export interface Drawn {
  readonly moving: boolean;
  /** Nothing of the overhead view can be seen. */
  readonly hidesIce: boolean;
  readonly hidesHud: boolean;
  /** The device cannot keep up even with no detail. */
  readonly struggling: boolean;
}

/** The view down the sheet, with its curlers. It is drawn over the overhead view, and hands over to it. */
export class Arena {
  private readonly director: ArenaDirector;
  private readonly governor = new DetailGovernor();
  private direction: Direction | undefined;
  /** While the overhead view can be seen. */
  private beside: Pick<Stage, "above" | "venue"> | undefined;
  private prepared: Venue | undefined;
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private ambience: Ambience | undefined;

  constructor(
    layers: Layers,
    private readonly options: ArenaOptions,
  ) {
    this.director = new ArenaDirector(options.televised);
    layers.easel("floor", (context) => {
      if (!this.beside) return;
      const { above, venue } = this.beside;
      paintBesideSheet(
        context,
        new Lens(overhead(above, { x: 0, y: 0 })),
        above.rect,
        venue,
        this.governor.detail,
      );
    });
    layers.easel("arena", (context) => {
      const { frame, box } = this.direction ?? {};
      if (frame) paintFrame(context, frame, box!, this.governor.detail);
    });
    push.subscribe(() => queueMicrotask(options.wake));
    // A hidden page draws no frame in which to fall silent.
    effect(() => void (audibleSynth() || this.ambience?.play(undefined)));
  }

  /** `box` is the place of the ice and the rail, and `whole` takes in a HUD that is above them. */
  draw(shown: OnShow, above: FromAbove, box: Rect, whole: Rect, passed: number): Drawn {
    const view = shown.view!;
    const { state } = view;
    const stage = { state, venue: venueOf(view), box, above, time: Date.now() / 1000 };
    if (stage.venue !== this.prepared && view.occasion !== "home") {
      // Each venue's pictures take some 15 MB.
      if (this.prepared) forgetSprites();
      prepareScenery((this.prepared = stage.venue));
    }
    const before = this.direction;
    const direction = this.director.direct(
      stage,
      whole,
      shown,
      push.peek(),
      performance.now(),
      passed,
    );
    this.direction = direction;
    const { frame, moving } = direction;
    if (frame?.opacity === 1 && before?.moving && before.frame?.opacity === 1)
      this.governor.note(passed);
    this.beside = frame?.opacity === 1 ? undefined : stage;
    clearTimeout(this.alarm);
    if (direction.wakeIn) this.alarm = setTimeout(this.options.wake, direction.wakeIn);
    if (this.options.sounded) this.sound(direction, view.occasion === "home");
    return {
      moving,
      struggling: this.governor.struggling,
      hidesIce: frame?.opacity === 1,
      hidesHud: frame !== undefined && direction.box.y < box.y,
    };
  }

  hide(): void {
    this.direction = this.beside = undefined;
    this.director.reset();
    this.ambience?.play(undefined);
  }

  invalidate(): void {
    this.prepared = undefined;
    forgetSprites();
  }

  private sound({ frame, moving }: Direction, atHome: boolean): void {
    const synth = audibleSynth();
    if (!synth || !frame || !moving || atHome) return this.ambience?.play(undefined);
    if (frame.venue !== this.ambience?.venue) {
      this.ambience?.play(undefined);
      this.ambience = new Ambience(synth, frame.venue);
    }
    this.ambience.play(frame.stir);
  }
}
