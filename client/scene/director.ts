/** Chooses what the camera looks at, and which calls are drawn. */
import { sameStone, type Stone } from "../../shared/stones.ts";
import { isGuardWeight, stopOf } from "../../shared/weights.ts";
import { callOf, type Aim } from "../model/aim.ts";
import type { View } from "../model/view.ts";
import type { ShownCall } from "./broom.ts";
import { followFraming, homeFraming, type Camera, type Framing } from "./camera.ts";

export class Director {
  /** What the view has to take in. It is left alone during a throw, so that the scale is steady. */
  private include: number[] = [];
  private moment = "";

  constructor(private readonly camera: Camera) {}

  goal(view: View | undefined, aim: Aim, stones: readonly Stone[]): Framing {
    const { rect } = this.camera;
    if (!view) return homeFraming(rect, []);
    const { state, picture } = view;
    const guardStop = view.aiming && isGuardWeight(aim.weight) ? [stopOf(aim.weight)!] : [];

    // A pan lasts until the game has something new to show.
    const moment = [state.shot, state.phase, picture.end, guardStop].join();
    if (moment !== this.moment) this.camera.release();
    this.moment = moment;

    const sliding = picture.live && state.phase === "sliding";
    const released = sliding || (picture.live && view.hindrance === "moving");
    if (!released) this.include = [...picture.stones.map((stone) => stone.y), ...guardStop];

    const home = homeFraming(rect, this.include);
    const thrown = stones.find((stone) => state.lastShot && sameStone(stone, state.lastShot));
    return sliding && thrown ? followFraming(rect, home, thrown.y) : home;
  }
}

export function callsOf({ state, picture, aiming, hindrance }: View, aim: Aim): ShownCall[] {
  const calls: ShownCall[] = [];
  if (picture.inspected) calls.push({ ...picture.inspected, role: "inspected" });
  if (picture.live && state.phase === "sliding") {
    calls.push({ ...state.lastShot!, role: "thrown" });
  } else if (picture.live && (aiming || hindrance === "moving")) {
    calls.push({ call: callOf(aim), team: state.turnTeam, role: aiming ? "aim" : "thrown" });
  }
  return calls;
}
