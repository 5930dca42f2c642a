/**
 * A throw, from the hack until its curlers have walked off. The frame follows from where the stone
 * is and who is on it, with no memory, so someone who has just joined sees what everyone sees.
 */
import type { Aimed } from "../../../../shared/curling/calls.ts";
import { BACK_LINE_Y, HACK, type Point } from "../../../../shared/curling/sheet.ts";
import { otherTeam, sameStone, type Stone, type Team } from "../../../../shared/curling/stones.ts";
import { handOf } from "../../../../shared/curling/turns.ts";
import { isDrawing } from "../../../../shared/match/button-draw.ts";
import { rulesOf } from "../../../../shared/match/rule-sets.ts";
import { clamp, lerp, progress, smooth, sum } from "../../../../shared/math.ts";
import type { MatchView } from "../../../../shared/protocol/match-view.ts";
import type { Band } from "../../band.ts";
import type { Rect } from "../../scene/rects.ts";
import { following, type FromAbove, RISE, risen } from "../cameras.ts";
import * as poses from "../curlers/poses.ts";
import { type Curler, rinkOf } from "../curlers/rinks.ts";
import { type Figure, figureOf, type Frame, type Part } from "../frame.ts";
import { Lens } from "../lens.ts";
import type { Venue } from "../venues.ts";
import { type Broom, sweeper } from "./sweeper.ts";

/** What every frame is staged in. */
export interface Stage {
  readonly state: MatchView;
  readonly venue: Venue;
  readonly box: Rect;
  readonly above: FromAbove;
  /** In seconds, by the wall clock. */
  readonly time: number;
}

export interface Throw {
  readonly stone: Stone;
  /** All the stones on the ice. The thrown stone may or may not be among them. */
  readonly stones: readonly Stone[];
  readonly call: Pick<Aimed, "broom" | "curl">;
  /** The thrower's player. */
  readonly by?: string;
  /** The throwing team's two sweepers, and any of the other team's. */
  readonly brooms: readonly Broom[];
  readonly rival?: Broom;
  /** Those who are sweeping a stone that has been struck. */
  readonly struck?: readonly { team: Team; stone: Stone; broom: Broom }[];
  readonly shout?: string;
  readonly band?: Band;
  /** From 0 to 1: as the sweepers come to their places, and once the stone has stopped, as they go. */
  readonly arrived?: number;
  readonly gone?: number;
}

/** In metres from the hack: where the lunge is at its fullest, the stone is let go, and the thrower has faded. */
const SLIDE = { lunge: 1.6, release: 5.5, gone: 9.5 } as const;
/** The last of the rise, over which the overhead view takes over. */
const HANDING_OVER = 0.9;

/**
 * The thrower, the two sweepers, and whoever has the house: the third, for the skip's stones. In
 * doubles one throws the first and the last stone, nobody has the house, and the thrower gets up to sweep.
 */
function linedUp(state: MatchView, { team, n }: Stone): [Curler, Curler, Curler, Curler?] {
  const [rink, { stones, placed }] = [rinkOf(state, team), rulesOf(state)];
  if (placed) {
    const place = Number(n > 1 && n < stones);
    return [rink[place]!, rink[place]!, rink[1 - place]!];
  }
  const inTurn = clamp(Math.floor((rink.length * (n - 1)) / stones), 0, rink.length - 1);
  const place = isDrawing(state) ? rink.length - 1 : inTurn;
  const [first, second, inHouse] = rink.filter((_, at) => at !== place);
  return [rink[place]!, first!, second!, inHouse];
}

export function throwFrame({ state, venue, box, above, time }: Stage, shot: Throw): Frame {
  const { stone, call, brooms, rival } = shot;
  const lens = new Lens(following(stone, box, above));
  const [thrower, first, second, skip] = linedUp(state, stone);
  const others = shot.stones.filter((each) => !sameStone(each, stone));
  const [up, run] = [risen(stone), stone.y - HACK.y];
  // Until the camera rises, the inset shows the stones at the far end.
  const inSight = stone.y > RISE.from ? [stone, ...others] : [stone];
  const cast = (part: Part): Figure => figureOf(lens, inSight, part);
  const sweeps = (curler: Curler, broom: Broom | undefined, place: number, at = stone): Figure =>
    cast({
      curler,
      name: curler.name ?? broom?.name,
      ...sweeper({ ...shot, stone: at }, broom, place, time),
    });

  const sweepers = [sweeps(first, brooms[0], 0), sweeps(second, brooms[1], 1)];
  if (first === thrower) {
    const [self] = sweepers as [Figure];
    sweepers[0] = {
      ...self,
      opacity: Math.min(self.opacity, progress(SLIDE.gone, SLIDE.gone + 1.2, run)),
    };
  }
  const figures = [...sweepers];
  if (skip)
    figures.push(
      cast({
        curler: skip,
        name: skip.name,
        says: shot.shout,
        opacity: 1 - up ** 4,
        ...inTheHouse(shot, time),
      }),
    );
  if (run < SLIDE.gone) {
    const opacity = progress(SLIDE.gone, SLIDE.gone - 1.2, run);
    figures.push(
      cast({
        curler: thrower,
        name: thrower.name ?? shot.by,
        stance: throwing(stone),
        mood: "keen",
        opacity,
      }),
    );
  }
  if (rival) figures.push(sweeps(rinkOf(state, otherTeam(stone.team)).at(-1)!, rival, 2));
  for (const { team, broom, stone: at } of shot.struck ?? [])
    figures.push(sweeps(rinkOf(state, team).at(-1)!, broom, team === stone.team ? 1 : 2, at));

  const effort = Math.min(1, sum(sweepers.map((each) => each.effort!)));
  return {
    venue,
    lens,
    time,
    opacity: 1 - progress(HANDING_OVER, 1, up),
    stir: run > 18 || effort > 0.7 ? 1 : 0,
    stones: [...others, stone],
    figures,
    inset: { opacity: 1 - smooth(0.45, 0.8, up), broom: call.broom },
    lineTo: run < 12 ? call.broom : undefined,
    band: shot.band,
    polish: { x: stone.x, y: stone.y, effort },
  };
}

/** With the stone until it is let go, and then slowing to a stop behind it. */
function throwing(stone: Point): poses.Stance {
  const run = stone.y - HACK.y;
  const free = Math.max(0, run - SLIDE.release);
  const slid = run - free + 1.8 * (1 - Math.exp(-free / 1.8));
  const pose =
    free > 0
      ? poses.between(poses.SLIDING, poses.LET_GO, smooth(0, 3, free))
      : poses.between(poses.IN_THE_HACK, poses.SLIDING, smooth(0, SLIDE.lunge, run));
  return poses.placed(pose, { x: run > 0 ? (stone.x * slid) / run : 0, y: HACK.y + slid });
}

/** Holds the broom until the stone is on its way, and then calls it from behind the house. */
function inTheHouse(
  { stone, call: { broom, curl }, shout }: Throw,
  time: number,
): Pick<Part, "stance" | "mood"> {
  const back = smooth(HACK.y + 10, HACK.y + 22, stone.y);
  const y = lerp(broom.y, Math.max(broom.y, BACK_LINE_Y + 0.5), back);
  const waving = shout ? 0.6 + 0.4 * Math.sin(9 * time) : 0;
  const holding = poses.holdingBroom(handOf(curl) > 0 ? -1 : 1, waving);
  const pose = poses.between(holding, poses.walking(-y / 1.4), Math.min(1, 12 * back * (1 - back)));
  return {
    stance: poses.placed(pose, { x: broom.x, y }, Math.PI),
    mood: shout ? "calling" : "keen",
  };
}
