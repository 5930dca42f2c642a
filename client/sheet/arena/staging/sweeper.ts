/** A sweeper waits at the side, runs with the stone, and walks off once there is no more to do. */
import { HACK, HALF_WIDTH, type Point } from "../../../../shared/curling/sheet.ts";
import { smooth } from "../../../../shared/math.ts";
import { easedMax, RISE } from "../cameras.ts";
import * as poses from "../curlers/poses.ts";
import type { Part } from "../frame.ts";
import { vector } from "../space.ts";

/** The figures are from 0 to 1. `needed` is whether there is any effort, but changes more slowly. */
export interface Broom {
  readonly name?: string;
  readonly effort: number;
  readonly needed: number;
  readonly breath: number;
}

interface Run {
  readonly stone: Point;
  /** From 0 to 1: as the sweepers come to their places, and once the stone has stopped, as they go. */
  readonly arrived?: number;
  readonly gone?: number;
}

/** In metres: from the stone to the brush in each place, from the hack to where they wait, and one stride. */
const REACH = { ahead: [1, 1.9, 1.3], waiting: 7, stride: 2.8 } as const;
const EDGE = HALF_WIDTH - 1.25;
const STROKES_PER_SECOND = 4;
/** Sweepers face across the sheet, and this far toward the house, in radians. */
const OPEN_STANCE = 0.3;

/** Place 0 is on the left and nearest the stone, and 1 on the right. The other team's is 2. `time` is in seconds. */
export function sweeper(
  { stone, arrived = 1, gone: stopped = 0 }: Run,
  broom: Broom | undefined,
  place: number,
  time: number,
): Omit<Part, "curler"> {
  const { effort: trying = 0, needed = 0, breath = 1 } = broom ?? {};
  const [side, ahead] = [place === 1 ? 1 : -1, REACH.ahead[place]!];
  // Someone who is not sweeping leaves the house to the stones.
  const gone = Math.max(stopped, (1 - needed) * smooth(RISE.to - 1.2, RISE.to + 3, stone.y));
  const joined = smooth(REACH.waiting - 2.5, REACH.waiting + 0.5, stone.y - HACK.y);
  const effort = trying * joined * (1 - smooth(0, 0.15, gone));
  const y = easedMax(HACK.y + REACH.waiting + ahead, stone.y + ahead, 2);
  const working = poses.sweeping({
    effort,
    breath,
    stroke: time * STROKES_PER_SECOND + place / 2,
    stride: y / REACH.stride + place / 3,
  });

  const away = 0.9 * (1 - joined) + 0.9 * (1 - arrived) + 1.3 * gone;
  const turned = Math.PI * smooth(0.05, 0.35, gone);
  const afoot = poses.between(
    poses.STANDING,
    poses.walking(1.3 * away),
    smooth(0, 0.15, Math.max(1 - arrived, gone)),
  );
  const pose = poses.between(
    poses.placed(afoot, { x: 0, y: -1 }, turned),
    working,
    joined * (1 - smooth(0, 0.25, gone)),
  );
  const heading = -side * (Math.PI / 2 - OPEN_STANCE * (2 * joined - 1));
  // The body is about a metre to the side of this, and stays on the sheet for as long as the brush can reach.
  const at = { x: side * Math.min(side * stone.x + away, Math.max(EDGE, side * stone.x)), y };
  const stance = poses.placed(side > 0 ? poses.mirrored(pose) : pose, at, heading);
  const facing = heading - side * turned;
  return {
    stance: { ...stance, ahead: vector(Math.sin(facing), Math.cos(facing), 0) },
    mood: breath < 0.4 ? "spent" : effort > 0.1 ? "keen" : "calm",
    opacity: 1 - smooth(0.5, 1, gone),
    effort,
    winded: 1 - breath,
  };
}
