/** What a call would do if it came out exactly, as far as a player is shown. */
import type { Call } from "../curling/calls.ts";
import { distance, type Point } from "../curling/sheet.ts";
import { stoneAmong, type Stone, type StoneId } from "../curling/stones.ts";
import type { Ice } from "../ice/conditions.ts";
import { forecastWithPaths, pathToContact } from "../ice/forecast.ts";
import { judge, type Violation } from "../match/judging.ts";
import type { RuleSet } from "../match/rule-sets.ts";
import { effectOf } from "./effect.ts";
import { nameShot, type ShotName } from "./shot-names.ts";

export interface Guide {
  /** From the hack to the first contact, or with none, to where the stone stops or goes out. */
  readonly path: readonly Point[];
  /** The stone that is struck, and the direction in which it leaves, as a unit vector. */
  readonly struck?: { readonly stone: Stone; readonly direction: Point };
  readonly name: ShotName;
  readonly violation?: Violation;
}

/** An end between two throws, `thrown` stones in. */
export interface Turn {
  readonly rules: RuleSet;
  readonly thrown: number;
  readonly stones: readonly Stone[];
  readonly shooter: StoneId;
}

export function guideOf(ice: Ice, { rules, thrown, stones, shooter }: Turn, call: Call): Guide {
  const outcome = forecastWithPaths(ice, stones, shooter, call);
  const name = nameShot(
    effectOf(ice, stones, { ...shooter, call }, outcome),
    thrown === 2 * rules.stones - 1,
  );
  const { violation } = judge(rules, thrown, stones, shooter, outcome);
  const path = pathToContact(outcome);
  const struck = outcome.paths[1];
  if (!struck) return { path, name, violation };

  // Where stones grip each other, the struck stone leaves a little off the line of their centres.
  const [stone, [, x, y]] = [stoneAmong(stones, struck)!, struck.points[1]!];
  const [from, to] = distance(stone, { x, y }) > 1e-4 ? [stone, { x, y }] : [path.at(-1)!, stone];
  const apart = distance(from, to);
  const direction = { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart };
  return { path, struck: { stone, direction }, name, violation };
}

/** The path of a call on open ice. */
export const openPath = (ice: Ice, call: Call): Point[] =>
  pathToContact(forecastWithPaths(ice, [], { team: 1, n: 1 }, call));
