/**
 * What stones, calls and outcomes are made of. Their types come from here, so that nothing can be
 * stored that would not be read back. Import it as a type wherever zod need not be loaded.
 */
import { z } from "zod";
import { round } from "../math.ts";
import type { Problem } from "../problems.ts";
import { CRESTS } from "./crests.ts";
import { isName, MAX_NAME_LENGTH } from "./names.ts";
import { CONDITION_RANGE, HALF_WIDTH, STEEPEST_PULL, WORN_LANES } from "./sheet.ts";
import { CURLS } from "./turns.ts";

// In a page zod would try `eval`, which the content policy blocks and the browser then reports.
z.config({ jitless: "document" in globalThis });

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;
/** The values that a schema accepts. */
export type Data<Schema> = Frozen<z.output<Schema>>;

export function oneOf<const T extends readonly (string | number | boolean)[]>(
  what: string,
  values: T,
) {
  // Without quotes, the text "7" and the number 7 would look alike.
  const quoted = values.some((value) => /^\d*$/.test(String(value)));
  const shown = quoted ? values.map((value) => JSON.stringify(value)) : values;
  return z.literal(values, `${what} must be one of: ${shown.join(", ")}.`);
}

export const count = (what: string) => {
  const error = `${what} must be a whole number, 0 or more.`;
  return z.int(error).min(0, error);
};

export const team = (what = "The team") => oneOf(what, [1, 2]);

/** Text that a player types. Its fault is a `Problem`, so that it can be told in their language. */
export const typed = (isFit: (text: string) => boolean, params: Problem) =>
  z.custom<string>((given) => typeof given === "string" && isFit(given), { params });

export const name = typed((text) => isName(text.trim()), {
  code: "badName",
  most: MAX_NAME_LENGTH,
}).transform((text) => text.trim());

export const badge = z.object({ name, crest: z.literal([...CRESTS, ""]) });

export const point = z.object({ x: z.number(), y: z.number() });

export const stoneId = z.object({
  team: team(),
  /** From 1, in the order in which the team throws. */
  n: z.int().min(1).max(8),
});

export const stone = stoneId.extend({
  ...point.shape,
  /** The handle's angle, in radians counterclockwise from straight down the sheet. It is never wrapped. */
  angle: z.number(),
});

/** `speed` is at release, in m/s. */
export const call = z.object({ broom: point, speed: z.number(), curl: z.literal(CURLS) });

/** `speed` is in m/s, and `line` in radians to the thrower's right. */
export const miss = z.object({ speed: z.number(), line: z.number() });

/** Moving evenly from point to point keeps within 5 mm of where the stone was at that time. */
const path = stoneId.extend({
  /** Each is step, x, y and angle. Steps count from release, and have a fraction at a contact. */
  points: z.array(z.tuple([z.number(), z.number(), z.number(), z.number()])).min(1),
});

/** `speed` is the stones' closing speed along the line of centres, in m/s. */
const contact = z.object({
  step: count("A step"),
  stones: z.tuple([stoneId, stoneId]),
  speed: z.number(),
});

export const outcome = z.object({
  /** Every stone that came to rest on the sheet, or never moved. */
  stones: z.array(stone).max(16),
  out: z.array(stone.extend({ reason: z.literal(["side", "back"]) })).max(16),
  /** The first contact of each pair that touched. */
  contacts: z.array(contact),
  /** One for each stone that moved, the thrown stone first. */
  paths: z.array(path).max(16),
  /** In seconds, or 0 if the thrown stone never reached the far hog line. */
  hogToHog: z.number(),
});

/** A bound that a client worked out from feet may differ from ours in the last digit. */
const ROUNDING = 1e-6;

/** A number in a range. The error gives the bounds to three places, and those rounded values also pass. */
export const between = (what: string, min: number, max: number, unit = "") => {
  const error = `${what} must be from ${round(min, 3)} to ${round(max, 3)}${unit && ` ${unit}`}.`;
  return z
    .number(error)
    .min(Math.min(min, round(min, 3)) - ROUNDING, error)
    .max(Math.max(max, round(max, 3)) + ROUNDING, error);
};

const multiple = (figure: keyof typeof CONDITION_RANGE) =>
  between(`The ice's "${figure}"`, CONDITION_RANGE[figure].least, CONDITION_RANGE[figure].most);
const FLAW_RULE = 'A flaw is { kind: "run" or "fall", x, pull }.';
const WEAR_RULE = `The wear is a list of ${WORN_LANES} counts of stones.`;
/** A flaw lies along the sheet at `x`. A fall's `pull` is to the right, and a run's towards its middle. */
const flaw = z.object(
  {
    kind: z.literal(["run", "fall"], FLAW_RULE),
    x: between("A flaw's x", -HALF_WIDTH, HALF_WIDTH, "m"),
    pull: between("A flaw's pull", -STEEPEST_PULL, STEEPEST_PULL, "m/s²"),
  },
  FLAW_RULE,
);
export const conditions = z.object(
  {
    friction: multiple("friction"),
    cw: multiple("cw"),
    ccw: multiple("ccw"),
    flaw: flaw.optional(),
    /** Only ice with a flaw wears. Wear that is given here stays fixed. */
    wear: z.array(count("Wear"), WEAR_RULE).length(WORN_LANES, WEAR_RULE).optional(),
  },
  "The conditions are an object with friction, cw and ccw.",
);

const SWEEP_RULE = "A sweep is { step, until, sweepers: [{ id, team, name, effort }] }.";
/**
 * `name`, `stamina` and `strength` are given only with a sweeper's first sweep of a stone. `stamina` and
 * `strength` are left out if they are 1, as a person's are.
 */
const sweeper = z.object(
  {
    id: z.int(SWEEP_RULE),
    team: team(),
    name: z.string(SWEEP_RULE).optional(),
    stamina: z.number(SWEEP_RULE).positive(SWEEP_RULE).optional(),
    strength: z.number(SWEEP_RULE).positive(SWEEP_RULE).optional(),
    effort: between("The effort", 0, 1),
    /** If this is left out, the sweeper holds the stone straight. */
    side: z.literal("curl", SWEEP_RULE).optional(),
    /** The stone being swept. If this is left out, it is the thrown stone. */
    stone: stoneId.optional(),
  },
  SWEEP_RULE,
);

/** Who sweeps, and how hard they try, from `step` until the next sweep or `until`, whichever is first. */
export const sweep = z.object(
  { step: count("A step"), until: count("A step"), sweepers: z.array(sweeper, SWEEP_RULE) },
  SWEEP_RULE,
);
