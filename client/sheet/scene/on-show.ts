import { HACK } from "../../../shared/curling/sheet.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { prefersStillness } from "../../device/preferences.ts";
import { type Aim, FIRST_AIM } from "../aim.ts";
import type { SheetSource, SheetView, Swept } from "../input.ts";
import { type Heard, Listener } from "../listening.ts";
import { GoingBack } from "./going-back.ts";

/** The shortest gap between frames, in ms, from which a stone's speed can be judged. */
const SHORTEST_FRAME = 3;

/** What is on the ice in one frame, in metres. Any view of the sheet can draw it. */
export interface OnShow {
  readonly view: SheetView | undefined;
  readonly aim: Aim;
  readonly stones: readonly Stone[];
  /** The stones are on their way back, after a violation. */
  readonly returning: boolean;
  readonly swept?: Swept;
  readonly heard?: Heard;
}

/** The stones at rest, including any that waits in the hack. */
function restingIn(view: SheetView | undefined): readonly Stone[] {
  if (!view?.picture.delivering) return view?.picture.stones ?? [];
  return [...view.picture.stones, { team: view.state.turnTeam, n: 0, ...HACK, angle: 0 }];
}

/** Follows a source from frame to frame. */
export class Follower {
  private readonly goingBack = new GoingBack();
  private listener: Listener | undefined;

  constructor(private readonly source: SheetSource) {}

  /** `passed` ms have gone by since the last frame. */
  at(now: number, passed: number): OnShow {
    const { source } = this;
    const view = source.view.peek();
    const sliding = view?.picture.sliding;
    const returning = view && !prefersStillness() && this.goingBack.stonesAt(view.picture, now);
    const stones = sliding ? source.stonesNow() : returning || restingIn(view);
    this.listener = sliding && (this.listener ?? new Listener());
    return {
      view,
      aim: source.aim?.peek() ?? FIRST_AIM,
      stones,
      returning: Boolean(returning),
      swept: sliding && source.sweptNow?.(),
      heard: passed > SHORTEST_FRAME ? this.listener?.hear(stones, passed / 1000) : undefined,
    };
  }
}
