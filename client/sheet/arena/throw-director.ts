/** Follows one throw after another: the stroke, the slide, and the curlers' walk off. Times are in ms. */
import { HACK } from "../../../shared/curling/sheet.ts";
import { type Stone, stoneAmong } from "../../../shared/curling/stones.ts";
import { rulesOf } from "../../../shared/match/rule-sets.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { lerp, progress, smooth } from "../../../shared/math.ts";
import { text } from "../../strings/text.ts";
import { aimedOn } from "../aim.ts";
import { LANE_ON_ICE, type Push } from "../controls/lane.ts";
import { STROKE_MS } from "../controls/stroke.ts";
import type { SheetView } from "../input.ts";
import { teamOf } from "../match-state.ts";
import type { OnShow } from "../scene/on-show.ts";
import { atTheHack, RISE } from "./cameras.ts";
import type { Frame } from "./frame.ts";
import { Lens } from "./lens.ts";
import { throwOf } from "./staging/live.ts";
import type { Broom } from "./staging/sweeper.ts";
import { type Stage, type Throw, throwFrame } from "./staging/throw.ts";

/**
 * The time for the sweepers to arrive and to leave, and the longest that a room takes to start a stone.
 * The rest are time constants.
 */
const TIMING = {
  arriving: 900,
  leaving: 1300,
  answer: 3000,
  effort: 90,
  needed: 400,
  coasting: 300,
  resizing: 160,
} as const;
/** In metres: how far a stone coasts until the room has answered, and the furthest that it is pushed. */
const PUSHED = { coast: 1.3, most: 6.5 } as const;
/** The width of the mark's bright line, in ms of the stroke. */
const MARK_MS = 50;

export type Showing = { readonly frame: Frame; readonly moving: boolean } | undefined;

export class ThrowDirector {
  private openedAt: number | undefined;
  /**
   * The engine starts a stone from the hack, but a stroke has pushed it some way already. The player
   * who made it sees the stone this many metres ahead, and less and less so until the camera rises.
   */
  private lead = 0;
  private pushedAt = 0;
  private last: { readonly shot: Throw; readonly view: SheetView; readonly at: number } | undefined;
  private height = 0;

  /** `passed` ms have gone by since the last frame. */
  direct(
    stage: Stage,
    shown: OnShow,
    push: Push | undefined,
    now: number,
    passed: number,
  ): Showing {
    const { picture } = shown.view!;
    if (picture.delivering && push) return this.stroke(stage, shown, push, now);
    this.openedAt = undefined;
    if (picture.sliding) return this.slide(stage, shown, now, passed);

    this.lead = this.height = 0;
    const { last } = this;
    const gone = last ? progress(0, TIMING.leaving, now - last.at) : 1;
    if (gone === 1 || last!.shot.stone.y < RISE.to) return undefined;
    const walking = { ...last!.shot, stones: shown.stones, shout: undefined, gone };
    return { frame: throwFrame({ ...stage, state: last!.view.state }, walking), moving: true };
  }

  reset(): void {
    this.last = this.openedAt = undefined;
    this.lead = this.height = 0;
  }

  private stroke(
    stage: Stage,
    { view, aim }: OnShow,
    { since, letGo }: Push,
    now: number,
  ): Showing {
    const { state, picture } = view!;
    const { box } = stage;
    this.last = undefined;
    this.height = box.height;
    this.pushedAt = now;
    this.openedAt ??= now;
    // The stone keeps a steady pace up the screen, as the thumb does.
    const lens = new Lens(atTheHack(box));
    const reached = (ms: number): number =>
      lens.iceAt(
        box.y + box.height * (LANE_ON_ICE.start - (LANE_ON_ICE.toMark * ms) / STROKE_MS.mark),
      );
    const pushed =
      since === undefined
        ? 0
        : Math.min(PUSHED.most, reached(Math.max(0, (letGo ?? now) - since)) - HACK.y);
    const coasted = letGo === undefined ? 0 : 1 - Math.exp((letGo - now) / TIMING.coasting);
    this.lead = pushed + PUSHED.coast * coasted;

    const team = state.turnTeam;
    const n = rulesOf(state).stones - teamOf(state, team).stonesRemaining + 1;
    const arrived = smooth(0, TIMING.arriving, now - this.openedAt);
    const frame = throwFrame(stage, {
      stone: { team, n, x: 0, y: HACK.y + this.lead, angle: 0 },
      stones: picture.stones,
      call: aimedOn(iceOf(state), aim),
      by: text.seats.you,
      brooms: [],
      arrived,
    });
    const mark = {
      from: reached(STROKE_MS.mark - MARK_MS / 2),
      to: reached(STROKE_MS.mark + MARK_MS / 2),
    };
    return {
      frame: { ...frame, mark },
      moving: arrived < 1 || (since !== undefined && coasted < 0.999),
    };
  }

  private slide(
    stage: Stage,
    { view, stones, swept }: OnShow,
    now: number,
    passed: number,
  ): Showing {
    const sliding = view!.picture.sliding!;
    const before =
      this.last?.view.picture.shot === view!.picture.shot && now - this.last.at < TIMING.leaving
        ? this.last.shot
        : undefined;
    // A hidden page may have missed the whole of the stone that it pushed.
    if (!before && now - this.pushedAt > TIMING.answer) this.lead = 0;
    const real = stoneAmong(stones, sliding);
    const untold: Stone | undefined =
      stones.length === 0 && !sliding.hogToHog && sliding.out.length === 0
        ? { team: sliding.team, n: sliding.n, ...HACK, angle: 0 }
        : undefined;
    const seen = real ?? (before ? undefined : untold);
    // A stone that has gone out of play is remembered where it was last seen.
    const stone = seen
      ? { ...seen, y: seen.y + this.lead * (1 - smooth(HACK.y, RISE.from, seen.y)) }
      : before?.stone;
    if (!stone) return undefined;

    const live = throwOf(view!, sliding, stone, stones, swept);
    const ease = (figure: "effort" | "needed", broom: Broom, was: Broom | undefined): number =>
      before
        ? lerp(broom[figure], was?.[figure] ?? 0, Math.exp(-passed / TIMING[figure]))
        : broom[figure];
    const eased = (broom: Broom, was: Broom | undefined): Broom => ({
      ...broom,
      effort: ease("effort", broom, was),
      needed: ease("needed", broom, was),
    });
    const shot = {
      ...live,
      by: this.lead > 0 ? text.seats.you : live.by,
      brooms: live.brooms.map((broom, place) => eased(broom, before?.brooms[place])),
      rival: live.rival && eased(live.rival, before?.rival),
    };
    this.last = { shot, view: view!, at: now };
    // The controls may change their height as the stone leaves.
    this.height = lerp(
      stage.box.height,
      this.height || stage.box.height,
      Math.exp(-passed / TIMING.resizing),
    );
    return {
      frame: throwFrame({ ...stage, box: { ...stage.box, height: this.height } }, shot),
      moving: true,
    };
  }
}
