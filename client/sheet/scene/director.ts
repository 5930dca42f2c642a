/** Chooses what the camera looks at, and which calls are drawn. */
import { stoneAmong, type Stone } from "../../../shared/curling/stones.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { isGuardWeight, stopOf } from "../../../shared/weights.ts";
import { prefersStillness } from "../../device/preferences.ts";
import { aimedOn, type Aim } from "../aim.ts";
import type { SheetView } from "../input.ts";
import type { ShownCall } from "./broom.ts";
import type { Camera } from "./camera.ts";
import { followFraming, homeFraming, type Framing, type Scope } from "./framing.ts";
import type { Rect } from "./rects.ts";

export class Director {
  /** What the view takes in. It is left alone during a throw, so that the scale is steady. */
  private scope: Scope | undefined;
  private covers: readonly Rect[] = [];
  private moment = "";

  constructor(private readonly camera: Camera) {}

  /** Takes note of a new view. A pan lasts until the game has something new to show. */
  notice(view: SheetView, aim: Aim, covers: readonly Rect[], fingerDown: boolean): void {
    const { state, picture, aiming, hindrance, caption } = view;
    // The sheet must not shift under a stone that is being dragged.
    if (fingerDown && aiming) return;
    this.covers = covers;
    const weight = aiming ? aim.weight : picture.linedUp?.intent && picture.linedUp.weight;
    const stop = weight && isGuardWeight(weight) ? stopOf(weight) : undefined;
    const moment = [picture.shot, state.phase, picture.end, stop].join();
    if (moment !== this.moment) this.camera.release();
    this.moment = moment;

    if (this.scope && picture.live && (picture.sliding || hindrance === "sending")) return;
    // Guards no longer matter in an end that has been scored.
    const scored = !picture.live || state.phase === "over";
    const vital = [
      ...(scored && !caption ? [] : picture.stones),
      ...(picture.violation?.before ?? []),
    ];
    const reach = Math.min(stop ?? 0, ...vital.map((stone) => stone.y));
    this.scope = { reach, stones: picture.stones };
  }

  goal(view: SheetView | undefined, stones: readonly Stone[]): Framing {
    const { rect } = this.camera;
    const home = homeFraming(rect, this.scope, this.covers);
    const shot = view?.picture.sliding;
    const thrown = shot && stoneAmong(stones, shot);
    // With reduced motion the view stands still, and the rail shows the approach.
    return thrown && !prefersStillness() ? followFraming(rect, home, thrown.y) : home;
  }
}

export function callsOf({ state, picture, aiming, hindrance }: SheetView, aim: Aim): ShownCall[] {
  const ice = iceOf(state);
  const calls: ShownCall[] = [];
  if (picture.inspected) calls.push({ ...picture.inspected, role: "inspected" });
  if (picture.sliding) {
    calls.push({ ...picture.sliding, role: "thrown" });
  } else if (picture.live && (aiming || hindrance === "sending")) {
    calls.push({ call: aimedOn(ice, aim), team: state.turnTeam, role: aiming ? "aim" : "thrown" });
  } else if (picture.linedUp) {
    calls.push({ call: picture.linedUp, team: state.turnTeam, role: "theirs" });
  }
  return calls;
}
