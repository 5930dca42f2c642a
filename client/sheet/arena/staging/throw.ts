/**
 * A throw, from the hack until its curlers have walked off. The frame follows from where the stone
 * is and who is on it, with no memory, so someone who has just joined sees what everyone sees.
 */
import type { Aimed } from "../../../../shared/curling/calls.ts";
import { BACK_LINE_Y, HACK, HALF_WIDTH, type Point } from "../../../../shared/curling/sheet.ts";
import { sameStone, type Stone } from "../../../../shared/curling/stones.ts";
import { handOf } from "../../../../shared/curling/turns.ts";
import { rulesOf } from "../../../../shared/match/rule-sets.ts";
import { clamp, lerp, progress, smooth, sum } from "../../../../shared/math.ts";
import type { MatchView } from "../../../../shared/protocol/match-view.ts";
import type { Band } from "../../band.ts";
import type { Rect } from "../../scene/rects.ts";
import { easedMax, following, type FromAbove, RISE, risen } from "../cameras.ts";
import * as poses from "../curlers/poses.ts";
import { type Curler, rinkOf, SKIP } from "../curlers/rinks.ts";
import { type Figure, figureOf, type Frame } from "../frame.ts";
import { Lens } from "../lens.ts";
import type { Venue } from "../venues.ts";

/** What every frame is staged in. */
export interface Stage {
  readonly state: MatchView;
  readonly venue: Venue;
  readonly box: Rect;
  readonly above: FromAbove;
  /** In seconds, by the wall clock. */
  readonly time: number;
}

/** Effort and breath are from 0 to 1. */
export interface Broom {
  readonly name?: string;
  readonly effort: number;
  readonly breath: number;
}

export interface Throw {
  readonly stone: Stone;
  /** All that are on the ice, with it or without. */
  readonly stones: readonly Stone[];
  readonly call: Pick<Aimed, "broom" | "curl">;
  /** The thrower's player. */
  readonly by?: string;
  /** The throwing team's two sweepers, and any of the other team's. */
  readonly brooms: readonly Broom[];
  readonly rival?: Broom;
  readonly shout?: string;
  readonly band?: Band;
  /** From 0 to 1: as the sweepers come to their places, and once the stone has stopped, as they go. */
  readonly arrived?: number;
  readonly gone?: number;
}

/** In metres from the hack: where the lunge is at its fullest, the stone is let go, and the sweepers wait. */
const SLIDE = { lunge: 1.6, release: 5, sweepers: 7 } as const;
/** In metres: from the stone to each brush, and from one step to the next with the same foot. */
const SWEEP = { ahead: [0.62, 1.45], stride: 2.8, strokesPerSecond: 4 } as const;
/** Sweepers face across the sheet, and this far toward the house, in radians. */
const OPEN_STANCE = 0.3;
/** The last of the rise, over which the overhead view takes over. */
const HANDING_OVER = 0.9;

/** The thrower, the two sweepers, and whoever has the house. The third has it for the skip's stones. */
function linedUp(state: MatchView, { team, n }: Stone): [Curler, Curler, Curler, Curler] {
  const rink = rinkOf(state, team);
  const place = clamp(Math.floor((4 * (n - 1)) / rulesOf(state).stones), 0, SKIP);
  const [first, second, inHouse] = rink.filter((_, at) => at !== place);
  return [rink[place]!, first!, second!, inHouse!];
}

export function throwFrame({ state, venue, box, above, time }: Stage, shot: Throw): Frame {
  const { stone, call, brooms, rival, gone = 0 } = shot;
  const lens = new Lens(following(stone, box, above));
  const [thrower, first, second, skip] = linedUp(state, stone);
  const others = shot.stones.filter((each) => !sameStone(each, stone));
  const [up, run] = [risen(stone), stone.y - HACK.y];
  // Until the camera rises, the inset shows the stones at the far end.
  const inSight = stone.y > RISE.from ? [stone, ...others] : [stone];
  const leaving = 1 - smooth(0.5, 1, gone);
  const cast = (part: Parameters<typeof figureOf>[2]): Figure =>
    figureOf(lens, inSight, { ...part, opacity: (part.opacity ?? 1) * leaving });

  const sweepers = [first, second].map((curler, place) =>
    cast({
      curler,
      ...sweeper(shot, brooms[place], place, time),
      name: curler.name ?? brooms[place]?.name,
    }),
  );
  const figures = [
    ...sweepers,
    cast({ curler: skip, name: skip.name, says: shot.shout, ...inTheHouse(shot, time) }),
  ];
  const slid = throwing(stone);
  const passed = progress(2.1, 1.5, lens.see(0, slid.hips.y).scale / lens.aspect.scale);
  if (passed > 0 && run < 20)
    figures.push(
      cast({
        curler: thrower,
        name: thrower.name ?? shot.by,
        stance: slid,
        mood: "keen",
        opacity: passed,
      }),
    );
  if (rival) {
    const curler = rinkOf(state, stone.team === 1 ? 2 : 1)[SKIP]!;
    figures.push(
      cast({ curler, ...sweeper(shot, rival, 2, time), name: curler.name ?? rival.name }),
    );
  }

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
      ? poses.between(poses.SLIDING, poses.LET_GO, smooth(0, 2.5, free))
      : poses.between(poses.IN_THE_HACK, poses.SLIDING, smooth(0, SLIDE.lunge, run));
  return poses.placed(pose, { x: run > 0 ? (stone.x * slid) / run : 0, y: HACK.y + slid });
}

type Acting = Pick<Parameters<typeof figureOf>[2], "stance" | "mood" | "effort" | "winded">;

/** Place 0 is on the left and nearest the stone, and 1 on the right. The other team's is 2. */
function sweeper(
  { stone, arrived = 1, gone = 0 }: Throw,
  broom: Broom | undefined,
  place: number,
  time: number,
): Acting {
  const side = place === 1 ? 1 : -1;
  const ahead = SWEEP.ahead[Math.min(place, 1)]! + (place === 2 ? 0.5 : 0);
  const y = easedMax(HACK.y + SLIDE.sweepers + ahead, stone.y + ahead, 2);
  const joined = smooth(SLIDE.sweepers - 2.5, SLIDE.sweepers + 0.5, stone.y - HACK.y);
  const [effort, breath] = [
    (broom?.effort ?? 0) * joined * (1 - smooth(0, 0.15, gone)),
    broom?.breath ?? 1,
  ];
  const working = poses.sweeping({
    effort,
    breath,
    stroke: time * SWEEP.strokesPerSecond + place / 2,
    stride: y / SWEEP.stride + place / 3,
  });

  // Off the stone, they stand or walk where they would be on it.
  const away = 0.9 * (1 - joined) + 0.9 * (1 - arrived) + 1.3 * gone;
  const afoot = poses.between(
    poses.STANDING,
    poses.walking(1.3 * away),
    smooth(0, 0.15, Math.max(1 - arrived, gone)),
  );
  const upright = poses.placed(afoot, { x: 0, y: -1 }, Math.PI * smooth(0.05, 0.35, gone));
  const pose = poses.between(upright, working, joined * (1 - smooth(0, 0.25, gone)));
  const heading = -side * (Math.PI / 2 - OPEN_STANCE * (2 * joined - 1));
  const x = clamp(stone.x, -HALF_WIDTH, HALF_WIDTH) + side * away;
  const stance = poses.placed(side > 0 ? poses.mirrored(pose) : pose, { x, y }, heading);
  const turned = heading + Math.PI * smooth(0.05, 0.35, gone);
  return {
    stance: { ...stance, ahead: { x: Math.sin(turned), y: Math.cos(turned), z: 0 } },
    mood: breath < 0.4 ? "spent" : effort > 0.1 ? "keen" : "calm",
    effort,
    winded: 1 - breath,
  };
}

/** Holds the broom until the stone is on its way, and then calls it from behind the house. */
function inTheHouse({ stone, call: { broom, curl }, shout }: Throw, time: number): Acting {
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
