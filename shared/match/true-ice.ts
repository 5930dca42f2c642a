/** Unknown ice as it really is. Until the match is over, only the stones may learn of it. */
import { HACK } from "../curling/sheet.ts";
import type { Conditions } from "../ice/conditions.ts";
import { lerp, round } from "../math.ts";
import type { Match } from "./match.ts";
import { drawn } from "./misses.ts";

/** In metres: how far from the tee a 7 may stop, and how far it may curl. A little is kept in hand. */
const RANGE = { stop: 0.8, leastCurl: 0.83, mostCurl: 1.66 } as const;
/** One turn curls up to this much more than the other. */
const UNEVEN = 1.19;
/** Of a 7 on classic ice, in metres. */
const CLASSIC_CURL = 1.295;

export function drawConditions(seed: string): Conditions {
  const [run, swing, tilt, side] = drawn(seed, "ice") as [number, number, number, number];
  const friction = HACK.y / (HACK.y - lerp(-RANGE.stop, RANGE.stop, run));
  const ratio = lerp(1, UNEVEN, tilt);
  const lesser = lerp(RANGE.leastCurl, RANGE.mostCurl / ratio, swing);
  // On keener ice a stone has both longer to turn and further to go.
  const [less, more] = [1, ratio].map((each) =>
    round((each * lesser * friction ** 2) / CLASSIC_CURL, 4),
  );
  const [cw, ccw] = side < 0.5 ? [less!, more!] : [more!, less!];
  return { friction: round(friction, 4), cw, ccw };
}

/** Nothing, unless the match is on unknown ice. */
export const trueConditions = (
  { settings, conditions }: Match,
  seed: string | undefined,
): Conditions | undefined =>
  settings.ice === "unknown" ? (conditions ?? drawConditions(seed!)) : undefined;

/** What may be told. */
export const revealedConditions = (
  match: Match,
  seed: string | undefined,
): Conditions | undefined => (match.phase === "over" ? trueConditions(match, seed) : undefined);
