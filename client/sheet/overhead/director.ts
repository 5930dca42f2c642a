/** Chooses what the camera looks at. */
import { delivered } from "../../../shared/curling/calls.ts";
import { HACK, HOG_Y, NEAR_HOG_Y } from "../../../shared/curling/sheet.ts";
import { sameStone, type Stone, stoneAmong } from "../../../shared/curling/stones.ts";
import { forecast } from "../../../shared/ice/forecast.ts";
import type { Shot } from "../../../shared/match/match.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { isGuardWeight, stopOf } from "../../../shared/weights.ts";
import { prefersStillness } from "../../device/preferences.ts";
import type { Aim } from "../aim.ts";
import type { SheetView } from "../input.ts";
import type { Rect } from "../scene/rects.ts";
import type { Camera } from "./camera.ts";
import {
  arrivalFraming,
  followFraming,
  type Framing,
  homeFraming,
  measureFraming,
  type Scope,
} from "./framing.ts";

export class Director {
  /** What the view takes in. It is left alone during a throw, so that the scale is steady. */
  private scope: Scope | undefined;
  private covers: readonly Rect[] = [];
  private moment = "";
  /** During a throw: how far its stone has come. The camera never goes back with it. */
  private furthest = HACK.y;
  private known: { scope?: Scope; covers: readonly Rect[]; rect: Rect; home: Framing } | undefined;

  constructor(private readonly camera: Camera) {}

  /** Takes note of a new view. A pan lasts until the game has something new to show. */
  notice(view: SheetView, aim: Aim, covers: readonly Rect[], fingerDown: boolean): void {
    const { state, picture, aiming, hindrance, caption } = view;
    // The sheet must not shift under a stone that is being dragged.
    if (fingerDown && aiming) return;
    const weight = aiming ? aim.weight : picture.linedUp?.intent && picture.linedUp.weight;
    const stop = weight && isGuardWeight(weight) ? stopOf(weight) : undefined;
    const moment = [
      picture.shot,
      !picture.sliding,
      picture.delivering,
      state.phase,
      picture.end,
      stop,
    ].join();
    const begins = moment !== this.moment;
    this.moment = moment;
    if (begins) {
      this.camera.release();
      this.furthest = HACK.y;
    }

    const steady = picture.sliding ? !begins || prefersStillness() : hindrance === "sending";
    if (this.scope && picture.live && steady) return;
    this.covers = covers;
    const { sliding } = picture;
    const stones = picture.stones.filter((stone) => !sliding || !sameStone(stone, sliding));
    // Guards no longer matter in an end that has been scored.
    const scored = !sliding && (!picture.live || state.phase === "over");
    const vital = [
      ...(scored && !caption ? [] : stones),
      ...(picture.violation?.before ?? []),
      // With a card of hints up, there is no band to bring a guard into view.
      ...(caption && !view.aiming ? (picture.preview?.stones ?? []) : []),
      ...(sliding ? restOf(view, sliding) : []),
    ];
    const reach = Math.min(stop ?? 0, ...vital.map((stone) => stone.y));
    this.scope = { reach, stones };
  }

  /**
   * Moves the camera on by `ms`. With `arena`, the arena shows the approach. Returns whether the camera
   * has further to go.
   */
  direct(
    view: SheetView | undefined,
    stones: readonly Stone[],
    arena: boolean,
    ms: number,
  ): boolean {
    const { camera, home } = this;
    // With reduced motion the view stands still, and the rail shows the approach.
    if (!view || prefersStillness()) return camera.update(home, ms, false);
    const { sliding, suspense, close } = view.picture;
    if (view.picture.delivering)
      return camera.update(followFraming(camera.rect, home, HACK.y), ms, false);
    const thrown = sliding && stoneAmong(stones, sliding);
    // From the hack it is too far to glide.
    if (!thrown && camera.top < NEAR_HOG_Y && !sliding) return camera.update(home, ms, false);
    if (!thrown)
      return camera.update(suspense ? measureFraming(camera.rect, home, close) : home, ms);
    // A stone that is back at the hack is being shown again.
    this.furthest = thrown.y < NEAR_HOG_Y ? thrown.y : Math.max(this.furthest, thrown.y);
    // The framing is smooth by itself, and easing would leave the camera metres behind.
    const framing = arena ? arrivalFraming : followFraming;
    return camera.update(framing(camera.rect, home, this.furthest), ms, false);
  }

  get home(): Framing {
    const { scope, covers, known } = this;
    const { rect } = this.camera;
    if (known && known.scope === scope && known.covers === covers && known.rect === rect)
      return known.home;
    this.known = { scope, covers, rect, home: homeFraming(rect, scope, covers) };
    return this.known.home;
  }
}

/** Where the stone would stop on open ice, if that is in play. */
const restOf = ({ state }: SheetView, shot: Shot): Stone[] =>
  forecast(iceOf(state), [], shot, delivered(shot.call, shot.miss)).stones.filter(
    ({ y }) => y > HOG_Y,
  );
