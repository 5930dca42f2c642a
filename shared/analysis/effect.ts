import type { Call } from "../curling/calls.ts";
import { distance } from "../curling/sheet.ts";
import {
  stoneAmong,
  type Outcome,
  type OutStone,
  type Stone,
  type StoneId,
  type Team,
} from "../curling/stones.ts";
import type { Ice } from "../ice/conditions.ts";
import type { Sweep } from "../ice/sweeping.ts";

/** What a throw did, before any rule is applied. Shots are named and drills are judged by it. */
export interface Effect {
  /** The thrower's team. */
  readonly team: Team;
  /** Thrown harder than board weight, so meant to take something out. */
  readonly hard: boolean;
  readonly swept: boolean;
  readonly sweptForCurl: boolean;
  readonly before: readonly Stone[];
  readonly outcome: Outcome;
  /** The stones on the sheet afterwards, and among them the thrown one. */
  readonly after: readonly Stone[];
  readonly shooter: Stone | undefined;
  /** The thrown stone where it left the sheet, if it did. */
  readonly lost: OutStone | undefined;
  /** Stones as they lay before: those that the thrown stone itself `struck`, in order, and those `removed`. */
  readonly struck: readonly Stone[];
  readonly removed: readonly Stone[];
  /** Whether a stone other than the thrown one was driven onto another. */
  readonly chained: boolean;
  /** The furthest that a stone was moved while staying in play, in metres. */
  readonly furthest: number;
}

export function effectOf(
  ice: Ice,
  before: readonly Stone[],
  thrown: StoneId & { readonly call: Call; readonly sweeps?: readonly Sweep[] },
  outcome: Outcome,
): Effect {
  const { stones: after, contacts, out } = outcome;
  return {
    team: thrown.team,
    hard: thrown.call.speed > ice.speeds.board,
    swept: thrown.sweeps?.some(({ sweepers }) => sweepers.length > 0) ?? false,
    sweptForCurl: thrown.sweeps?.some(({ sweepers }) => sweepers.some(({ side }) => side)) ?? false,
    before,
    outcome,
    after,
    shooter: stoneAmong(after, thrown),
    lost: stoneAmong(out, thrown),
    struck: contacts
      .filter(({ stones }) => stoneAmong(stones, thrown))
      .flatMap(({ stones }) => before.filter((stone) => stoneAmong(stones, stone))),
    removed: before.filter((stone) => !stoneAmong(after, stone)),
    chained: contacts.some(({ stones }) => !stoneAmong(stones, thrown)),
    furthest: Math.max(
      0,
      ...before.map((stone) => distance(stone, stoneAmong(after, stone) ?? stone)),
    ),
  };
}
