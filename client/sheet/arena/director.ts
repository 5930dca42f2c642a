/** Chooses what the arena shows, if anything, and dissolves to it and from it. Times are in ms. */
import { smooth } from "../../../shared/math.ts";
import type { Push } from "../controls/lane.ts";
import type { SheetView } from "../input.ts";
import type { OnShow } from "../scene/on-show.ts";
import type { Rect } from "../scene/rects.ts";
import type { Frame } from "./frame.ts";
import { celebrationFrame, homeFrame, houseFrame } from "./staging/scenes.ts";
import type { Stage } from "./staging/throw.ts";
import { ThrowDirector } from "./throw-director.ts";

const DISSOLVE = 450;
/** How long the stones are seen from above first, and how long each scene then moves for. */
const SCENES = {
  home: { wait: 0, lasts: 0 },
  cheer: { wait: 900, lasts: 2000 },
  win: { wait: 1300, lasts: 5000 },
  house: { wait: 2600, lasts: 0 },
} as const;

type SceneName = keyof typeof SCENES;

export interface Direction {
  readonly frame?: Frame;
  /** The frame's box, which for home and a win takes in the HUD's place. */
  readonly box: Rect;
  readonly moving: boolean;
  /** The time until a scene is due, in ms. Nothing moves until then. */
  readonly wakeIn?: number;
}

export class ArenaDirector {
  private readonly throws = new ThrowDirector();
  private scene: { readonly name: SceneName; readonly since: number } | undefined;
  /** The HUD is above the ice, and not beside it. */
  private overHud = false;
  private sawWin = false;
  private cheered: number | undefined;
  /** The last scene that was shown, and when. */
  private fading: (Direction & { readonly frame: Frame; readonly at: number }) | undefined;

  /** Television stays in the arena between throws. */
  constructor(private readonly televised: boolean) {}

  /** `whole` is the stage's box with the HUD's. */
  direct(
    stage: Stage,
    whole: Rect,
    shown: OnShow,
    push: Push | undefined,
    now: number,
    passed: number,
  ): Direction {
    const view = shown.view!;
    this.overHud = whole.y < stage.box.y;
    const name = this.sceneFor(view, now);
    this.sawWin &&= view.state.winner !== 0;
    // A win that has been seen comes back as its last picture.
    const since = name === "win" && this.sawWin ? -Infinity : now;
    if (name !== this.scene?.name) this.scene = name && { name, since };
    const thrown = this.throws.direct(stage, shown, push, now, passed);
    const staged =
      this.scene &&
      this.sceneAt(
        { ...stage, box: name === "home" || name === "win" ? whole : stage.box },
        view,
        now,
      );
    if (view.picture.sliding || view.picture.delivering) this.fading = undefined;
    if (staged?.frame) {
      this.fading = { ...staged, frame: staged.frame, at: now };
      return staged;
    }

    const { fading } = this;
    // A scene that stood still was last drawn some time ago.
    if (fading && !fading.moving) this.fading = { ...fading, moving: true, at: now };
    const left = this.fading ? 1 - smooth(0, DISSOLVE, now - this.fading.at) : 0;
    if (left > 0 && fading!.box.height >= stage.box.height)
      return { ...fading!, frame: dissolved(fading!.frame, left), moving: true };
    this.fading = undefined;
    const { frame, moving = false } = thrown ?? {};
    return { frame, box: stage.box, moving, wakeIn: staged?.wakeIn };
  }

  /** Starts afresh, when the arena is switched off or the page shows something else. */
  reset(): void {
    this.throws.reset();
    this.scene = this.fading = undefined;
  }

  private sceneFor(
    { occasion, cheer, state, picture, aiming }: SheetView,
    now: number,
  ): SceneName | undefined {
    if (picture.sliding || picture.delivering || picture.suspense || picture.measuring)
      return undefined;
    if (occasion) return occasion;
    const fresh = cheer?.key === state.shot && cheer.key !== this.cheered;
    this.cheered = cheer?.key;
    const { wait, lasts } = SCENES.cheer;
    const goesOn = this.scene?.name === "cheer" && now - this.scene.since < wait + lasts;
    // Nobody is kept from lining up a shot.
    if (cheer && !aiming && (fresh || goesOn)) return "cheer";
    return this.televised && picture.live ? "house" : undefined;
  }

  private sceneAt(stage: Stage, { state, picture, cheer }: SheetView, now: number): Direction {
    const { name, since } = this.scene!;
    const { wait, lasts } = SCENES[name];
    const [age, { box }, { stones }] = [now - since - wait, stage, picture];
    if (age < 0) return { box, moving: false, wakeIn: -age };
    this.sawWin ||= name === "win";
    const party = { stones, since: age / 1000, lasts: lasts / 1000 };
    const frame = {
      home: (): Frame => ({ ...homeFrame(stage), title: this.overHud }),
      house: () => houseFrame(stage, stones, picture.linedUp),
      cheer: () => celebrationFrame(stage, { ...party, team: cheer!.team, lasts: Infinity }),
      win: () => ({
        ...celebrationFrame(stage, { ...party, team: state.winner || 1, won: true }),
        lineScore: state,
      }),
    }[name]();
    return {
      frame: dissolved(frame, smooth(0, DISSOLVE, age)),
      box,
      moving: age < Math.max(DISSOLVE, lasts),
    };
  }
}

const dissolved = (frame: Frame, share: number): Frame =>
  share === 1
    ? frame
    : {
        ...frame,
        opacity: frame.opacity * share,
        figures: frame.figures.map((each) => ({ ...each, opacity: each.opacity * share })),
      };
