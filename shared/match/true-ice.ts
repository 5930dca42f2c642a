/** Unknown ice as it really is. Until the match is over, only the physics may use it. */
import { HACK } from "../curling/sheet.ts";
import type { Conditions } from "../ice/conditions.ts";
import type { Flaw } from "../ice/patches.ts";
import { lerp, round } from "../math.ts";
import type { Match } from "./match.ts";
import { drawn } from "./skill/misses.ts";

/** In metres: how far from the tee a 7 may stop, and how far it may curl. These leave a small margin. */
const RANGE = { stop: 0.8, leastCurl: 0.83, mostCurl: 1.66 } as const;
/** One turn curls up to this much more than the other. */
const UNEVEN = 1.19;
/** The curl of a 7 on classic ice, in metres. */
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

/**
 * A flaw's distance from the centre line in metres, and its pull in m/s², which moves a draw by up to 8 to
 * 14 cm.
 */
const FLAW = { nearest: 0.2, furthest: 0.7, leastPull: 0.0012, mostPull: 0.002 } as const;
/** Matches from before this version of the record were played on ice without a flaw. */
const FLAWED_SINCE = 3;

export function drawFlaw(seed: string): Flaw {
  const [kind, place, steep, way] = drawn(seed, "flaw") as [number, number, number, number];
  const x = Math.sign(place - 0.5) * lerp(FLAW.nearest, FLAW.furthest, Math.abs(2 * place - 1));
  const pull = round(lerp(FLAW.leastPull, FLAW.mostPull, steep), 4);
  return kind < 0.5
    ? { kind: "run", x: round(x, 2), pull }
    : { kind: "fall", x: round(x, 2), pull: way < 0.5 ? -pull : pull };
}

/** The fields of a record's header that decide the true ice. */
interface Secrets {
  readonly seed?: string;
  readonly version: number;
}

/** The true conditions, or undefined unless the match is on unknown ice. */
export function trueConditions(match: Match, { seed, version }: Secrets): Conditions | undefined {
  if (match.settings.ice !== "unknown") return undefined;
  if (match.conditions) return match.conditions;
  return { ...drawConditions(seed!), ...(version >= FLAWED_SINCE && { flaw: drawFlaw(seed!) }) };
}

/** The true conditions once the match is over, and undefined until then. */
export const revealedConditions = (match: Match, header: Secrets): Conditions | undefined =>
  match.phase === "over" ? trueConditions(match, header) : undefined;
