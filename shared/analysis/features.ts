/** A position as a skip would size it up, in numbers, from the side of the team with hammer. */
import { RINGS, STONE_RADIUS } from "../curling/sheet.ts";
import type { Stone, Team } from "../curling/stones.ts";
import { resultIndex } from "./winning.ts";

type Stones = readonly Stone[];

/** An end between two throws. */
export interface Situation {
  readonly stones: Stones;
  readonly hammer: Team;
  /** Stones still to be thrown, by both teams. */
  readonly left: number;
  /** How many of those may not remove a guard. */
  readonly protectedFor: number;
  /** What each result of the end is worth to the hammer team, from 0 to 1. */
  readonly worth: readonly number[];
  /** The throw that led here was taken back. */
  readonly fouled?: boolean;
}

/** Each team's stones nearest the tee are described one by one. */
const DESCRIBED = 3;
const PER_STONE = 8;
const PER_TEAM = DESCRIBED * PER_STONE + 8;
const MAX_LEFT = 16;
export const FEATURE_COUNT = 2 * PER_TEAM + MAX_LEFT / 2 + 9;

const WIDTH = 2 * STONE_RADIUS;
const EDGE = RINGS.twelve + STONE_RADIUS;
/** How far a gentle hit, and a draw, lie to one side of where they end, for each metre before it. */
const BEND = { hit: 0.06, draw: 0.21 } as const;

const ramp = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);
const reach = new Float64Array(MAX_LEFT);
const order = new Int8Array(MAX_LEFT);

/** How far other stones bar the way to (x, y), from 0 to 1, for a stone that comes from `side`. */
function barred(stones: Stones, x: number, y: number, bend: number, side: number): number {
  let worst = 0;
  for (const stone of stones) {
    const before = y - stone.y;
    if (before < STONE_RADIUS) continue;
    // A stone bends most at the end of its run.
    const path = x * (1 - before / 38) + side * bend * before * (2 / (1.2 + 0.3 * before));
    worst = Math.max(worst, ramp((WIDTH + 0.1 - Math.abs(stone.x - path)) / WIDTH));
  }
  return worst;
}

/** How much a stone of `team` close behind `stone` would catch it. */
function backed(stones: Stones, stone: Stone, team: Team): number {
  let best = 0;
  for (const other of stones) {
    const behind = other.y - stone.y;
    if (other.team !== team || behind < 0.1 || behind > 1.2) continue;
    const inLine = ramp(1 - Math.abs(other.x - stone.x) / (WIDTH + 0.1 * behind));
    best = Math.max(best, inLine * ramp(1.3 - behind));
  }
  return best;
}

export function describe(
  { stones, hammer, left, protectedFor, worth }: Situation,
  into: Float32Array,
): void {
  into.fill(0);
  let inHouse = 0;
  for (let index = 0; index < stones.length; index++) {
    const { team, x, y } = stones[index]!;
    const distance = (reach[index] = Math.sqrt(x * x + y * y));
    const totals = (team === hammer ? 0 : PER_TEAM) + DESCRIBED * PER_STONE;
    if (distance <= EDGE) {
      let place = inHouse++;
      for (; place > 0 && reach[order[place - 1]!]! > distance; place--)
        order[place] = order[place - 1]!;
      order[place] = index;
      into[totals]! += 0.4;
    } else if (y < 0) {
      const central = ramp((0.75 - Math.abs(x)) / 0.5);
      into[totals + 1]! += 0.6 * central;
      into[totals + 2]! += 0.6 * (1 - central) * ramp((1.9 - Math.abs(x)) / 0.4);
      into[totals + 3]! += 0.6 * ramp((y + 4.5) / 2) * ramp((1.5 - Math.abs(x)) / 0.5);
    }
  }

  const best: (Stone | undefined)[] = [undefined, undefined];
  const counted = [0, 0];
  for (let rank = 0; rank < inHouse; rank++) {
    const stone = stones[order[rank]!]!;
    const side = stone.team === hammer ? 0 : 1;
    const place = counted[side]!++;
    const counts = counted[1 - side] === 0;
    const totals = side * PER_TEAM + DESCRIBED * PER_STONE;
    if (counts) into[totals + 4]! += 0.5;
    if (place >= DESCRIBED) continue;

    const at = side * PER_TEAM + place * PER_STONE;
    const closeness = 1 - reach[order[rank]!]! / EDGE;
    const cover = Math.min(
      barred(stones, stone.x, stone.y, BEND.hit, 1),
      barred(stones, stone.x, stone.y, BEND.hit, -1),
    );
    into[at] = 1;
    into[at + 1] = closeness;
    into[at + 2] = ramp(4 * closeness - 3);
    into[at + 3] = Number(counts);
    into[at + 4] = cover;
    into[at + 5] = backed(stones, stone, stone.team === 1 ? 2 : 1);
    into[at + 6] = ramp(0.5 + stone.y);
    into[at + 7] = counted[1 - side]! <= 1 ? 1 - cover : 0;

    const first = (best[side] ??= stone);
    if (place !== 1) continue;
    // Whether one stone could remove both.
    const [across, along] = [Math.abs(first.x - stone.x), Math.abs(first.y - stone.y)];
    into[totals + 5] = ramp(across / 1.8);
    into[totals + 6] = ramp((2 * along) / (across + along));
    into[totals + 7] = ramp(1.4 - across - along / 2);
  }

  let at = 2 * PER_TEAM;
  into[at + ((left - 1) >> 1)] = 1;
  at += MAX_LEFT / 2;
  const fromLeft = barred(stones, 0, 0, BEND.draw, -1);
  const fromRight = barred(stones, 0, 0, BEND.draw, 1);
  into[at++] = Math.min(fromLeft, fromRight);
  into[at++] = Math.max(fromLeft, fromRight);
  into[at++] = barred(stones, 0, -0.5, 0, 0);
  into[at++] = ramp(protectedFor / 2);
  into[at++] = left / MAX_LEFT;
  for (let points = -1; points <= 2; points++) into[at++] = worth[resultIndex(points)]!;
}
