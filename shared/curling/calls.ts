/** What a player asks of a stone, and how it comes out of the hand. */
import { GOLDEN, TURN } from "../math.ts";
import type { Weight } from "../weights.ts";
import type * as schemas from "./schemas.ts";
import { HACK, type Point } from "./sheet.ts";
import type { Curl } from "./turns.ts";

/** The shot that a player asks for. */
export type Call = schemas.Data<typeof schemas.call>;
/** How far a stone came out from its call. */
export type Miss = schemas.Data<typeof schemas.miss>;

/** A shot as it is lined up with the controls. */
export interface Aimed {
  readonly broom: Point;
  readonly weight: Weight;
  readonly curl: Curl;
}

export const sameCall = (a: Call, b: Call): boolean =>
  a.speed === b.speed && a.curl === b.curl && a.broom.x === b.broom.x && a.broom.y === b.broom.y;

/** Release speeds that the room accepts, in m/s. */
export const SPEED_RANGE = { min: 1.5, max: 4.5 } as const;

export const DELIVERIES = ["exact", "pro", "club", "hand"] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** The most that a stroke of the thumb can be out by. */
export const WORST_STROKE: Miss = { speed: 0.15, line: 0.02 };

/** The standard deviations of each delivery's miss. The `pro` figures are the Digital Curling simulator's. */
export const SPREAD: Readonly<Record<Exclude<Delivery, "hand">, Miss>> = {
  exact: { speed: 0, line: 0 },
  pro: { speed: 0.0076, line: 0.0018 },
  club: { speed: 0.0152, line: 0.0036 },
};

/** A Gaussian miss from two numbers that are uniform from 0 up to 1, by Box–Muller. */
export function missOf(spread: Miss, first: number, second: number): Miss {
  const size = Math.sqrt(-2 * Math.log(1 - first));
  const angle = TURN * second;
  return {
    speed: spread.speed * size * Math.cos(angle),
    line: spread.line * size * Math.sin(angle),
  };
}

/** `count` misses that cover the bell evenly, in opposite pairs. `phase`, from 0 to 1, turns them. */
export function likelyMisses(spread: Miss, count: number, phase = 0): Miss[] {
  const pairs = Math.max(1, Math.round(count / 2));
  const misses: Miss[] = [];
  for (let index = 0; index < pairs; index++) {
    const { speed, line } = missOf(spread, (index + 0.5) / pairs, (phase + index * GOLDEN) % 1);
    misses.push({ speed, line }, { speed: -speed, line: -line });
  }
  return misses;
}

/** The spread of `pro` delivery, multiplied by `error`. */
export const spreadAt = (error: number): Miss => ({
  speed: error * SPREAD.pro.speed,
  line: error * SPREAD.pro.line,
});

/** The call that, thrown exactly, gives the stone that came out. */
export function delivered(call: Call, miss: Miss | undefined): Call {
  if (!miss) return call;
  const [dx, dy] = [call.broom.x - HACK.x, call.broom.y - HACK.y];
  const [cos, sin] = [Math.cos(miss.line), Math.sin(miss.line)];
  const broom = { x: HACK.x + dx * cos + dy * sin, y: HACK.y + dy * cos - dx * sin };
  return { broom, speed: call.speed + miss.speed, curl: call.curl };
}
