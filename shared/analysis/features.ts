/**
 * A position as a skip would size it up, in numbers, from the side of the team with hammer. Its
 * mirror image gives the same ones. A search asks a hundred thousand times, so nothing is allocated.
 */
import { RINGS, STONE_RADIUS } from "../curling/sheet.ts";
import type { Stone } from "../curling/stones.ts";
import { thrownBefore, type Situation } from "./situation.ts";
import { resultIndex } from "./winning.ts";

type Stones = readonly Stone[];

/** A stone adds to the four points around it, of a grid over half the sheet. */
const GRID = { x: [0, 0.5, 1.1, 1.9], y: [-6, -3.9, -2.1, -0.9, 0.2, 1.7] } as const;
/** Each team's stones nearest the tee are also described one by one. */
const DESCRIBED = 3;
const PER_STONE = 13;
const TOTALS = DESCRIBED * PER_STONE;
const MAP = TOTALS + 5;
const PER_TEAM = MAP + GRID.x.length * GRID.y.length;
const MAX_LEFT = 16;
const PATHS = 2 * PER_TEAM;
const STAGE = PATHS + 6;
const TERMS = STAGE + MAX_LEFT / 2 + 2;
export const FEATURE_COUNT = TERMS + 11;

const WIDTH = 2 * STONE_RADIUS;
const EDGE = RINGS.twelve + STONE_RADIUS;
/** How far each kind of shot lies to one side of where it ends, for each metre before that. */
const BEND = { hit: 0.035, soft: 0.085, draw: 0.21 } as const;

const ramp = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);
const reach = new Float64Array(MAX_LEFT + 2);
const order = new Int8Array(MAX_LEFT + 2);
/** As of the latest `bar`: how far the better turn is barred, and the worse, from 0 to 1. */
const barred = new Float64Array(2);

/** Looks at the ways to (x, y) with each turn. */
function bar(stones: Stones, x: number, y: number, bend: number): void {
  let left = 0;
  let right = 0;
  for (const stone of stones) {
    const before = y - stone.y;
    if (before < STONE_RADIUS) continue;
    const off = stone.x - x * (1 - before / 38);
    // A stone bends most at the end of its run.
    const bent = (2 * bend * before) / (1.2 + 0.3 * before);
    left = Math.max(left, WIDTH + 0.1 - Math.abs(off + bent));
    right = Math.max(right, WIDTH + 0.1 - Math.abs(off - bent));
  }
  barred[0] = ramp(Math.min(left, right) / WIDTH);
  barred[1] = ramp(Math.max(left, right) / WIDTH);
}

function addToMap(into: Float32Array, at: number, across: number, y: number): void {
  let column = 0;
  let row = 0;
  while (column < GRID.x.length - 2 && across > GRID.x[column + 1]!) column++;
  while (row < GRID.y.length - 2 && y > GRID.y[row + 1]!) row++;
  const right = ramp((across - GRID.x[column]!) / (GRID.x[column + 1]! - GRID.x[column]!));
  const up = ramp((y - GRID.y[row]!) / (GRID.y[row + 1]! - GRID.y[row]!));
  const corner = at + row * GRID.x.length + column;
  into[corner]! += (1 - right) * (1 - up);
  into[corner + 1]! += right * (1 - up);
  into[corner + GRID.x.length]! += (1 - right) * up;
  into[corner + GRID.x.length + 1]! += right * up;
}

/** Writes six numbers from index `at`, on what could catch `stone`, be driven onto it or go out with it. */
function describeNeighbours(stones: Stones, stone: Stone, into: Float32Array, at: number): void {
  for (const other of stones) {
    if (other === stone) continue;
    const behind = other.y - stone.y;
    const along = Math.abs(behind);
    const across = Math.abs(other.x - stone.x);
    const own = Number(other.team === stone.team);
    if (behind > 0.1) {
      const catches = ramp(1 - across / (WIDTH + 0.25 * behind)) * ramp(1.4 - behind / 1.2);
      into[at + own] = Math.max(into[at + own]!, catches);
      const frozen =
        ramp((0.5 - Math.sqrt(across * across + behind * behind)) / 0.2) * ramp(behind / WIDTH);
      if (!own) into[at + 2] = Math.max(into[at + 2]!, frozen);
    } else if (behind < -0.1) {
      const runs = ramp(1.2 - across / (0.25 + 0.5 * along)) * ramp(1.15 - along / 4.5);
      into[at + 3 + own] = Math.max(into[at + 3 + own]!, runs);
    }
    if (!own || other.x * other.x + other.y * other.y > EDGE * EDGE) continue;
    // Two stones that lie level are safe from a double, unless one stone can reach both.
    const angle = Math.max(ramp((3 * along) / (across + along || 1)), ramp((0.7 - across) / 0.2));
    into[at + 5] = Math.max(into[at + 5]!, angle * ramp(1.2 - (across + along / 2) / 2.2));
  }
}

function describeHouse({ stones, terms }: Situation, inHouse: number, into: Float32Array): void {
  let ours = 0;
  let theirs = 0;
  for (let rank = 0; rank < inHouse; rank++) {
    const stone = stones[order[rank]!]!;
    const own = stone.team === terms.hammer;
    const team = own ? 0 : PER_TEAM;
    const place = own ? ours++ : theirs++;
    const nearer = own ? theirs : ours;
    if (nearer <= 1) into[team + TOTALS + 1 + nearer]! += 0.5;
    if (place >= DESCRIBED) continue;

    const at = team + place * PER_STONE;
    const closeness = 1 - reach[order[rank]!]! / EDGE;
    into[at] = 1;
    into[at + 1] = closeness;
    into[at + 2] = ramp(4 * closeness - 3);
    into[at + 3] = Number(nearer === 0);
    bar(stones, stone.x, stone.y, BEND.hit * terms.swing);
    into[at + 4] = barred[0]!;
    into[at + 5] = barred[1]!;
    bar(stones, stone.x, stone.y, BEND.soft * terms.swing);
    into[at + 6] = barred[0]!;
    describeNeighbours(stones, stone, into, at + 7);
    if (nearer === 0) into[team + TOTALS + 3]! += 0.7 * Math.min(into[at + 4]!, into[at + 6]!);
  }
}

export function describe(situation: Situation, into: Float32Array): void {
  const { stones, terms, left } = situation;
  into.fill(0);
  let inHouse = 0;
  for (let index = 0; index < stones.length; index++) {
    const { team, x, y } = stones[index]!;
    const distance = (reach[index] = Math.sqrt(x * x + y * y));
    const at = team === terms.hammer ? 0 : PER_TEAM;
    addToMap(into, at + MAP, Math.abs(x), y);
    if (distance > EDGE) {
      // This stone could be raised to the middle.
      if (y < 0) into[at + TOTALS + 4]! += ramp(1.5 - distance / 3) * ramp(1.3 + Math.abs(x) / y);
      continue;
    }
    let place = inHouse++;
    for (; place > 0 && reach[order[place - 1]!]! > distance; place--)
      order[place] = order[place - 1]!;
    order[place] = index;
    into[at + TOTALS]! += 0.4;
  }
  describeHouse(situation, inHouse, into);

  bar(stones, 0, 0, BEND.draw * terms.swing);
  into[PATHS] = barred[0]!;
  into[PATHS + 1] = barred[1]!;
  bar(stones, 0, -0.3, BEND.soft * terms.swing);
  into[PATHS + 2] = barred[0]!;
  bar(stones, 0, -0.3, 0);
  into[PATHS + 3] = barred[0]!;
  if (inHouse > 0) {
    const shot = stones[order[0]!]!;
    bar(stones, shot.x, shot.y - WIDTH, BEND.draw * terms.swing);
    into[PATHS + 4] = barred[0]!;
    into[PATHS + 5] = ramp(0.5 + 2 * shot.y);
  }

  const { rules, worth } = terms;
  into[STAGE + ((left - 1) >> 1)] = 1;
  into[TERMS - 2] = left / MAX_LEFT;
  into[TERMS - 1] = ramp(((rules.protection?.throws ?? 0) - thrownBefore(situation)) / 3);
  for (let points = -1; points <= 2; points++)
    into[TERMS + 1 + points] = worth[resultIndex(points)]!;
  into[TERMS + 4] = Number(rules.placed !== undefined);
  into[TERMS + 5] = terms.swing - 1;
  describeError(terms.error, terms.edge, into);
  into[TERMS + 9] = Number(terms.swept);
  into[TERMS + 10] = Number(terms.grips);
}

export function describeError(error: number, edge: number, into: Float32Array): void {
  into[TERMS + 6] = Math.max(0, Math.log(error));
  into[TERMS + 7] = Math.max(0, 1 - error);
  into[TERMS + 8] = edge;
}

export const leftIn = (features: Float32Array): number => features[TERMS - 2]! * MAX_LEFT;
export const isDoublesIn = (features: Float32Array): boolean => features[TERMS + 4] === 1;
